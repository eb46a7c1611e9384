import type { IssueCode } from "../../domain/ledger/issue.ts"
import { type Figures, formatKopecks, type Movement, MOVEMENT_PARTS, movementOf, sumMovements } from "./figures.ts"
import type { Item } from "./items.ts"
import { addsUp, type Node } from "./node.ts"

export interface Finding {
  readonly code: IssueCode
  readonly message: string
  readonly row: number | undefined
}

const MAX_FINDINGS_OF_A_KIND = 100

const PART_NAMES = {
  opening: "opening balance (debit minus credit)",
  debit: "debit turnover",
  credit: "credit turnover",
  closing: "closing balance (debit minus credit)"
}

const nameOf = ({ entry }: Item): string =>
  entry.label === "" ? "The row" : `«${entry.label.slice(0, 80).toWellFormed()}»`

const differences = (printed: Movement, added: Movement): string =>
  MOVEMENT_PARTS.filter((part) => printed[part] !== added[part])
    .map((part) => `${PART_NAMES[part]} is ${formatKopecks(printed[part])} against ${formatKopecks(added[part])}`)
    .join("; ")

/** A file that is wrong throughout would otherwise have as many issues as rows. */
const findingsFor = <A extends { readonly item: Item }>(
  code: IssueCode,
  faulty: ReadonlyArray<A>,
  describe: (fault: A) => string
): ReadonlyArray<Finding> => {
  const rest = faulty.length - MAX_FINDINGS_OF_A_KIND
  return [
    ...faulty
      .slice(0, MAX_FINDINGS_OF_A_KIND)
      .map((fault) => ({ code, message: describe(fault), row: fault.item.entry.row.number })),
    ...(rest > 0 ? [{ code, message: `The same check fails in ${rest} more rows.`, row: undefined }] : [])
  ]
}

const expectedClosing = ({ opening, debit, credit }: Movement): bigint => opening + debit - credit

export const checkRows = (rows: ReadonlyArray<{ readonly item: Item }>): ReadonlyArray<Finding> =>
  findingsFor(
    "ROW_DOES_NOT_ADD_UP",
    rows.filter(({ item }) => item.movement.closing !== expectedClosing(item.movement)),
    ({ item }) =>
      `${nameOf(item)} closes at ${formatKopecks(item.movement.closing)} (debit minus credit), but its opening balance ` +
      `and turnovers give ${formatKopecks(expectedClosing(item.movement))}.`
  )

export const checkParents = (nodes: ReadonlyArray<Node>): ReadonlyArray<Finding> =>
  findingsFor(
    "CHILDREN_DIFFER_FROM_PARENT",
    nodes.filter((node) => !addsUp(node)),
    ({ item, children }) =>
      `${nameOf(item)} differs from the sum of its rows: ${differences(item.movement, sumMovements(children))}.`
  )

export const checkTotal = (total: Item, leaves: Figures): ReadonlyArray<Finding> => {
  const found = differences(total.movement, movementOf(leaves))
  const message = `The total differs from the sum of the deepest rows: ${found}.`
  return found === "" ? [] : [{ code: "LINES_DIFFER_FROM_TOTAL", message, row: total.entry.row.number }]
}

export const checkBalance = (totals: Figures, row: number | undefined): ReadonlyArray<Finding> => {
  const found = (["opening", "turnover", "closing"] as const)
    .map((stage) => ({ stage, debit: totals[`${stage}_debit`], credit: totals[`${stage}_credit`] }))
    .filter(({ debit, credit }) => debit !== credit)
    .map(({ stage, debit, credit }) => `${stage} ${formatKopecks(debit)} against ${formatKopecks(credit)}`)
  const message = `Debit differs from credit in the totals: ${found.join("; ")}.`
  return found.length === 0 ? [] : [{ code: "DEBIT_DIFFERS_FROM_CREDIT", message, row }]
}
