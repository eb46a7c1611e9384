import { leafAccounts, type AccountLine } from "../../../src/domain/consolidation/books.ts"
import { consolidate } from "../../../src/domain/consolidation/consolidate.ts"
import { pairsOf, removedByRow, settlementsOf } from "../../../src/domain/consolidation/debts.ts"
import { grossBooksOf } from "../../../src/domain/consolidation/gross-books-of.ts"
import { defaultSettlementLists, listingFinder } from "../../../src/domain/consolidation/settlement-accounts.ts"
import { amountsOf, totalOf } from "../../../src/domain/ledger/amounts.ts"
import { fromKopecks } from "../../../src/domain/money.ts"

/** Roubles. A balance is debit less credit, and the closing one follows unless it is given as printed. */
interface Figures {
  opening?: number
  debit?: number
  credit?: number
  closing?: [debit: number, credit: number]
}

/** By `account`, `account counterparty` or `account counterparty / contract`. */
type Rows = Record<string, Figures>

export interface Printed {
  /** The report for all accounts. Without it, the detail's accounts, each as one net balance. */
  rows?: Rows
  /** The reports by counterparty, under the account in their header. */
  detail?: Record<string, Rows>
}

const sides = (net: number) => [Math.max(net, 0), Math.max(-net, 0)]
const money = (roubles: number) => fromKopecks(BigInt(roubles * 100))

const amounts = ({ opening = 0, debit = 0, credit = 0, closing }: Figures) => {
  const [opening_debit, opening_credit] = sides(opening).map(money)
  const [closing_debit, closing_credit] = (closing ?? sides(opening + debit - credit)).map(money)
  const turnovers = { turnover_debit: money(debit), turnover_credit: money(credit) }
  return { opening_debit, opening_credit, ...turnovers, closing_debit, closing_credit }
}

const linesOf = (document_id: string, rows: Rows): Array<AccountLine> =>
  Object.entries(rows).map(([label, figures], line_index) => {
    const [, account_code, counterparty = null, contract = null] = /^(\S+)(?: (.+?))?(?: \/ (.+))?$/u.exec(label)!
    const place = { document_id, line_index, sheet: "Лист", row: line_index + 1, parent_index: null }
    const kind = { name: "", is_leaf: true, is_off_balance: false }
    return { ...place, ...kind, account_code, counterparty, contract, ...amounts(figures) } as never
  })

const nettedRows = (rows: ReadonlyArray<Rows>): Rows => {
  const byAccount = Map.groupBy(rows.flatMap(Object.entries<Figures>), ([label]) => label.split(" ")[0]!)
  const sum = (own, field: string) => own.reduce((total, [, figures]) => total + (figures[field] ?? 0), 0)
  return Object.fromEntries(
    [...byAccount].map(([code, own]) => [
      code,
      { opening: sum(own, "opening"), debit: sum(own, "debit"), credit: sum(own, "credit") }
    ])
  )
}

/** Each line as its own sum, which is right while no contract has two lines. */
const sumOf = (line) => {
  const grossDebit = (stage: string) =>
    money(Math.max(Number(line[`${stage}_debit`]), 0) + Math.max(-Number(line[`${stage}_credit`]), 0))
  const gross = { opening_gross_debit: grossDebit("opening"), closing_gross_debit: grossDebit("closing") }
  return { ...line, ...gross, has_details: true, has_counterparties: true }
}

/** The books, debts and trial balance of companies, each of which has its name for an id. */
export const workOutPrinted = (companies: Record<string, Printed>) => {
  const lines: Array<AccountLine> = []
  const books = Object.entries(companies).map(([name, { detail = {}, rows = nettedRows(Object.values(detail)) }]) => {
    const report = (id: string, own: Array<AccountLine>, accountLines: Array<AccountLine>) => ({
      id,
      legal_entity_id: name,
      totals: amountsOf(totalOf(own)),
      accountLines,
      leaves: leafAccounts("RU", accountLines)
    })
    const accounts = Object.entries(detail).map(([osv_account_code, printed]) => {
      const id = `${name} ${osv_account_code}`
      const own = linesOf(id, printed)
      lines.push(...own)
      const above = linesOf(id, nettedRows([printed])).map((line) => ({ ...line, is_leaf: false }))
      return { ...report(id, own, above), osv_account_code }
    })
    const printed = linesOf(name, rows)
    return { entity: { id: name, name, tax_id: null, aliases: [] }, company: report(name, printed, printed), accounts }
  })
  const period = { date_from: "2025-07-01", date_to: "2025-09-30" }
  const group = {
    chart: "RU",
    currency: "RUB",
    period,
    books,
    listing: listingFinder("RU", defaultSettlementLists.RU)
  } as never
  const perimeter = { books, seenBy: () => group } as never
  const gross = grossBooksOf(perimeter, { lines, sums: lines.map(sumOf), items: [] })
  const settlements = settlementsOf(gross)
  const { rows } = consolidate(group, gross, removedByRow(settlements), [])
  /** The closing debit and credit of the deepest rows that have any. */
  const balances = (column: "sum" | "consolidated") =>
    Object.fromEntries(
      rows
        .filter((row) => row.is_leaf)
        .map((row): [string, Array<number>] => [
          row.account_code,
          [row[column].closing_debit, row[column].closing_credit].map(Number)
        ])
        .filter(([, both]) => both.some((amount) => amount !== 0))
    )
  return { gross, rows, balances, pairs: pairsOf(perimeter, settlements) }
}
