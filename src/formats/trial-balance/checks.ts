import { type Kopecks, type Movement, movementOf, movementParts, sumMovements } from "../../domain/ledger/amounts.ts"
import type { IssueCode } from "../../domain/ledger/issue.ts"
import { fromKopecks, magnitude } from "../../domain/money.ts"
import type { Item } from "./items.ts"
import type { Node } from "./node.ts"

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

/** Each of the compared amounts may be off by half of `step`, to which the report rounds. An exact report's step is 0. */
const differ = (a: bigint, b: bigint, step: bigint, amounts: number): boolean =>
  a !== b && 2n * magnitude(a - b) > step * BigInt(amounts)

const differences = (printed: Movement, added: Movement, step: bigint, rows: number): string =>
  movementParts
    .filter((part) => differ(printed[part], added[part], step, rows + 1))
    .map((part) => `${PART_NAMES[part]} is ${fromKopecks(printed[part])} against ${fromKopecks(added[part])}`)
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

export const checkRows = (rows: ReadonlyArray<{ readonly item: Item }>, step: bigint): ReadonlyArray<Finding> =>
  findingsFor(
    "ROW_DOES_NOT_ADD_UP",
    rows.filter(({ item }) =>
      differ(item.movement.closing, expectedClosing(item.movement), step, movementParts.length)
    ),
    ({ item }) =>
      `${nameOf(item)} closes at ${fromKopecks(item.movement.closing)} (debit minus credit), but its opening balance ` +
      `and turnovers give ${fromKopecks(expectedClosing(item.movement))}.`
  )

export const checkParents = (nodes: ReadonlyArray<Node>, step: bigint): ReadonlyArray<Finding> => {
  const found = ({ movement, children }: Node): string =>
    children.length === 0 ? "" : differences(movement, sumMovements(children), step, children.length)
  return findingsFor(
    "CHILDREN_DIFFER_FROM_PARENT",
    nodes.filter((node) => found(node) !== ""),
    (node) => `${nameOf(node.item)} differs from the sum of its rows: ${found(node)}.`
  )
}

export const checkTotal = (total: Item, leaves: Kopecks, step: bigint, rows: number): ReadonlyArray<Finding> => {
  const found = differences(total.movement, movementOf(leaves), step, rows)
  const message = `The total differs from the sum of the deepest rows: ${found}.`
  return found === "" ? [] : [{ code: "LINES_DIFFER_FROM_TOTAL", message, row: total.entry.row.number }]
}

export const checkBalance = (
  totals: Kopecks,
  row: number | undefined,
  step: bigint,
  rows: number
): ReadonlyArray<Finding> => {
  const found = (["opening", "turnover", "closing"] as const)
    .map((stage) => ({ stage, debit: totals[`${stage}_debit`], credit: totals[`${stage}_credit`] }))
    .filter(({ debit, credit }) => differ(debit, credit, step, rows + 1))
    .map(({ stage, debit, credit }) => `${stage} ${fromKopecks(debit)} against ${fromKopecks(credit)}`)
  const message = `Debit differs from credit in the totals: ${found.join("; ")}.`
  return found.length === 0 ? [] : [{ code: "DEBIT_DIFFERS_FROM_CREDIT", message, row }]
}

/** The kopecks in the last digit that a report in thousands or millions prints; 0 for one that prints every kopeck. */
export const roundingStep = (rows: ReadonlyArray<{ readonly item: Item }>, scale: number): bigint => {
  if (scale === 0) return 0n
  let step = 10n ** BigInt(scale + 2)
  for (const { item } of rows)
    for (const amount of Object.values(item.kopecks)) while (amount % step !== 0n) step /= 10n
  return step === 1n ? 0n : step
}
