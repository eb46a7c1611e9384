import { Schema } from "effect"
import { magnitude, toKopecks, total, type Money } from "../money.ts"
import { restatedCashFlow } from "./statements/cash-flow.ts"
import { definitionOf, lineCodes } from "./statements/lines.ts"
import type { Statements } from "./statements/statements.ts"

export const PrintedUnit = Schema.Literals(["roubles", "thousands"])
export type PrintedUnit = typeof PrintedUnit.Type

/** One line of one column of a statement. */
export interface Figure {
  readonly line: string
  readonly side: "assets" | "liabilities" | "income"
  readonly is_total: boolean
  readonly amount: Money
}

const THOUSAND = 100_000n

const signOf = (amount: bigint): bigint => (amount < 0n ? -1n : 1n)

const nearestThousand = (kopecks: bigint): bigint => signOf(kopecks) * ((magnitude(kopecks) + THOUSAND / 2n) / THOUSAND)

const TOTAL_ABOVE = new Map<string, string | null>(lineCodes.map((code) => [code, definitionOf(code).into]))

/** The total that a line is added into. `UNMAPPED` is in no section, and goes straight into its side's. */
export const totalAbove = ({ line, side }: Pick<Figure, "line" | "side">): string | null =>
  line === "UNMAPPED" ? (side === "assets" ? "1600" : "1700") : (TOTAL_ABOVE.get(line) ?? null)

/** What a line adds to assets less liabilities. */
const WEIGHTS = { assets: 1n, liabilities: -1n, income: 0n }

/** A bank compares cash, share capital and borrowings with its own records, so these give way last. */
const isOnRecord = ({ line }: Figure): boolean => ["1250", "1310", "1410", "1510"].includes(line)

/**
 * A column in thousands: the lines are rounded and the totals are their sums. If the two sides then differ, as few
 * lines as will do are rounded the other way, those nearest to a half first, so no line is a whole thousand out.
 */
export const inThousands = (figures: ReadonlyArray<Figure>): ReadonlyArray<bigint> => {
  const lines = figures.filter(({ is_total }) => !is_total)
  const nearest = ({ amount }: Figure): bigint => nearestThousand(toKopecks(amount))
  const excess = total(lines.map((line) => WEIGHTS[line.side] * nearest(line)))
  const step = ({ side }: Figure): bigint => signOf(excess) * WEIGHTS[side]
  const partInExcess = (line: Figure): bigint => step(line) * (nearest(line) * THOUSAND - toKopecks(line.amount))
  const byPreference = lines
    .filter((line) => partInExcess(line) > 0n)
    .toSorted((a, b) => Number(isOnRecord(a)) - Number(isOnRecord(b)) || Number(partInExcess(b) - partInExcess(a)))
  const roundedOtherWay = new Set(byPreference.slice(0, Number(magnitude(excess))))
  const shown = (figure: Figure): bigint => {
    if (figure.is_total) return total(figures.filter((part) => totalAbove(part) === figure.line).map(shown))
    return nearest(figure) - (roundedOtherWay.has(figure) ? step(figure) : 0n)
  }
  return figures.map(shown)
}

const printedAs = (line: string, figures: ReadonlyArray<Figure>): bigint =>
  inThousands(figures)[figures.findIndex((figure) => figure.line === line)] ?? 0n

/** The cash flow in thousands, by line. Its profit and cash are those that the other two statements print. */
export const cashFlowInThousands = (statements: Statements): ReadonlyMap<string, bigint> => {
  const { balance_sheet, income_statement, cash_flow } = statements
  const cashAt = (column: "opening" | "closing"): bigint =>
    printedAs(
      "1250",
      balance_sheet.map((row) => ({ ...row, amount: row[column].consolidated }))
    )
  const profit = printedAs(
    "2400",
    income_statement.map((row) => ({ ...row, side: "income", amount: row.period.consolidated }))
  )
  const printed: Partial<Record<string, bigint>> = {
    CF_PROFIT: profit,
    "4450": cashAt("opening"),
    "4500": cashAt("closing")
  }
  const rows = restatedCashFlow(cash_flow, (kopecks, line) => (printed[line] ?? nearestThousand(kopecks)) * THOUSAND)
  return new Map(rows.map(({ line, amount }) => [line, toKopecks(amount) / THOUSAND]))
}
