import { Schema } from "effect"
import { DocumentId } from "../ids.ts"
import { Amounts, kopecksOf, noKopecks, sumKopecks } from "../ledger/amounts.ts"
import { isBelow, lineage } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { reportFor, type Books } from "./books.ts"
import type { GrossRow, Item } from "./gross-books.ts"

/** A line below account 91 or one of its subaccounts. */
export const ItemLine = Schema.Struct({
  document_id: DocumentId,
  line_index: Schema.Int,
  parent_index: Schema.NullOr(Schema.Int),
  is_leaf: Schema.Boolean,
  account_code: Schema.String,
  name: Schema.String,
  ...Amounts.fields
})
export type ItemLine = typeof ItemLine.Type

/** The item can stand above or below a division or an asset, so a leaf is named by all its levels. */
const leavesOf = (lines: ReadonlyArray<ItemLine>): ReadonlyArray<Item> => {
  const names = new Map<number | null, string>()
  return lines.flatMap((line) => {
    const above = names.get(line.parent_index)
    const name = above === undefined ? line.name : `${above} / ${line.name}`
    names.set(line.line_index, name)
    return line.is_leaf ? { account_code: line.account_code, name, amounts: kopecksOf(line) } : []
  })
}

const NATURAL_SIDES: Readonly<Record<string, "turnover_debit" | "turnover_credit">> = {
  "91.01": "turnover_credit",
  "91.02": "turnover_debit"
}

/** 1C keeps no item on 91.09, or calls it the balance of other income and expenses. */
const MONTHLY_CLOSING = /^(?:<?(?:\.\.\.|…)>?$|сальдо прочих)/iu

/** Without subaccounts, income is told from expenses by its side. That holds if the items then give the row. */
const bySide = (row: GrossRow, items: ReadonlyArray<Item>): ReadonlyArray<Item> => {
  const field = NATURAL_SIDES[row.account_code]
  if (field === undefined) return []
  const own = items
    .filter(({ name, amounts }) => amounts[field] !== 0n && !MONTHLY_CLOSING.test(name))
    .map(({ name, amounts }) => ({ ...row, name, amounts: { ...noKopecks, [field]: amounts[field] } }))
  return sumKopecks(own.map(({ amounts }) => amounts))[field] === row.amounts[field] ? own : []
}

/** Each row's items come from one document: the report for all accounts if it prints them, or else that on 91. */
export const itemsOf = (
  chart: Chart,
  books: Books,
  rows: ReadonlyArray<GrossRow>,
  lines: ReadonlyMap<DocumentId, ReadonlyArray<ItemLine>>
): ReadonlyArray<Item> => {
  const codes = new Set(rows.map(({ account_code }) => account_code))
  const rowOf = (item: Item): string | undefined => lineage(chart, item.account_code).find((code) => codes.has(code))
  const inReport = (row: GrossRow, report: { readonly id: DocumentId } | undefined): ReadonlyArray<Item> => {
    const all = leavesOf(report === undefined ? [] : (lines.get(report.id) ?? []))
    const own = all.filter((item) => rowOf(item) === row.account_code)
    if (own.length > 0) return own.map((item) => ({ ...item, account_code: row.account_code }))
    return bySide(
      row,
      all.filter((item) => isBelow(chart, row.account_code, item.account_code))
    )
  }
  return rows
    .filter(({ account_code }) => lineage(chart, account_code).includes("91"))
    .flatMap((row) => {
      const printed = inReport(row, books.company)
      return printed.length > 0 ? printed : inReport(row, reportFor(chart, books, row.account_code))
    })
}
