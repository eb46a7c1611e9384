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
  withoutAdvertising: "advertising is not imported",
  unreported: "no weekly report yet",
  seeWeeks: "The dates are on the sheet “Weeks to check”.",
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
  withoutAdvertising: "реклама не импортирована",
  unreported: "еженедельного отчёта ещё нет",
  seeWeeks: "Даты указаны на листе «Недели для проверки».",
  estimates: "НДС, налог и чистая прибыль даны оценочно.",
  filtered: "Список отфильтрован, поэтому итога нет."
}

export const profitWords = { en, ru }
