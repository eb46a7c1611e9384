import { Array as Arr, Schema } from "effect"
import {
  addDays,
  type DateRange,
  type Dates,
  datesOfWeek,
  Day,
  isCovered,
  overlap,
  uncovered,
  weekOf,
  weeksOf
} from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"
import { zeroMoney } from "../../money.ts"
import { FIRST_REPORT_DAY } from "../imports/calls.ts"
import { AccountWeek, Gap } from "./gap.ts"
import { MAIN_REPORT } from "./report.ts"
import { isMainReport, sameDaysAndCurrency, sameNumber, type StoredListing, type ReportState } from "./stored-report.ts"

export const AdvertisingGap = Schema.Struct({ account_id: WbAccountId, date_from: Day, date_to: Day }).annotate({
  identifier: "AdvertisingGap",
  description: "The first and last of an account's days that have report lines but no import of advertising"
})
export type AdvertisingGap = typeof AdvertisingGap.Type

export const Coverage = Schema.Struct({
  complete: Schema.Boolean.annotate({ description: "Whether there are no gaps" }),
  gaps: Schema.Array(Gap),
  unconfirmed_weeks: Schema.Array(AccountWeek).annotate({
    description: "Known from portal files that no list has confirmed, so a report or a part of one may be missing"
  }),
  provisional_from: Schema.NullOr(Day).annotate({
    description: "The range's first day that a daily report stands for"
  }),
  unreported_from: Schema.NullOr(Day).annotate({
    description: "The range's first day whose week has not ended, and so has no weekly report yet"
  })
})
export type Coverage = typeof Coverage.Type

/** What is known of an account's week apart from its reports. */
export const WeekFacts = Schema.Struct({
  account_id: WbAccountId,
  week: Day,
  /** The Moscow day on which the last import that asked the API for it began. */
  asked_on: Schema.NullOr(Day),
  /** A user has confirmed that its days without a report had no sales. */
  is_confirmed_empty: Schema.Boolean
})
export type WeekFacts = typeof WeekFacts.Type

export const Opening = Schema.Struct({
  account_id: WbAccountId,
  /** The first day of the account's first report. */
  first_day: Day,
  /** The API was asked for the earliest week of which it has data. */
  is_asked_from_start: Schema.Boolean
})
export type Opening = typeof Opening.Type

export interface CoverageEvidence {
  readonly reports: ReadonlyArray<ReportState>
  readonly listings: ReadonlyArray<StoredListing>
  readonly weeks: ReadonlyArray<WeekFacts>
  readonly openings: ReadonlyArray<Opening>
}

interface Week extends Dates {
  readonly reports: ReadonlyArray<ReportState>
  readonly listings: ReadonlyArray<StoredListing>
  readonly facts: WeekFacts | undefined
  readonly opening: Opening | undefined
}

type DaysInDoubt = Omit<Gap, "account_id">

/** An answer with no report, got sooner than this after the week's end, may only mean that it was not ready. */
export const DAYS_TO_ISSUE_A_REPORT = 4

const doubtAbout = (
  report: ReportState,
  counted: ReadonlyArray<ReportState>,
  listings: ReadonlyArray<StoredListing>
): Gap["reason"] | undefined => {
  if (report.is_counted && report.is_in_other_account) return "other_account"
  if (report.is_ambiguous) return "overlapping"
  if (report.is_daily && !report.is_counted) return undefined
  if (report.is_open) {
    const hasStandIn = (other: ReportState): boolean => other.source === "file" && sameDaysAndCurrency(other, report)
    return report.is_counted || !counted.some(hasStandIn) ? "partial" : undefined
  }
  if (!report.is_counted || report.reconciliation === "matched") return undefined
  if (report.has_unread_amounts) return "unread_column"
  if (report.reconciliation === "mismatched") return "mismatched"
  // A file that matched a listed report would have taken its number. Main reports are listed last.
  const isUnlisted =
    report.report_id === null &&
    !report.is_daily &&
    listings.some((listing) => listing.report_type === MAIN_REPORT && overlap(listing, report))
  return isUnlisted ? "unlisted" : undefined
}

const hasMoney = (listing: StoredListing): boolean => Object.values(listing.totals).some((total) => total !== zeroMoney)

const doubtsAboutReports = ({ reports, listings }: Week): Array<DaysInDoubt> => {
  const counted = reports.filter((report) => report.is_counted)
  const missing = listings.filter((listing) => hasMoney(listing) && !counted.some((one) => sameNumber(one, listing)))
  const doubt = ({ date_from, date_to }: Dates, reason: Gap["reason"] | undefined): Array<DaysInDoubt> =>
    reason === undefined ? [] : [{ date_from, date_to, reason }]
  const reasonFor = (listing: StoredListing): Gap["reason"] =>
    reports.some((one) => sameNumber(one, listing) && one.reconciliation === "mismatched")
      ? "mismatched"
      : "missing_report"
  return [
    ...reports.flatMap((report) => doubt(report, doubtAbout(report, counted, listings))),
    ...missing.flatMap((listing) => doubt(listing, reasonFor(listing)))
  ]
}

const dailyReports = ({ reports }: Week): Array<ReportState> =>
  reports.filter((report) => report.is_counted && report.is_daily)

const daysWithoutMainReport = (week: Week): Array<DaysInDoubt> => {
  const { reports, listings, facts, opening } = week
  const counted = reports.filter((report) => report.is_counted)
  const main = [
    ...counted.filter((report) => !report.is_daily && isMainReport(report, reports)),
    ...listings.filter((listing) => listing.report_type === MAIN_REPORT && !hasMoney(listing))
  ]
  const askedOn = facts?.asked_on ?? ""
  const firstDay = opening?.first_day ?? ""
  // The API has nothing older, so its empty first week answers for the ones before.
  const isBeforeAllData =
    week.date_to < FIRST_REPORT_DAY && firstDay > FIRST_REPORT_DAY && opening?.is_asked_from_start === true
  const isAnswered = isBeforeAllData || askedOn >= addDays(week.date_to, DAYS_TO_ISSUE_A_REPORT)
  const isBeforeTrading = (days: Dates): boolean => isAnswered && days.date_to < firstDay
  return uncovered(week, [...main, ...dailyReports(week)]).flatMap((days): Array<DaysInDoubt> => {
    if (facts?.is_confirmed_empty || isBeforeTrading(days)) return []
    if (counted.length > 0) return [{ ...days, reason: "partial" }]
    return [{ ...days, reason: askedOn > week.date_to ? "empty" : "not_imported" }]
  })
}

/** A day for which only the buy-outs have come lacks most of its money, which is worse than provisional. */
const provisionalDays = (week: Week): Array<DaysInDoubt> => {
  const main = week.reports.filter((report) => report.is_counted && isMainReport(report, week.reports))
  return dailyReports(week).map(({ date_from, date_to }) => ({
    date_from,
    date_to,
    reason: isCovered({ date_from, date_to }, main) ? "provisional" : "partial"
  }))
}

/** Each day has one reason, the first that applies. */
const gapsOf = (week: Week, isFinished: boolean): Array<DaysInDoubt> => {
  const doubts = isFinished
    ? [...doubtsAboutReports(week), ...daysWithoutMainReport(week), ...provisionalDays(week)]
    : [...doubtsAboutReports({ ...week, reports: dailyReports(week), listings: [] }), ...provisionalDays(week)]
  return doubts
    .flatMap((doubt, index) => uncovered(doubt, doubts.slice(0, index)).map((days) => ({ ...doubt, ...days })))
    .toSorted((a, b) => a.date_from.localeCompare(b.date_from))
}

const isUnconfirmed = ({ reports }: Week): boolean =>
  reports.some(
    (one) => one.is_counted && one.source === "file" && !one.is_daily && one.reconciliation === "unavailable"
  )

/** Gives the coverage of any part of the period that the evidence was read for. */
export const coverageOf = (
  accountIds: ReadonlyArray<WbAccountId>,
  evidence: CoverageEvidence,
  today: Day
): ((period: DateRange) => Coverage) => {
  const byWeek = <Row extends Dates & { readonly account_id: string }>(rows: ReadonlyArray<Row>) =>
    Arr.groupBy(rows, ({ account_id, date_from }): string => `${account_id} ${weekOf(date_from)}`)
  const [reports, listings] = [byWeek(evidence.reports), byWeek(evidence.listings)]
  const facts = new Map(evidence.weeks.map((week) => [`${week.account_id} ${week.week}`, week]))
  const thisWeek = weekOf(today)

  return ({ from, to }) => {
    const range = { date_from: from, date_to: to }
    const mondays = weeksOf({ from, to: to < today ? to : today })
    const weeks = mondays.flatMap((monday) =>
      (accountIds.length > 0 ? accountIds : [null]).map((account_id) => {
        const key = `${account_id} ${monday}`
        const known = { reports: reports[key] ?? [], listings: listings[key] ?? [], facts: facts.get(key) }
        return {
          account_id,
          ...datesOfWeek(monday),
          ...known,
          opening: evidence.openings.find((one) => one.account_id === account_id)
        }
      })
    )
    const gaps = weeks
      .flatMap((week) =>
        gapsOf(week, week.date_from < thisWeek).map((gap) => ({ account_id: week.account_id, ...gap }))
      )
      .filter((gap) => overlap(gap, range))
    const dailyDays = weeks.flatMap(dailyReports).flatMap((day) => (overlap(day, range) ? day.date_from : []))
    return {
      complete: gaps.length === 0,
      gaps,
      unconfirmed_weeks: weeks
        .filter((week) => week.date_from < thisWeek && isUnconfirmed(week))
        .map(({ account_id, date_from, date_to }) => ({ account_id, date_from, date_to })),
      provisional_from: dailyDays.toSorted()[0] ?? null,
      unreported_from: to < thisWeek ? null : from > thisWeek ? from : thisWeek
    }
  }
}

/** Whether a gap is only the absence of a report, which a user can put down to there being no sales. */
export const canBeEmpty = (gap: Gap): boolean => ["not_imported", "empty", "partial"].includes(gap.reason)
