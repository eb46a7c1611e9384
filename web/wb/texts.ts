import { Record } from "effect"
import { asText, type Texts } from "../../src/domain/language/text.ts"
import { figureTable } from "../../src/domain/wb/figures.ts"
import { gapCaptions, outcomeCaptions } from "../../src/domain/wb/profit/captions.ts"
import { warnings } from "../../src/domain/wb/profit/warnings.ts"
import { wbTerms } from "../../src/domain/wb/texts.ts"

// The exports use the same words.
export const figureTexts = Record.map(figureTable, ({ caption }) => asText(caption))
export const gapTexts = Record.map(gapCaptions, asText)
export const outcomeTexts = Record.map(outcomeCaptions, asText)
export const warningTexts = Record.map(warnings, ({ caption }) => asText(caption))

export const wildberriesTexts = {
  ...wbTerms,
  profit: ["Profit", "Прибыль"],
  articles: ["Articles", "Артикулы"],
  week: ["This week", "Текущая неделя"],
  reports: ["Reports", "Отчёты"],
  imports: ["Imports", "Импорт"],
  costs: ["Unit costs", "Себестоимость"],
  expenses: ["Expenses", "Расходы"],
  tax: ["Tax", "Налоги"],
  accounts: ["Accounts", "Кабинеты"],
  chooseAccount: ["Choose an account", "Выберите кабинет"],
  allAccounts: ["All accounts", "Все кабинеты"],
  period: ["Period", "Период"],
  yesterday: ["Yesterday", "Вчера"],
  lastWeek: ["Last week", "Прошлая неделя"],
  fourWeeks: ["Last 4 weeks", "Последние 4 недели"],
  thirteenWeeks: ["Last 13 weeks", "Последние 13 недель"],
  thisMonth: ["This month", "Этот месяц"],
  lastMonth: ["Last month", "Прошлый месяц"],
  thisYear: ["This year", "Этот год"],
  otherDates: ["Other dates", "Другие даты"],
  article: ["Article", "Артикул"],
  noArticleHint: ["What could not be shared out", "То, что не удалось распределить"],
  search: ["Search by name or article", "Поиск по названию или артикулу"],
  noMatch: ["No articles match", "Артикулы не найдены"],
  noMatchHint: ["Change the search or the filter.", "Измените запрос или фильтр."],
  file: ["File", "Файл"],
  upload: ["Upload", "Загрузить"],
  uploading: ["Uploading", "Загрузка"],
  validFrom: ["In force from", "Действует с"]
} satisfies Texts
