import { Array as Arr } from "effect"
import type { Day } from "../calendar.ts"
import {
  addSums,
  type LineSums,
  type ListedReport,
  type PartSums,
  reconcile,
  sameSums,
  type Verdict
} from "./reconciliation.ts"

export interface ReportHead {
  readonly reportId: string
  readonly reportType: number
  readonly dateFrom: Day
  readonly dateTo: Day
  readonly currency: string
}

/** The stored lines of one report that a run has seen, or those that it has not. */
export interface ReportPart extends ReportHead, PartSums {
  readonly seen: boolean
}

export interface JudgedReport extends ReportHead, Verdict {
  readonly sums: LineSums
}

/** What is known of one week when a run has read its last page. */
export interface WeekEvidence {
  readonly parts: ReadonlyArray<ReportPart>
  readonly listed: ReadonlyArray<ListedReport>
  /** The reports as the last run left them. */
  readonly earlier: ReadonlyArray<JudgedReport>
  readonly finished: boolean
  /** Another run brought the week whole after this one had started, so this one's view of it may be out of date. */
  readonly overtaken: boolean
}

export interface WeekVerdict {
  /** `whole` removes the week's other lines. `unchanged` leaves the week's status as it is. */
  readonly outcome: "whole" | "mismatched" | "empty" | "unchanged"
  /** Wildberries' totals confirm that the run has every line of the week. */
  readonly proven: boolean
  readonly reports: ReadonlyArray<JudgedReport>
}

const isMismatched = ({ reconciliation }: Verdict): boolean => reconciliation === "mismatched"

/** Without a list, a report that an earlier one named and whose lines never came is still owed. */
const expectedReports = ({ earlier, listed }: WeekEvidence): ReadonlyArray<ReportHead> =>
  listed.length > 0 ? listed : earlier.filter((report) => isMismatched(report) && report.sums.lines === "0")

const judgeReports = (parts: ReadonlyArray<ReportPart>, week: WeekEvidence): Array<JudgedReport> =>
  Arr.dedupeWith([...parts, ...expectedReports(week)], (a, b) => a.reportId === b.reportId).map((head) => {
    const { currency, dateFrom, dateTo, reportId, reportType } = head
    const ofReport = parts.filter((part) => part.reportId === reportId)
    const sums = addSums(ofReport.map((part) => part.sums))
    const totals = week.listed.find((report) => report.reportId === reportId)
    // Without totals, a verdict on the very same sums still holds: a failure of `list` must not hide a mismatch.
    const { differences, reconciliation }: Verdict = totals
      ? reconcile(ofReport, totals)
      : (week.earlier.find((report) => report.reportId === reportId && sameSums(report.sums, sums)) ?? {
          reconciliation: "unavailable",
          differences: []
        })
    return { reportId, reportType, dateFrom, dateTo, currency, sums, reconciliation, differences }
  })

export const judgeWeek = (week: WeekEvidence): WeekVerdict => {
  const seen = week.parts.filter((part) => part.seen)
  const own = judgeReports(seen, week)
  const sound = seen.length > 0 && !own.some(isMismatched)
  const proven = sound && own.every(({ reportId }) => week.listed.some((report) => report.reportId === reportId))
  // A reissue brings a report of the same type. An answer that merely lacks the buy-outs must not remove them.
  const hasEveryType = week.parts.every((stored) => seen.some(({ reportType }) => reportType === stored.reportType))
  const isTrusted = proven || (hasEveryType && !week.overtaken)
  if (week.finished && sound && isTrusted) return { outcome: "whole", proven, reports: own }

  const reports = judgeReports(week.parts, week)
  if (reports.some(isMismatched)) return { outcome: "mismatched", proven, reports }
  return { outcome: week.finished && week.parts.length === 0 ? "empty" : "unchanged", proven, reports }
}

/** Whether nothing more can come for the week, so that the run need not wait for the closing 204. */
export const isSettled = (week: WeekEvidence, { proven }: WeekVerdict): boolean =>
  proven || (!week.finished && week.listed.length === 0 && !week.parts.some((part) => part.seen))
