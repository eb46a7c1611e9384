import type { Texts } from "../../../src/domain/language/text.ts"
import { articleTerms } from "../../../src/domain/wb/texts.ts"

export const articleTexts = {
  ...articleTerms,
  withoutCost: ["Without a cost", "Без себестоимости"],
  onlyLosing: ["Losing money", "Убыточные"],
  compare: ["Compare with the period before", "Сравнить с прошлым периодом"],
  noCost: ["No cost", "Нет себест."],
  grouping: ["Rows", "Строки"],
  by_article: ["By article", "По артикулам"],
  by_brand: ["By brand", "По брендам"],
  by_category: ["By category", "По предметам"],
  by_size: ["By size", "По размерам"],
  articleCount: [
    { one: "{{count}} article", other: "{{count}} articles" },
    { one: "{{count}} артикул", few: "{{count}} артикула", many: "{{count}} артикулов" }
  ],
  clearFilter: ["Remove the filter {{name}}", "Убрать фильтр {{name}}"],
  advertising: ["Advertising, of sales", "Реклама и ДРР"],
  abc: ["ABC", "ABC"],
  abcClasses: ["Class {{profit}} by profit, {{sales}} by sales", "Класс {{profit}} по прибыли, {{sales}} по продажам"],
  abcHint: [
    "ABC is by profit, then by sales: A brings the first 80%, B the next 15%, C the rest. Profit is after the row's advertising, storage and acceptance.",
    "ABC — по прибыли, затем по продажам: A даёт первые 80%, B — следующие 15%, C — остальное. Прибыль — после рекламы, хранения и приёмки."
  ],
  tooHigh: ["The articles' profits are too high", "Прибыль артикулов завышена"],
  import_adverts: ["Import advertising", "Импортировать рекламу"],
  import_storage: ["Import storage", "Импортировать хранение"],
  import_acceptance: ["Import acceptance", "Импортировать приёмку"],
  needsToken: ["See what the token lacks", "Чего не хватает токену"],
  losingTitle: ["Articles that lose money", "Убыточные артикулы"],
  losingHint: ["After their advertising, storage and acceptance.", "С учётом рекламы, хранения и приёмки."],
  losingTotal: [
    { one: "{{count}} article loses {{loss}}.", other: "{{count}} articles lose {{loss}}." },
    {
      one: "{{count}} артикул теряет {{loss}}.",
      few: "{{count}} артикула теряют {{loss}}.",
      many: "{{count}} артикулов теряют {{loss}}."
    }
  ],
  showAll: ["Show all", "Показать все"],
  noneLosing: ["No article loses money.", "Убыточных артикулов нет."],
  noneLosingSoFar: [
    "None so far, but some of the articles' costs are not known yet.",
    "Пока таких нет, но часть затрат по артикулам ещё неизвестна."
  ],
  losesMoney: ["This article loses money", "Этот артикул убыточен"],
  eatenBy: ["Eaten by {{name}}: {{cost}}.", "Главная причина — {{name}}: {{cost}}."],
  byReturns: ["Returns outweigh sales.", "Возвраты перевешивают продажи."],
  belowCost: ["Sold below cost.", "Продаётся ниже себестоимости."],
  belowCostAmounts: [
    "The goods cost {{cost}} and bring {{left}} after commission.",
    "Товар стоит {{cost}}, а после комиссии приносит {{left}}."
  ],
  nothingSold: ["Nothing was sold.", "Продаж не было."],
  looksProfitable: [
    "It only looks profitable: it earns {{profit}} before advertising and storage.",
    "Только кажется прибыльным: до рекламы и хранения приносит {{profit}}."
  ],
  leftForCharges: [
    "Commission and the cost of goods leave {{left}}.",
    "После комиссии и себестоимости остаётся {{left}}."
  ],
  allArticles: ["All articles", "Все артикулы"],
  oneUnit: ["One unit, from your price to profit", "Одна штука: от вашей цены до прибыли"],
  unitProfit: ["Profit on one unit", "Прибыль с одной штуки"],
  whole: ["All units", "Всего"],
  perUnit: ["One unit", "На штуку"],
  byWeek: ["Profit by week", "Прибыль по неделям"],
  sizes: ["Sizes", "Размеры"]
} satisfies Texts
