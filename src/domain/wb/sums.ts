import { Record } from "effect"
import { Decimal, sum } from "../money.ts"
import {
  charges,
  type LineSumName,
  lineSumNames,
  noExpenses,
  outsideCostNames,
  type SummedField,
  type SummingRule,
  summingRules
} from "./figures.ts"
import { type Line, passes, returnLines, signedFields } from "./line.ts"
import { recordOf } from "./table.ts"

export const ZERO = new Decimal(0)
const ONE = new Decimal(1)

/** The figures that are added up. All others are worked out from these. */
export const sumNames = [...lineSumNames, ...outsideCostNames]
export type SumName = (typeof sumNames)[number]

/** Exact and unrounded. */
export type Sums = Readonly<Record<SumName, Decimal>>

export const noSums: Sums = recordOf(sumNames, () => ZERO)

export const addSums = (left: Sums, right: Sums): Sums =>
  Record.map(left, (amount, name) => (right[name].isZero() ? amount : amount.plus(right[name])))

type SummedLine = Pick<Line, SummedField | "docTypeName" | "sellerOperName" | "bonusTypeName">

const shareOf = (line: SummedLine, rule: SummingRule): Decimal => {
  if (rule === "count") return ONE
  const filled = rule.add.filter((field) => line[field] !== "0")
  if (filled.length === 0) return ZERO
  if (rule.only !== undefined && !passes(line, rule.only)) return ZERO
  const isSubtracted = (field: SummedField): boolean => signedFields.includes(field) && passes(line, returnLines)
  return filled.reduce(
    (total, field) => (isSubtracted(field) ? total.minus(line[field]) : total.plus(line[field])),
    ZERO
  )
}

export const sumsOfLine = (line: SummedLine): Sums => ({
  ...noSums,
  ...Record.map(summingRules, (rule) => shareOf(line, rule))
})

/** Some sums less others. It is data, so that TypeScript and SQL can both apply it. */
export interface Formula<Name extends SumName = LineSumName> {
  readonly plus: ReadonlyArray<Name>
  readonly minus: ReadonlyArray<Name>
}

/** The figures that follow from a report's own sums. */
export const formulas = {
  commission: { plus: ["sales"], minus: ["for_pay"] },
  payout: { plus: ["for_pay"], minus: charges.payout }
} as const satisfies Record<string, Formula>

const profit: Formula<SumName> = {
  plus: [...formulas.payout.plus, ...noExpenses],
  minus: [...formulas.payout.minus, ...charges.profit]
}

export const evaluate = <Name extends SumName>(
  { plus, minus }: Formula<Name>,
  amountOf: (name: Name) => Decimal | string
): Decimal => sum(plus.map(amountOf)).minus(sum(minus.map(amountOf)))

export const payoutOf = (sums: Readonly<Record<LineSumName, Decimal | string>>): Decimal =>
  evaluate(formulas.payout, (name) => sums[name])

/** With the costs that are known. */
export const profitOf = (sums: Sums): Decimal => evaluate(profit, (name) => sums[name])
