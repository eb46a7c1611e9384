import { isWithin, noSubaccountCode, storedCode } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { linesOnAccounts, type Adjustment } from "./adjustment.ts"
import { headerOf, onBalance, sourceLine, type Books, type SourceLine } from "./books.ts"
import type { Elimination } from "./intercompany.ts"
import type { Restatement, RowSources, SourcesQuery } from "./trial-balance.ts"

export interface Origins {
  readonly chart: Chart
  readonly books: ReadonlyArray<Books>
  readonly restatements: ReadonlyArray<Restatement>
  readonly eliminations: ReadonlyArray<Elimination>
  readonly adjustments: ReadonlyArray<Adjustment>
}

export const rowSources = (origins: Origins, { account_code, legal_entity_id }: SourcesQuery): RowSources => {
  const row = account_code === undefined ? undefined : storedCode(account_code)
  const isOnRow = ({ account_code: code }: { account_code: string }): boolean =>
    row === undefined || isWithin(origins.chart, code, row) || noSubaccountCode(code) === row
  const isChosen = (id: string): boolean => legal_entity_id === undefined || id === legal_entity_id
  const books = origins.books.filter(({ entity }) => isChosen(entity.id))
  const restatements = origins.restatements.filter((one) => isChosen(one.legal_entity_id))
  const replaced = new Map(restatements.map((one) => [one.legal_entity_id, one.printed_codes]))
  const isReplaced = (line: SourceLine): boolean =>
    replaced.get(line.legal_entity_id)?.includes(line.account_code) ?? false
  const printed = books
    .flatMap(({ company }) => company ?? [])
    .flatMap((company) =>
      (row === undefined ? onBalance(company) : company.leaves).map((line) => sourceLine(company, line))
    )
  const restated = restatements.flatMap(({ lines }) => lines).filter(isOnRow)
  const standsFor = (line: SourceLine, original: SourceLine): boolean =>
    line.legal_entity_id === original.legal_entity_id &&
    (isWithin(origins.chart, line.account_code, original.account_code) ||
      isWithin(origins.chart, original.account_code, line.account_code))
  return {
    lines: [...printed.filter((line) => isOnRow(line) && !isReplaced(line)), ...restated],
    replaced_lines: printed.filter(
      (original) => isReplaced(original) && restated.some((line) => standsFor(line, original))
    ),
    eliminations: origins.eliminations.filter((one) => isOnRow(one) && isChosen(one.legal_entity_id)),
    adjustments: (legal_entity_id === undefined ? origins.adjustments : [])
      .map((adjustment) => ({ ...adjustment, lines: linesOnAccounts(adjustment.lines).filter(isOnRow) }))
      .filter(({ lines }) => lines.length > 0),
    account_documents: books
      .flatMap(({ accounts }) => accounts)
      .filter(
        ({ osv_account_code: code }) => isOnRow({ account_code: code }) || isWithin(origins.chart, row ?? code, code)
      )
      .map(headerOf)
  }
}
