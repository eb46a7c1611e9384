import type { Texts } from "./text.ts"

/** Headings of many screens and sheets. */
export const commonTerms = {
  status: ["Status", "Статус"],
  total: ["Total", "Итого"],
  dateFrom: ["From", "С"],
  dateTo: ["To", "По"],
  legalEntity: ["Legal entity", "Юрлицо"],
  automation: ["Automation", "Автоматизация"]
} satisfies Texts

/** Whatever two sides are compared: debts within the group, the books with Wildberries, a report with its totals. */
export const matchTerms = {
  matched: ["Matches", "Сходится"],
  mismatched: ["Differs", "Расходится"],
  difference: ["Difference", "Расхождение"]
} satisfies Texts
