import { Schema } from "effect"
import { type DateRange, type Day, finishedWeeks, weekOf } from "../../calendar.ts"
import { Decimal, sum } from "../../money.ts"
import { addReportSums, type Listing, reconcile, ReportSums } from "./reconciliation.ts"
import type { StoredReport } from "./stored-report.ts"

/** Some of a report's stored lines: those that a run has seen, or those that it has not. */
export const ReportPart = Schema.Struct({
  ...ReportSums.fields,
  is_seen: Schema.Boolean,
  /** An earlier run took these lines for a former issue of the report, without being sure enough to remove them. */
  is_set_aside: Schema.Boolean
})
export type ReportPart = typeof ReportPart.Type

/** What is known of one report when a run has read its last page. */
export interface ReportEvidence {
  readonly parts: ReadonlyArray<ReportPart>
  readonly listing: Listing | undefined
  /** Its last day had passed when the run began. */
  readonly isFinished: boolean
  /** A run that began later has brought it already, so this one's view of it may be out of date. */
  readonly isOvertaken: boolean
}

export interface ReportVerdict extends ReportSums {
  readonly unseenLines: "remove" | "set_aside" | "keep"
  /** Its lines are all that Wildberries has to give. */
  readonly isClosed: boolean
  /** The run's own lines match Wildberries' totals. */
  readonly isProven: boolean
}

const distance = (sums: ReportSums, listing: Listing): Decimal =>
  sum(reconcile(sums, listing).differences.map(({ difference }) => new Decimal(difference).abs()))

/**
 * Wildberries can reissue a report under its number with new line ids. An answer that does not add up removes nothing,
 * so the lines that it lacks then count only if they bring the report nearer to its totals.
 */
export const judgeReport = ({ parts, listing, isFinished, isOvertaken }: ReportEvidence): ReportVerdict => {
  const isSeen = parts.some((part) => part.is_seen)
  const own = addReportSums(parts.filter((part) => part.is_seen))
  const all = addReportSums(parts.filter((part) => part.is_seen || !part.is_set_aside))
  const isProven = isSeen && reconcile(own, listing).reconciliation === "matched"
  const isClosed = (isSeen && isFinished) || reconcile(all, listing).reconciliation === "matched"
  if (isProven) return { ...own, unseenLines: "remove", isClosed: true, isProven }

  const isTrusted = isSeen && isFinished && !isOvertaken
  if (isTrusted && listing === undefined) return { ...own, unseenLines: "remove", isClosed, isProven }
  const isNearer = isTrusted && listing !== undefined && distance(own, listing).lessThan(distance(all, listing))
  return isNearer
    ? { ...own, unseenLines: "set_aside", isClosed, isProven }
    : { ...all, unseenLines: "keep", isClosed, isProven }
}

/** Whether nothing more can come, so that the run need not wait for the closing 204. */
export const isRunProven = (
  reports: ReadonlyArray<ReportEvidence & ReportVerdict & { readonly report: Pick<StoredReport, "report_id"> }>,
  listed: ReadonlyArray<Listing>,
  period: DateRange,
  today: Day
): boolean => {
  const seen = reports.filter(({ parts }) => parts.some((part) => part.is_seen))
  const proven = new Set(seen.flatMap(({ isProven, report }) => (isProven ? report.report_id : [])))
  const listedIds = new Set<string | null>(listed.map(({ report_id }) => report_id))
  return (
    seen.every(({ report }) => listedIds.has(report.report_id)) &&
    listed.every(({ report_id }) => proven.has(report_id)) &&
    finishedWeeks(period, today).every((week) => listed.some(({ date_from }) => weekOf(date_from) === week))
  )
}
