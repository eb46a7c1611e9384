// What becomes of an adjustment in another period than its own.
import { Result } from "effect"
import { addDays, type DateRange } from "../calendar.ts"
import { invalidField, type ValidationError } from "../errors.ts"
import { message } from "../language/message.ts"
import type { Adjustment, AdjustmentId, AdjustmentLine } from "./adjustment.ts"
import { isIncomeLine } from "./statements/lines.ts"

/** A copy has the origin of what it was copied from. Any other adjustment is its own origin. */
export type Traced = Adjustment & { readonly origin_id: AdjustmentId }

/** A version's own adjustments. */
export interface PeriodAdjustments {
  readonly dates: DateRange
  readonly adjustments: ReadonlyArray<Traced>
}

const inRetainedEarnings = (line: AdjustmentLine): AdjustmentLine =>
  line.line !== undefined && isIncomeLine(line.line) ? { ...line, line: "1370" } : line

const asOpening = (adjustment: Traced): Traced => ({
  ...adjustment,
  applies_to: "opening",
  reverses: false,
  lines: adjustment.lines.map(inRetainedEarnings)
})

const reversalOf = (adjustment: Traced): Traced => ({
  ...adjustment,
  applies_to: "turnover",
  reverses: false,
  lines: adjustment.lines.map((line) => ({ ...line, debit: line.credit, credit: line.debit }))
})

/** For an adjustment of a period that is before this one or within it. One that reverses is undone on the next day. */
const inPeriod = (adjustment: Traced, own: DateRange, period: DateRange): ReadonlyArray<Traced> => {
  if (own.to >= period.from) {
    const isUndone = adjustment.reverses && own.to < period.to
    return isUndone ? [{ ...adjustment, reverses: false }, reversalOf(adjustment)] : [adjustment]
  }
  if (!adjustment.reverses) return [asOpening(adjustment)]
  return addDays(own.to, 1) === period.from ? [asOpening(adjustment), reversalOf(adjustment)] : []
}

/**
 * The adjustments of a chain of versions, latest first, as they act in a period; the oldest come first. A copy stands
 * for its origin, so neither is posted twice.
 */
export const carriedInto = (
  period: DateRange,
  own: ReadonlyArray<Traced>,
  chain: ReadonlyArray<PeriodAdjustments>
): ReadonlyArray<Traced> => {
  const taken = new Set(own.map(({ origin_id }) => origin_id))
  const carried: Array<ReadonlyArray<Traced>> = []
  for (const { dates, adjustments } of chain) {
    const fresh = adjustments.filter(({ origin_id }) => !taken.has(origin_id))
    for (const { origin_id } of fresh) taken.add(origin_id)
    carried.unshift(fresh.flatMap((adjustment) => inPeriod(adjustment, dates, period)))
  }
  return carried.flat()
}

/** What a new version gets from a source, which continues the `earlier` versions. */
export const copiedInto = (
  period: DateRange,
  source: PeriodAdjustments,
  earlier: ReadonlyArray<PeriodAdjustments>
): Result.Result<ReadonlyArray<Traced>, ValidationError> => {
  const { from, to } = source.dates
  const isBefore = to < period.from
  const isWithin = from >= period.from && to <= period.to
  if (!isBefore && !isWithin) {
    return source.adjustments.length === 0
      ? Result.succeed([])
      : Result.fail(invalidField("copy_adjustments_from", message("ADJUSTMENTS_OF_OTHER_PERIOD", { from, to })))
  }
  // With the same first day, what the source carries reaches the new version from its own previous one.
  return Result.succeed(carriedInto(period, [], from === period.from ? [source] : [source, ...earlier]))
}
