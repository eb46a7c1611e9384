import { type Kopecks, kopecksOf, minus, totalOf } from "../ledger/amounts.ts"
import { isWithin } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { reportFor, sourceLine, type Books, type DetailLine, type SourceLine } from "./books.ts"

/** What an entity's books hold for one counterparty on one account: as a rule, one line of a file. */
export interface Position {
  readonly account_code: string
  readonly amounts: Kopecks
  readonly lines: ReadonlyArray<SourceLine>
}

/** A line stays within its document's header, which a person may have corrected. */
const linesInForce = (chart: Chart, books: Books, lines: ReadonlyArray<DetailLine>): ReadonlyArray<SourceLine> =>
  lines.flatMap((line) => {
    const report = books.accounts.find(({ id }) => id === line.document_id)
    if (report === undefined) return []
    const account = report.osv_account_code
    const account_code = isWithin(chart, line.account_code, account) ? line.account_code : account
    return reportFor(chart, books, account_code) === report ? [sourceLine(report, { ...line, account_code })] : []
  })

/** Reads one counterparty's lines so that no amount counts twice where documents overlap. */
export const positionsOf = (chart: Chart, books: Books, lines: ReadonlyArray<DetailLine>): ReadonlyArray<Position> => {
  const byAccount = Map.groupBy(linesInForce(chart, books, lines), ({ account_code }) => account_code)
  const isAbove = (account: string, code: string): boolean => account !== code && isWithin(chart, code, account)
  const accounts = [...byAccount.keys()]
  return [...byAccount].flatMap(([account_code, own]): ReadonlyArray<Position> => {
    // A report on 62 that prints no subaccounts still holds what the report on 62.01 details.
    const below = accounts.filter((code) => isAbove(account_code, code))
    const repeated = below
      .filter((code) => !below.some((between) => isAbove(between, code)))
      .flatMap((code) => byAccount.get(code) ?? [])
      .filter(({ document_id }) => document_id !== own[0]?.document_id)
    if (repeated.length > 0) return [{ account_code, amounts: minus(totalOf(own), totalOf(repeated)), lines: own }]
    return own.map((line) => ({ account_code, amounts: kopecksOf(line), lines: [line] }))
  })
}
