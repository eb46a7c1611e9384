import type { Texts } from "../../../src/domain/language/text.ts"

export const weekTexts = {
  title: ["Days with no report yet", "Дни, за которые ещё нет отчёта"],
  preliminary: ["Preliminary", "Предварительно"],
  hint: [
    "The figures below come from Wildberries' live feeds, which know nothing of logistics or other charges. They never enter the profit: the weekly report takes their place.",
    "Ниже — оперативная статистика Wildberries, в ней нет логистики и других списаний. В прибыль она не входит: её заменит еженедельный отчёт."
  ],
  refresh: ["Refresh from Wildberries", "Обновить из Wildberries"],
  empty: ["The feeds have not been imported for these days", "Статистика за эти дни не загружена"],
  emptyHint: [
    "They need a token with the Statistics and Promotion categories, and then come every night.",
    "Для неё нужен токен с категориями «Статистика» и «Продвижение». С ним она загружается каждую ночь."
  ],
  notImported: [
    "Not everything has been imported for: {{names}}. A day shows a dash where a figure is unknown, and the totals hold only what is known.",
    "Загружено не всё по кабинетам: {{names}}. Где значение за день неизвестно, стоит прочерк, а в итоги входит только известное."
  ],
  someDaysMissing: ["Incomplete: some days are not imported", "Неполные данные: загружены не все дни"],
  day: ["Day", "День"],
  orders: ["Orders", "Заказы, шт."],
  cancelled_orders: ["Cancelled", "Отмены, шт."],
  orders_amount: ["Ordered", "Заказано"],
  units_sold: ["Units sold", "Продано, шт."],
  units_returned: ["Units returned", "Возвращено, шт."],
  sales: ["Sales", "Продажи"],
  for_pay: ["Due for goods", "К перечислению за товар"],
  advertising_spend: ["Advertising", "Реклама"]
} satisfies Texts
