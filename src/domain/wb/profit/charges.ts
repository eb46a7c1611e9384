import { Array as Arr, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { type Decimal, Money, roundParts, sum, toMoney } from "../../money.ts"
import { Page, pageQuery } from "../../page.ts"
import type { DeductionKind } from "../line.ts"
import { Coverage } from "../reports/coverage.ts"
import { summaryQuery } from "./summary.ts"

export const ChargeFigure = Schema.Literals(["logistics", "penalties", "deductions", "other_charges"])
export type ChargeFigure = typeof ChargeFigure.Type

const DeductionPart = Schema.Literals(["advertising", "loan_principal", "advances", "deducted_compensations"])

export const Charge = Schema.Struct({
  figure: ChargeFigure,
  reason: Schema.String.annotate({ description: "In Wildberries' words, without document numbers and dates" }),
  part: Schema.NullOr(DeductionPart).annotate({ description: "The part of deductions that it is in" }),
  amount: Money,
  lines: Schema.Int
}).annotate({ identifier: "WbCharge" })
export type Charge = typeof Charge.Type

const dates = { date_from: Day, date_to: Day }

const PeriodCharges = Schema.Struct({ ...dates, items: Schema.Array(Charge), ...Coverage.fields }).annotate({
  identifier: "WbPeriodCharges"
})

export const Charges = Schema.Struct({
  currency: Schema.NullOr(Schema.String),
  ...dates,
  ...Page(Charge).fields,
  ...Coverage.fields,
  periods: Schema.optionalKey(Schema.Array(PeriodCharges)),
  compared: Schema.optionalKey(PeriodCharges)
}).annotate({ identifier: "WbCharges" })
export type Charges = typeof Charges.Type

export const chargesQuery = { ...summaryQuery, ...pageQuery }
export type ChargesQuery = Schema.Struct.Type<typeof chargesQuery>

const month = "(?:январ|феврал|март|апрел|ма(?=[йя])|июн|июл|август|сентябр|октябр|ноябр|декабр)[аяйь]?"
const time = String.raw`(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?)?`
const dateForms = [
  String.raw`\d{4}-\d\d-\d\d${time}`,
  String.raw`\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d)${time}`,
  String.raw`\d\d? ${month}(?: \d{4})?`,
  String.raw`${month} \d{4}`
]
const date = String.raw`(?:${dateForms.join("|")})(?: ?г(?:ода|\.)?)?`

const word = (pattern: string): RegExp => new RegExp(String.raw`(?<![\p{L}\d])(?:${pattern})(?![\p{L}\d])`, "giu")

/** What tells one line from the next. Short numbers stay: «более 3 дней» is part of a reason. */
const particulars = [
  word(`(?:за период:? )?(?:(?:от|с|по|за|до|на) )?${date}(?: ?[-–—] ?${date})?`),
  word(String.raw`(?:(?:по )?документ[ау]?:? ?)?(?:№|#|N[ o]|номер ) ?[\p{L}/_-]{0,20}\d[\p{L}\d/_-]*`),
  word(String.raw`(?:по )?документ[ау]?:? \d[\d/-]*`),
  word(String.raw`(?<=отзыв )[\w-]{8,}`),
  word(String.raw`[\w/-]{0,40}\d{5}[\w/.-]*`)
]

export const MAX_REASON_LENGTH = 1000

export const reasonOf = (wording: string): string => {
  const whole = wording.slice(0, MAX_REASON_LENGTH).toWellFormed().replaceAll(/\s+/gu, " ").trim()
  const bare = particulars.reduce((text, particular) => text.replaceAll(particular, ""), whole)
  const tidied = bare
    .replaceAll(/\([ ,;]*\)/gu, "")
    .replaceAll(/ +/gu, " ")
    .replaceAll(/ (?=[,.;:)])/gu, "")
    .replaceAll(/[,;:]+(?=[,;:)])/gu, "")
    .replaceAll(/^[ ,.;:–—-]+|[ ,.;:–—-]+$/gu, "")
  return tidied || whole
}

const parts: Record<DeductionKind, Charge["part"]> = {
  advertising: "advertising",
  media: "advertising",
  loan_principal: "loan_principal",
  advance: "advances",
  advance_refund: "advances",
  compensation: "deducted_compensations",
  other: null
}

/** The exact sum of some lines of one reason. */
export interface ChargeSum extends Pick<Charge, "figure" | "reason" | "lines"> {
  readonly kind: DeductionKind
  readonly amount: Decimal
}

/** Adds sums up by figure and reason as they come, so that they need not all be kept. */
export class ChargeTotals {
  readonly #byReason = new Map<string, ChargeSum>()

  add(next: ChargeSum): void {
    const key = `${next.figure} ${next.reason}`
    const known = this.#byReason.get(key)
    this.#byReason.set(
      key,
      known ? { ...known, amount: known.amount.plus(next.amount), lines: known.lines + next.lines } : next
    )
  }

  /** The largest first. */
  of(figure: ChargeFigure): Array<ChargeSum> {
    return [...this.#byReason.values()]
      .filter((one) => one.figure === figure)
      .sort((a, b) => b.amount.abs().comparedTo(a.amount.abs()) || a.reason.localeCompare(b.reason))
  }
}

const amountsOf = (sums: ReadonlyArray<ChargeSum>): Array<Decimal> => sums.map(({ amount }) => amount)

/** Each period's charges, by figure. A figure's reasons add up to what the summary shows for that period. */
export const chargesOfPeriods = (periods: ReadonlyArray<ChargeTotals>): Array<Array<Charge>> => {
  const byFigure = ChargeFigure.literals.map((figure) => {
    const ofPeriods = periods.map((totals) => totals.of(figure))
    const wholes = roundParts(ofPeriods.map((sums) => sum(amountsOf(sums))))
    return ofPeriods.map((sums, period) =>
      Arr.zipWith(sums, roundParts(amountsOf(sums), wholes[period]), ({ reason, kind, lines }, amount): Charge => ({
        figure,
        reason,
        part: figure === "deductions" ? parts[kind] : null,
        amount: toMoney(amount),
        lines
      }))
    )
  })
  return periods.map((_, period) => byFigure.flatMap((ofPeriods) => ofPeriods[period] ?? []))
}
