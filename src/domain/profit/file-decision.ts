import { Result, Schema } from "effect"
import { Day } from "../calendar.ts"
import { type FileReport, fingerprintOf, weekOfCharges } from "./file-reports.ts"
import { type ReportFileOptions, WeekHasReport } from "./report-file.ts"

export const StoredReport = Schema.Struct({
  id: Schema.String,
  source: Schema.Literals(["api", "file"]),
  report_id: Schema.NullOr(Schema.String),
  week: Day,
  fingerprint: Schema.NullOr(Schema.String),
  workbook_fingerprints: Schema.Array(Schema.String)
})
export type StoredReport = typeof StoredReport.Type

export type Decision =
  | {
      readonly action: "store"
      readonly report: FileReport
      readonly replaces: ReadonlyArray<StoredReport>
      readonly note: string
    }
  /** `tellsId`: the report that this one repeats was stored without its id. */
  | {
      readonly action: "skip"
      readonly report: FileReport
      readonly repeats: StoredReport | undefined
      readonly tellsId: boolean
      readonly note: string
    }

export const workbookFingerprints = ({ workbooks }: FileReport): Array<string> =>
  workbooks.map((workbook) => fingerprintOf([workbook]))

const includesAll = (whole: ReadonlyArray<string>, part: ReadonlyArray<string>): boolean =>
  part.every((fingerprint) => whole.includes(fingerprint))

/** Makes a report count once, however it came. `stored` is the account's reports from before this upload. */
export const decideOnReport = (
  report: FileReport,
  mode: ReportFileOptions["mode"],
  account: { readonly stored: ReadonlyArray<StoredReport>; readonly wholeWeeks: ReadonlyArray<Day> }
): Result.Result<Decision, WeekHasReport> => {
  const { reportId, week } = report
  const subject = `The report ${reportId === null ? "" : `${reportId} `}for the week of ${week}`
  const skip = (why: string, repeats?: StoredReport, tellsId = false) =>
    Result.succeed<Decision>({ action: "skip", report, note: `${subject} changed nothing: ${why}.`, repeats, tellsId })
  const store = (replaces: ReadonlyArray<StoredReport>) => {
    const dated = weekOfCharges(report.workbooks) ?? week
    const doubt = dated === week ? "" : ` Check the week: its storage and logistics lines end in the week of ${dated}.`
    const outcome = replaces.length === 0 ? "was added" : `replaced ${replaces.length} uploaded earlier`
    // Two archives may share a workbook.
    const held = account.stored
      .filter((other) => !replaces.includes(other))
      .flatMap((other) => other.workbook_fingerprints)
    const workbooks = report.workbooks.filter((workbook) => !held.includes(fingerprintOf([workbook])))
    if (workbooks.length === 0) return skip("these lines are already here")
    return Result.succeed<Decision>({
      action: "store",
      report: { ...report, workbooks },
      replaces,
      note: `${subject} ${outcome}.${doubt}`
    })
  }

  const withThisId = account.stored.filter(({ report_id }) => reportId !== null && report_id === reportId)
  if (account.wholeWeeks.includes(week)) return skip("the API has brought that week whole")
  if (withThisId.some((other) => other.source === "api" && other.week !== week)) {
    return skip("the API has brought this report, for another week")
  }

  const files = account.stored.filter(({ source }) => source === "file")
  const fingerprint = fingerprintOf(report.workbooks)
  const parts = workbookFingerprints(report)
  const ofWeek = files.filter((file) => file.week === week)
  const sameId = withThisId.find(({ source }) => source === "file")
  const sameLines = files.find(
    (file) => file.fingerprint === fingerprint || includesAll(file.workbook_fingerprints, parts)
  )
  // An archive may bring again what was uploaded on its own before.
  const contained = files.filter((file) => includesAll(parts, file.workbook_fingerprints))

  if (mode === "replace") {
    const replaces = [...new Set([...(sameId ? [sameId] : ofWeek), ...(sameLines ? [sameLines] : []), ...contained])]
    const isSame = replaces.length === 1 && sameLines?.fingerprint === fingerprint && sameLines.week === week
    if (!isSame) return store(replaces)
  }
  if (sameLines !== undefined) {
    const tellsId = reportId !== null && sameId === undefined && sameLines.report_id === null
    return skip(`these lines are already here, in the week of ${sameLines.week}`, sameLines, tellsId)
  }
  if (sameId !== undefined) {
    return skip(
      "a report with this id is already here, with other lines. To replace it, send all of its parts in one zip with mode=replace"
    )
  }
  if (reportId === null && mode === undefined && ofWeek.some((file) => !contained.includes(file))) {
    const detail = `The week of ${week} already has a report, and this file has other lines and no report id. Send mode=add if it is the week's second report, or mode=replace if it takes the place of the week's files.`
    return Result.fail(new WeekHasReport({ detail }))
  }
  return store(contained)
}
