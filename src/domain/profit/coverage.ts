import { Schema } from "effect"
import { addDays, Day } from "../calendar.ts"
import { WbAccountId } from "../ids.ts"
import { finishedWeeks, type Period, weekOf } from "../wb/weeks.ts"

const AccountWeek = Schema.Struct({
  account_id: Schema.NullOr(WbAccountId).annotate({ description: "Null where there is no account at all" }),
  date_from: Day,
  date_to: Day
}).annotate({ identifier: "AccountWeek" })

export const Gap = Schema.Struct({
  ...AccountWeek.fields,
  reason: Schema.Literals(["not_imported", "partial", "mismatched", "empty"]).annotate({
    description:
      "partial: an import brought only some of the week. mismatched: its lines do not add up to Wildberries' totals. empty: Wildberries had no report for it when asked."
  })
}).annotate({ identifier: "Gap" })
export type Gap = typeof Gap.Type

export const AdvertisingGap = Schema.Struct({ account_id: WbAccountId, date_from: Day, date_to: Day }).annotate({
  identifier: "AdvertisingGap",
  description: "The first and last of an account's days that have report lines but no import of advertising"
})
export type AdvertisingGap = typeof AdvertisingGap.Type

export const Coverage = Schema.Struct({
  complete: Schema.Boolean.annotate({ description: "Whether there are no gaps" }),
  gaps: Schema.Array(Gap),
  unconfirmed_weeks: Schema.Array(AccountWeek).annotate({
    description: "Known only from portal files, so a second report may be missing"
  }),
  unreported_from: Schema.NullOr(Day).annotate({
    description: "The range's first day whose week has not ended, and so has no report yet"
  })
})
export type Coverage = typeof Coverage.Type

export const KnownWeek = Schema.Struct({
  account_id: WbAccountId,
  week: Day,
  /** What the API has brought of it. */
  status: Schema.NullOr(Schema.Literals(["whole", "partial", "mismatched", "empty"])),
  has_files: Schema.Boolean
})
export type KnownWeek = typeof KnownWeek.Type

const gapReason = (week: KnownWeek | undefined): Gap["reason"] | undefined => {
  if (week?.status === "mismatched") return "mismatched"
  return week?.status === "whole" || week?.has_files ? undefined : (week?.status ?? "not_imported")
}

export const coverageOf = (
  accountIds: ReadonlyArray<WbAccountId>,
  knownWeeks: ReadonlyArray<KnownWeek>,
  today: Day
): ((period: Period) => Coverage) => {
  const known = new Map(knownWeeks.map((week) => [`${week.account_id} ${week.week}`, week]))
  const thisWeek = weekOf(today)
  return (period) => {
    const weeks = finishedWeeks(period, today).flatMap((monday) => {
      const dates = { date_from: monday, date_to: addDays(monday, 6) }
      return (accountIds.length > 0 ? accountIds : [null]).map((account_id) => ({
        week: { account_id, ...dates },
        state: known.get(`${account_id} ${monday}`)
      }))
    })
    const gaps = weeks.flatMap(({ week, state }) => {
      const reason = gapReason(state)
      return reason === undefined ? [] : [{ ...week, reason }]
    })
    return {
      complete: gaps.length === 0,
      gaps,
      unconfirmed_weeks: weeks.filter(({ state }) => state?.has_files).map(({ week }) => week),
      unreported_from: period.to < thisWeek ? null : period.from > thisWeek ? period.from : thisWeek
    }
  }
}
