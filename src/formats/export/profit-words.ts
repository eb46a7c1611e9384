const en = {
  summary: "Summary",
  articles: "Profit by article",
  weeks: "Weeks to check",
  from: "From",
  to: "To",
  total: "Total",
  account: "Account",
  week: "Week",
  nmId: "WB article",
  vendorCode: "Seller's article",
  name: "Title",
  noArticle: "No article",
  spend: "Campaign spend (not subtracted)",
  unconfirmed: "from files only; a second report may be missing",
  incomplete: "The figures are incomplete: see the sheet “Weeks to check”.",
  someUnconfirmed: "Some weeks are known from portal files only: see the sheet “Weeks to check”.",
  unreported: "Wildberries has issued no report yet for the days from",
  lacksCosts: "Some articles have no unit cost, so their profit and the total profit are left empty.",
  estimates: "VAT, tax and net profit are estimates.",
  filtered: "The list is filtered, so it has no total."
}

const ru: typeof en = {
  summary: "Сводка",
  articles: "Прибыль по артикулам",
  weeks: "Недели для проверки",
  from: "С",
  to: "По",
  total: "Итого",
  account: "Кабинет",
  week: "Неделя",
  nmId: "Артикул WB",
  vendorCode: "Артикул продавца",
  name: "Название",
  noArticle: "Без артикула",
  spend: "Расход по кампаниям (не вычитается)",
  unconfirmed: "только из файлов; второго отчёта может не хватать",
  incomplete: "Данные неполные: см. лист «Недели для проверки».",
  someUnconfirmed: "Часть недель известна только из файлов: см. лист «Недели для проверки».",
  unreported: "Wildberries ещё не выпустил отчёт за дни начиная с",
  lacksCosts: "У части артикулов нет себестоимости, поэтому их прибыль и общая прибыль не заполнены.",
  estimates: "НДС, налог и чистая прибыль даны оценочно.",
  filtered: "Список отфильтрован, поэтому итога нет."
}

export const profitWords = { en, ru }
