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
  summingRules,
  type Term
} from "./figures.ts"
import { type DetailField, type Line, passes, returnLines, signedFields } from "./line.ts"
import { recordOf } from "./table.ts"

export const ZERO = new Decimal(0)
const ONE = new Decimal(1)

/**
 * What is added up. All figures are worked out from these. `income_above_sales` is what reports pay for goods above
 * their sales, which only the tax needs.
 */
export const sumNames = [...lineSumNames, ...outsideCostNames, "income_above_sales" as const]
export type SumName = (typeof sumNames)[number]

/** Exact and unrounded. */
export type Sums = Readonly<Record<SumName, Decimal>>

export const noSums: Sums = recordOf(sumNames, () => ZERO)

export const addSums = (left: Sums, right: Sums): Sums =>
  Record.map(left, (amount, name) => (right[name].isZero() ? amount : amount.plus(right[name])))

type SummedLine = Pick<Line, SummedField | DetailField | "docTypeName" | "sellerOperName" | "bonusTypeName">

const termOf = (line: SummedLine, { add, only }: Term): Decimal => {
  const filled = add.filter((field) => line[field] && line[field] !== "0")
  if (filled.length === 0) return ZERO
  if (only !== undefined && !passes(line, only)) return ZERO
  const isSubtracted = (field: SummedField): boolean => signedFields.includes(field) && passes(line, returnLines)
  return filled.reduce(
    (total, field) => (isSubtracted(field) ? total.minus(line[field] ?? 0) : total.plus(line[field] ?? 0)),
    ZERO
  )
}

const shareOf = (line: SummedLine, rule: SummingRule): Decimal => {
  if (rule === "count") return ONE
  if ("lacking" in rule) return rule.lacking.some((field) => line[field] === null) ? ONE : ZERO
  return rule.less === undefined ? termOf(line, rule) : termOf(line, rule).minus(termOf(line, rule.less))
}

export const sumsOfLine = (line: SummedLine): Sums => ({
  ...noSums,
  ...Record.map(summingRules, (rule) => shareOf(line, rule))
})

/** Adds to some of the sums only, with no record made for each line: a file can have a million. */
export const addLinesTo = (sums: Sums, names: ReadonlyArray<LineSumName>, lines: ReadonlyArray<SummedLine>): Sums => {
  const totalOf = (name: LineSumName): Decimal =>
    lines.reduce((total, line) => {
      const share = shareOf(line, summingRules[name])
      return share.isZero() ? total : total.plus(share)
    }, sums[name])
  return { ...sums, ...recordOf(names, totalOf) }
}

/** Some sums less others. It is data, so that TypeScript and SQL can both apply it. */
export interface Formula<Name extends SumName = LineSumName> {
  readonly plus: ReadonlyArray<Name>
  readonly minus: ReadonlyArray<Name>
}

/** The figures that follow from a report's own sums. */
export const formulas = {
  // The last two terms add up to the compensations in `for_pay`.
  commission: { plus: ["sales", "compensations", "deducted_compensations"], minus: ["for_pay"] },
  payout: { plus: ["for_pay"], minus: charges.payout }
} as const satisfies Record<string, Formula>

export const profitFormula: Formula<SumName> = {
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
export const profitOf = (sums: Sums): Decimal => evaluate(profitFormula, (name) => sums[name])
