import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"

export const SELLER = "ООО «Ромашка»"
export const BUYER = "ООО «Василёк»"

const period = "1 квартал 2026 г."

/** The seller has billed the buyer 1,000.10 and a stranger 250. */
export const sellerRows = [
  { account: "62.01", name: "Расчеты с покупателями", counterparty: "Василек ООО", turnover_debit: "1000.10" },
  { account: "62.01", name: "Расчеты с покупателями", counterparty: "АО «Клевер»", turnover_debit: "250.00" },
  { account: "90.01", name: "Выручка", turnover_credit: "1250.10" }
]

/** The buyer has booked only 900 of it, and misspells the seller's name. */
export const buyerRows = [
  { account: "41", name: "Товары", turnover_debit: "900.00" },
  { account: "60.01", name: "Расчеты с поставщиками", counterparty: "АО «Ромашка»", turnover_credit: "900.00" }
]

/** A workbook with the report on all accounts and the report on one. */
export const workbook = (
  company: string,
  rows: typeof sellerRows | typeof buyerRows,
  account: string,
  detail: object = {}
) =>
  trialBalanceFile([
    { company, period, rows },
    { company, period, rows, account, ...detail }
  ])
