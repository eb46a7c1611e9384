import { amountsOf, plus, zeroAmounts } from "../ledger/amounts.ts"
import { compareCodes, lineage, noSubaccountCode, parentCode } from "../ledger/chart.ts"
import { datesOfPeriod } from "../ledger/period.ts"
import type { Adjustment } from "./adjustment.ts"
import type { Group } from "./books.ts"
import type { Elimination } from "./intercompany.ts"
import { addFigures, figuresByCode, sumOfEntities, type Entries, type AccountAmounts } from "./leaf-figures.ts"
import type { Columns, TrialBalance, TrialBalanceRow } from "./trial-balance.ts"

const columnsOf = ({ books }: Group, figures: AccountAmounts): Columns => {
  const sum = sumOfEntities(figures)
  const { turnover_debit, turnover_credit } = amountsOf(figures.remainder)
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
    remainder: { turnover_debit, turnover_credit }
  }
}

/** An account takes the name that the earliest entity of the perimeter prints for it. */
const accountNames = ({ books }: Group): ReadonlyMap<string, string> => {
  const lines = books.flatMap(({ company }) => company?.accountLines ?? []).filter(({ name }) => name !== "")
  return new Map(lines.toReversed().map(({ account_code, name }) => [account_code, name]))
}

interface Branch {
  readonly rows: ReadonlyArray<TrialBalanceRow>
  readonly figures: AccountAmounts
}

const join = (branches: ReadonlyArray<Branch>): Branch => ({
  rows: branches.flatMap(({ rows }) => rows),
  figures: addFigures(branches.map(({ figures }) => figures))
})

/** Parents are always worked out from the leaves, whether or not a file prints them. */
const accountTree = (group: Group, names: ReadonlyMap<string, string>, entries: Entries): Branch => {
  const direct = figuresByCode(entries)
  const codes = new Set([...direct.keys()].flatMap((code) => lineage(group.chart, code)))
  const children = Map.groupBy([...codes].toSorted(compareCodes), (code) => parentCode(group.chart, code))

  const row = (account_code: string, figures: AccountAmounts, is_leaf: boolean): TrialBalanceRow => ({
    account_code,
    name: names.get(account_code) ?? "",
    parent_code: parentCode(group.chart, account_code),
    depth: lineage(group.chart, account_code).length - 1,
    is_leaf,
    is_no_subaccount: false,
    ...columnsOf(group, figures)
  })
  const noSubaccount = (code: string, figures: AccountAmounts): Branch => ({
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

/** Adds the `COMPANY` documents only: an `ACCOUNT` one repeats one of their rows. */
export const consolidate = (
  group: Group,
  eliminations: ReadonlyArray<Elimination>,
  adjustments: ReadonlyArray<Adjustment>
): TrialBalance => {
  const names = accountNames(group)
  const leaves = (offBalance: boolean): Entries["leaves"] =>
    group.books.map(({ entity, company }) => [
      entity.id,
      company?.leaves.filter(({ is_off_balance }) => is_off_balance === offBalance) ?? []
    ])
  const { rows, figures } = accountTree(group, names, { leaves: leaves(false), eliminations, adjustments })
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
    off_balance_rows: accountTree(group, names, { leaves: leaves(true), eliminations: [], adjustments: [] }).rows
  }
}
