import type { Texts } from "../language/text.ts"

export const wbTerms = {
  account: ["Account", "Кабинет"],
  noArticle: ["No article", "Без артикула"]
} satisfies Texts

export const articleTerms = {
  title: ["Profit by article", "Прибыль по артикулам"],
  brand: ["Brand", "Бренд"],
  // Wildberries' own word. Its «категория» is something wider.
  category: ["Category", "Предмет"],
  size: ["Size", "Размер"],
  unnamed: ["Not given", "Не указано"]
} satisfies Texts

export const lineTerms = {
  reportLines: ["Report lines", "Строки отчёта"],
  day: ["Day", "День"],
  operation: ["Operation", "Операция"],
  reason: ["Reason", "Причина"],
  quantity: ["Units", "Кол-во"]
} satisfies Texts
