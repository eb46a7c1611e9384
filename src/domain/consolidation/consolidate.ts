import { amountsOf, type Kopecks, kopecksOf, plus, zeroAmounts } from "../ledger/amounts.ts"
import { compareCodes, lineage, noSubaccountCode, parentCode } from "../ledger/chart.ts"
import { datesOfPeriod } from "../ledger/period.ts"
import { zeroMoney } from "../money.ts"
import { STATEMENT_LINES_ROW, type Adjustment } from "./adjustment.ts"
import { onBalance, type Group } from "./books.ts"
import type { SourcedBooks } from "./gross-books-of.ts"
import { DIFFERENCE_ROW } from "./intercompany.ts"
import { addFigures, figuresByCode, sumOfEntities, type Entries, type RowFigures } from "./row-figures.ts"
import type { Columns, Restatement, TrialBalanceRow, WorkedTrialBalance } from "./trial-balance.ts"

/** The entities that share a chart and a currency. */
type Part = Omit<Group, "listing">

const columnsOf = ({ books }: Part, figures: RowFigures): Columns => {
  const sum = sumOfEntities(figures)
  const entities = books.map(({ entity }) => {
    const own = figures.entities.get(entity.id)
    return [entity.id, own === undefined ? zeroAmounts : amountsOf(own)] as const
  })
  return {
    entities: Object.fromEntries(entities),
    sum: amountsOf(sum),
    eliminations: amountsOf(figures.eliminations),
    adjustments: amountsOf(figures.adjustments),
    consolidated: amountsOf(plus(plus(sum, figures.eliminations), figures.adjustments)),
    remainder: { turnover_debit: zeroMoney, turnover_credit: zeroMoney }
  }
}

/** An account takes the name that the earliest entity of the perimeter prints for it, in its detail if nowhere else. */
const accountNames = ({ books }: Part): ReadonlyMap<string, string> => {
  const reports = [...books.flatMap(({ company }) => company ?? []), ...books.flatMap(({ accounts }) => accounts)]
  const lines = reports.flatMap(({ accountLines }) => accountLines).filter(({ name }) => name !== "")
  const names = new Map(lines.toReversed().map(({ account_code, name }) => [account_code, name]))
  return names.set(DIFFERENCE_ROW, "Differences within the group").set(STATEMENT_LINES_ROW, "Lines of the statements")
}

interface Branch {
  readonly rows: ReadonlyArray<TrialBalanceRow>
  readonly figures: RowFigures
}

const join = (branches: ReadonlyArray<Branch>): Branch => ({
  rows: branches.flatMap(({ rows }) => rows),
  figures: addFigures(branches.map(({ figures }) => figures))
})

/** Parents are always worked out from the leaves, whether or not a file prints them. */
const accountTree = (group: Part, names: ReadonlyMap<string, string>, entries: Entries): Branch => {
  const direct = figuresByCode(entries)
  const codes = new Set([...direct.keys()].flatMap((code) => lineage(group.chart, code)))
  const children = Map.groupBy([...codes].toSorted(compareCodes), (code) => parentCode(group.chart, code))

  const row = (account_code: string, figures: RowFigures, is_leaf: boolean): TrialBalanceRow => ({
    account_code,
    name: names.get(account_code) ?? "",
    parent_code: parentCode(group.chart, account_code),
    depth: lineage(group.chart, account_code).length - 1,
    is_leaf,
    is_no_subaccount: false,
    ...columnsOf(group, figures)
  })
  const noSubaccount = (code: string, figures: RowFigures): Branch => ({
    rows: [{ ...row(noSubaccountCode(code), figures, true), name: "No subaccount", is_no_subaccount: true }],
    figures
  })
  const branch = (code: string): Branch => {
    const own = direct.get(code)
    const below = (children.get(code) ?? []).map(branch)
    if (own !== undefined && below.length === 0) return { rows: [row(code, own, true)], figures: own }
    const { rows, figures } = join(own === undefined ? below : [...below, noSubaccount(code, own)])
    return { rows: [row(code, figures, false), ...rows], figures }
  }
  return join((children.get(null) ?? []).map(branch))
}

const restatementsOf = (group: Part, gross: ReadonlyArray<SourcedBooks>): ReadonlyArray<Restatement> =>
  gross.flatMap(({ entity, rows }, index) => {
    const company = group.books[index]?.company
    const lines = rows.flatMap(({ restated }) => restated?.() ?? [])
    if (company === undefined || lines.length === 0) return []
    const asPrinted = new Set(
      rows.flatMap(({ account_code, restated }) => (restated === undefined ? account_code : []))
    )
    const printed_codes = onBalance(company).flatMap(({ account_code }) =>
      asPrinted.has(account_code) ? [] : account_code
    )
    return [{ legal_entity_id: entity.id, printed_codes, lines }]
  })

/** Adds the entities' gross books, and takes their debts to each other out. */
export const consolidate = (
  group: Part,
  gross: ReadonlyArray<SourcedBooks>,
  removed: ReadonlyMap<string, Kopecks>,
  adjustments: ReadonlyArray<Adjustment>
): WorkedTrialBalance => {
  const names = accountNames(group)
  const onBalanceRows: Entries["rows"] = gross.map(({ entity, rows }) => [entity.id, rows])
  const offBalanceRows: Entries["rows"] = group.books.map(({ entity, company }) => [
    entity.id,
    (company?.leaves ?? [])
      .filter(({ is_off_balance }) => is_off_balance)
      .map((line) => ({ account_code: line.account_code, amounts: kopecksOf(line) }))
  ])
  const { rows, figures } = accountTree(group, names, { rows: onBalanceRows, removed, adjustments })
  const { from, to } = datesOfPeriod(group.period)
  return {
    chart: group.chart,
    currency: group.currency,
    date_from: from,
    date_to: to,
    perimeter: group.books.map(({ entity, company }) => ({
      id: entity.id,
      name: entity.name,
      document_id: company?.id ?? null,
      printed_totals: company?.totals ?? null
    })),
    rows,
    totals: columnsOf(group, figures),
    off_balance_rows: accountTree(group, names, { rows: offBalanceRows, removed: new Map(), adjustments: [] }).rows,
    restatements: restatementsOf(group, gross)
  }
}
