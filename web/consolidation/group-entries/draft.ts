import type { GroupEntry, TypedFields } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { parseAmount, type Formats } from "../../../src/domain/language/formats.ts"
import { Decimal, toMoney, type Money } from "../../../src/domain/money.ts"

export type Field = keyof TypedFields

/** The form's text. An empty field follows the books. */
export type Draft = Record<Field, string>

/** Reads "22", "33,5" and "70 %". */
export const parsePercent = (typed: string, most = 100): string | undefined => {
  const text = typed.replaceAll(/[\s%]/gu, "").replace(",", ".")
  return /^\d+(?:\.\d{1,6})?$/u.test(text) && new Decimal(text).lte(most) ? new Decimal(text).toString() : undefined
}

export const draftOf = (entry: GroupEntry, { money, number }: Formats): Draft => {
  const typed = (field: Field, format: (value: string) => string): string => {
    const value = entry[field]
    return value !== null && entry.typed.includes(field) ? format(value) : ""
  }
  return {
    amount: typed("amount", money),
    vat_rate: typed("vat_rate", number),
    income_line: entry.income_line ?? "",
    expense_line: entry.expense_line ?? "",
    opening_stock_profit: typed("opening_stock_profit", money),
    closing_stock_profit: typed("closing_stock_profit", money),
    share: typed("share", number),
    net_assets_at_entry: typed("net_assets_at_entry", money)
  }
}

type Values = { readonly [Name in Field]-?: TypedFields[Name] | null }

/** Null gives a field back to the books. */
export const valuesOf = (draft: Draft): Values => ({
  amount: parseAmount(draft.amount) ?? null,
  vat_rate: parsePercent(draft.vat_rate) ?? null,
  income_line: (["2110", "2340"] as const).find((line) => line === draft.income_line) ?? null,
  expense_line: (["2120", "2210", "2220"] as const).find((line) => line === draft.expense_line) ?? null,
  opening_stock_profit: parseAmount(draft.opening_stock_profit) ?? null,
  closing_stock_profit: parseAmount(draft.closing_stock_profit) ?? null,
  share: parsePercent(draft.share) ?? null,
  net_assets_at_entry: parseAmount(draft.net_assets_at_entry) ?? null
})

/** What the books give for the amount, at the VAT rate that is in the form. */
export const amountFromBooks = ({ hints, proposed_amount }: GroupEntry, draft: Draft): Money => {
  const rate = parsePercent(draft.vat_rate)
  if (hints === null || rate === undefined) return proposed_amount
  return toMoney(new Decimal(hints.seller_turnover).times(100).dividedBy(new Decimal(rate).plus(100)))
}

export const unsoldStock = (sales: Money, unsoldShare: string, margin: string): Record<"goods" | "profit", Money> => {
  const goods = new Decimal(sales).times(unsoldShare).dividedBy(100)
  return { goods: toMoney(goods), profit: toMoney(goods.times(margin).dividedBy(100)) }
}
