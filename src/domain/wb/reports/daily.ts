import { addDays, type DateRange, type Day, uncovered } from "../../calendar.ts"
import { recentReports } from "../imports/nightly.ts"
import type { Listing } from "./reconciliation.ts"
import type { ReportPart } from "./run-verdict.ts"
import { isMainReport, sameNumber, type StoredReport } from "./stored-report.ts"

/** Wildberries gives the same lines, under the same ids, by the day and again by the week. */
export type Periodicity = "weekly" | "daily"

export const isDailyFromApi = ({ is_daily, source }: Pick<StoredReport, "is_daily" | "source">): boolean =>
  is_daily && source === "api"

/**
 * The days of an import to ask daily reports for: the recent ones up to yesterday that no weekly main report covers,
 * and those whose daily report still counts, since it may have changed.
 */
export const daysForDailyReports = (
  period: DateRange,
  reports: ReadonlyArray<StoredReport>,
  today: Day
): DateRange | undefined => {
  const [oldest, yesterday] = [recentReports(today).from, addDays(today, -1)]
  const recent = {
    date_from: period.from > oldest ? period.from : oldest,
    date_to: period.to < yesterday ? period.to : yesterday
  }
  const counted = reports.filter((report) => report.is_counted)
  const weekly = counted.filter((report) => !report.is_daily && isMainReport(report, reports))
  const unreported = recent.date_from <= recent.date_to ? uncovered(recent, weekly) : []
  const days = [...unreported, ...counted.filter(isDailyFromApi)].flatMap((run) => [run.date_from, run.date_to]).sort()
  const [from, to] = [days[0], days.at(-1)]
  return from === undefined || to === undefined ? undefined : { from, to }
}

interface Asked {
  readonly report: Pick<StoredReport, "report_id">
  readonly parts: ReadonlyArray<Pick<ReportPart, "is_seen">>
}

/**
 * The stored daily reports that Wildberries neither gives nor lists any more. `listed` is undefined if the list could
 * not be had, and then an answer with no lines at all proves nothing.
 */
export const withdrawnAmong = <Report extends Asked>(
  asked: ReadonlyArray<Report>,
  listed: ReadonlyArray<Listing> | undefined
): Array<Report> => {
  const absent = asked.filter(({ parts }) => !parts.some((part) => part.is_seen))
  if (listed === undefined) return absent.length === asked.length ? [] : absent
  return absent.filter(({ report }) => !listed.some((listing) => sameNumber(listing, report)))
}
