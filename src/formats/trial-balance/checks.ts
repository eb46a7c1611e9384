import { excerpt } from "../../domain/language/excerpt.ts"
import { type Message, message } from "../../domain/language/message.ts"
import { type Kopecks, type Movement, movementOf, movementParts, sumMovements } from "../../domain/ledger/amounts.ts"
import type { IssueCode } from "../../domain/ledger/issue.ts"
import { fromKopecks, magnitude } from "../../domain/money.ts"
import type { Item } from "./items.ts"
import type { Node } from "./node.ts"

export interface Finding {
  readonly code: IssueCode
  readonly explanation: Message
  readonly row: number | undefined
}

const MAX_FINDINGS_OF_A_KIND = 100

const PART_DIFFERS = {
  opening: "OPENING_DIFFERS",
  debit: "DEBIT_TURNOVER_DIFFERS",
  credit: "CREDIT_TURNOVER_DIFFERS",
  closing: "CLOSING_DIFFERS"
} as const

const SIDES_DIFFER = {
  opening: "OPENING_SIDES_DIFFER",
  turnover: "TURNOVER_SIDES_DIFFER",
  closing: "CLOSING_SIDES_DIFFER"
} as const

const nameOf = ({ entry }: Item): Message =>
  entry.label === "" ? message("PLACE_UNNAMED_LINE") : message("PLACE_NAMED_LINE", { name: excerpt(entry.label, 80) })

/** Each of the compared amounts may be off by half of `step`, to which the report rounds. An exact report's step is 0. */
const differ = (a: bigint, b: bigint, step: bigint, amounts: number): boolean =>
  a !== b && 2n * magnitude(a - b) > step * BigInt(amounts)

const differencesOf = (printed: Movement, added: Movement, step: bigint, rows: number): ReadonlyArray<Message> =>
  movementParts
    .filter((part) => differ(printed[part], added[part], step, rows + 1))
    .map((part) =>
      message(PART_DIFFERS[part], { printed: fromKopecks(printed[part]), added: fromKopecks(added[part]) })
    )

/** A file that is wrong throughout would otherwise have as many issues as rows. */
const findingsFor = <A extends { readonly item: Item }>(
  code: IssueCode,
  faulty: ReadonlyArray<A>,
  describe: (fault: A) => Message
): ReadonlyArray<Finding> => {
  const rest = faulty.length - MAX_FINDINGS_OF_A_KIND
  return [
    ...faulty
      .slice(0, MAX_FINDINGS_OF_A_KIND)
      .map((fault) => ({ code, explanation: describe(fault), row: fault.item.entry.row.number })),
    ...(rest > 0 ? [{ code, explanation: message("ISSUE_MORE_ROWS", { count: rest }), row: undefined }] : [])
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
      message("ISSUE_ROW_DOES_NOT_ADD_UP", {
        line: nameOf(item),
        closing: fromKopecks(item.movement.closing),
        expected: fromKopecks(expectedClosing(item.movement))
      })
  )

export const checkParents = (nodes: ReadonlyArray<Node>, step: bigint): ReadonlyArray<Finding> => {
  const found = ({ movement, children }: Node): ReadonlyArray<Message> =>
    children.length === 0 ? [] : differencesOf(movement, sumMovements(children), step, children.length)
  return findingsFor(
    "CHILDREN_DIFFER_FROM_PARENT",
    nodes.filter((node) => found(node).length > 0),
    (node) => message("ISSUE_CHILDREN_DIFFER", { line: nameOf(node.item), differences: found(node) })
  )
}

export const checkTotal = (total: Item, leaves: Kopecks, step: bigint, rows: number): ReadonlyArray<Finding> => {
  const differences = differencesOf(total.movement, movementOf(leaves), step, rows)
  const explanation = message("ISSUE_TOTAL_DIFFERS", { differences })
  return differences.length === 0 ? [] : [{ code: "LINES_DIFFER_FROM_TOTAL", explanation, row: total.entry.row.number }]
}

export const checkBalance = (
  totals: Kopecks,
  row: number | undefined,
  step: bigint,
  rows: number
): ReadonlyArray<Finding> => {
  const differences = (["opening", "turnover", "closing"] as const)
    .map((stage) => ({ stage, debit: totals[`${stage}_debit`], credit: totals[`${stage}_credit`] }))
    .filter(({ debit, credit }) => differ(debit, credit, step, rows + 1))
    .map(({ stage, debit, credit }) =>
      message(SIDES_DIFFER[stage], { debit: fromKopecks(debit), credit: fromKopecks(credit) })
    )
  const explanation = message("ISSUE_SIDES_DIFFER", { differences })
  return differences.length === 0 ? [] : [{ code: "DEBIT_DIFFERS_FROM_CREDIT", explanation, row }]
}

/** The kopecks in the last digit that a report in thousands or millions prints; 0 for one that prints every kopeck. */
export const roundingStep = (rows: ReadonlyArray<{ readonly item: Item }>, scale: number): bigint => {
  if (scale === 0) return 0n
  let step = 10n ** BigInt(scale + 2)
  for (const { item } of rows)
    for (const amount of Object.values(item.kopecks)) while (amount % step !== 0n) step /= 10n
  return step === 1n ? 0n : step
}
