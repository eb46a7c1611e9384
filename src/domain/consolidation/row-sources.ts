import { isWithin, noSubaccountCode, storedCode } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { linesOnAccounts, type Adjustment } from "./adjustment.ts"
import { headerOf, onBalance, sourceLine, type Books } from "./books.ts"
import type { Elimination } from "./intercompany.ts"
import type { RowSources, SourcesQuery } from "./trial-balance.ts"

export interface Origins {
  readonly chart: Chart
  readonly books: ReadonlyArray<Books>
  readonly eliminations: ReadonlyArray<Elimination>
  readonly adjustments: ReadonlyArray<Adjustment>
}

export const rowSources = (origins: Origins, { account_code, legal_entity_id }: SourcesQuery): RowSources => {
  const row = account_code === undefined ? undefined : storedCode(account_code)
  const isOnRow = ({ account_code: code }: { account_code: string }): boolean =>
    row === undefined || isWithin(origins.chart, code, row) || noSubaccountCode(code) === row
  const isChosen = (id: string): boolean => legal_entity_id === undefined || id === legal_entity_id
  const books = origins.books.filter(({ entity }) => isChosen(entity.id))
  return {
    lines: books
      .flatMap(({ company }) => company ?? [])
      .flatMap((company) =>
        (row === undefined ? onBalance(company) : company.leaves.filter(isOnRow)).map((line) =>
          sourceLine(company, line)
        )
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
