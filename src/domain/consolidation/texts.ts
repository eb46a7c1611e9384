import { matchTerms } from "../language/terms.ts"
import type { Text, Texts } from "../language/text.ts"
import type { VersionStatus } from "./version.ts"

export const versionStatusTexts = {
  DRAFT: ["Draft", "Черновик"],
  IN_REVIEW: ["In review", "На проверке"],
  VERIFIED: ["Verified", "Утверждена"],
  CANCELLED: ["Cancelled", "Отменена"]
} satisfies Record<VersionStatus, Text>

export const trialBalanceTerms = {
  consolidated: ["Combined, without mutual debts", "Сводно, без взаимных долгов"],
  sum: ["Sum of the entities", "Сумма по юрлицам"],
  adjustments: ["Adjustments", "Корректировки"],
  noSubaccount: ["No subaccount", "Без субсчёта"],
  statementLinesRow: ["Lines of the statements", "Строки отчётности"],
  differenceRow: ["Differences within the group", "Расхождения во внутригрупповых расчётах"],
  offBalance: ["Off-balance accounts", "Забалансовые счета"],
  eliminations: ["Eliminations", "Исключения"],
  remainder: ["of which to make the row add up", "в том числе для увязки строки"]
} satisfies Texts

/** A pair's statuses and amounts. */
export const pairTerms = {
  ...matchTerms,
  creditor: ["Creditor", "Кредитор"],
  debtor: ["Debtor", "Должник"],
  receivable: ["In the creditor's books", "У кредитора"],
  payable: ["In the debtor's books", "У должника"],
  sold: ["In the seller's books", "У продавца"],
  bought: ["In the buyer's books", "У покупателя"],
  one_sided: ["One side only", "Одна сторона"],
  eliminated: ["Agreed", "Сходится"]
} satisfies Texts

export const adjustmentTerms = {
  description: ["Description", "Описание"],
  appliesTo: ["Applies to", "Что корректируется"]
} satisfies Texts
