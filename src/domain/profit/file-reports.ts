import { Array as Arr, Result } from "effect"
import type { Day } from "../calendar.ts"
import { invalidField, type ValidationError } from "../errors.ts"
import { weekOf } from "../wb/weeks.ts"
import { isWbId } from "../wb/wire.ts"
import { InvalidReportFile, type PortalWorkbook, type ReportFileOptions, WeekUnknown } from "./report-file.ts"

/** One report of an uploaded file. The portal splits a large one into several workbooks. */
export interface FileReport {
  readonly reportId: string | null
  readonly week: Day
  readonly workbooks: ReadonlyArray<PortalWorkbook>
}

export const fingerprintOf = (workbooks: ReadonlyArray<PortalWorkbook>): string =>
  workbooks.reduce((total, { fingerprint }) => total + fingerprint, 0n).toString(16)

// Archivers that do not mark their encoding turn № into one of the other two. «Отчёт №2» is someone's own numbering.
const NUMBER_IN_NAME = /(?:№|ⁿ|Γäû)\s*(\d{6,}|\d+(?=_))/u

const idInNames = ({ names }: PortalWorkbook): string | undefined =>
  names.map((name) => NUMBER_IN_NAME.exec(name)?.[1]).find((id) => id !== undefined && id !== "0" && isWbId(id))

export const weekOfCharges = (workbooks: ReadonlyArray<PortalWorkbook>): Day | undefined => {
  const latest = workbooks.reduce((day, { lastChargeDay }) => (lastChargeDay > day ? lastChargeDay : day), "")
  return latest === "" ? undefined : weekOf(latest)
}

export const requestedWeek = (
  { date_from, date_to }: ReportFileOptions,
  today: Day
): Result.Result<Day | undefined, ValidationError> => {
  const [from, to] = [date_from ?? date_to, date_to ?? date_from]
  if (from === undefined || to === undefined) return Result.succeed(undefined)
  if (from > today) return Result.fail(invalidField(date_from ? "date_from" : "date_to", "must not be in the future"))
  return to < from || weekOf(from) !== weekOf(to)
    ? Result.fail(
        invalidField("date_to", "must be in the week of date_from and not before it: a report covers one week")
      )
    : Result.succeed(weekOf(from))
}

export const distinctWorkbooks = <Workbook extends Pick<PortalWorkbook, "fingerprint">>(
  workbooks: ReadonlyArray<Workbook>
): Array<Workbook> => Arr.dedupeWith(workbooks, (left, right) => left.fingerprint === right.fingerprint)

/** Workbooks with one id are one report, and so are those of one week with none. A copy of a workbook counts once. */
export const reportsOfFile = (
  found: ReadonlyArray<PortalWorkbook>,
  requested: { readonly reportId: string | undefined; readonly week: Day | undefined }
): Result.Result<Array<FileReport>, WeekUnknown | InvalidReportFile> => {
  const workbooks = distinctWorkbooks(found)
  const ids = Arr.dedupe(workbooks.flatMap((workbook) => idInNames(workbook) ?? []))
  if (requested.reportId !== undefined && ids.length > 1) {
    const detail = `The archive holds the reports ${ids.join(", ")}, so one report_id cannot name it. Leave that out.`
    return Result.fail(new InvalidReportFile({ detail }))
  }
  const weeks = Arr.dedupe(workbooks.flatMap((workbook) => weekOfCharges([workbook]) ?? []))
  if (requested.week !== undefined && ids.length > 1 && weeks.length > 1) {
    const detail = "The archive holds reports of several weeks. Leave out the dates, or send one week at a time."
    return Result.fail(new InvalidReportFile({ detail }))
  }

  const idOf = (workbook: PortalWorkbook): string | undefined => requested.reportId ?? idInNames(workbook)
  const weekFor = (parts: ReadonlyArray<PortalWorkbook>): Day | undefined =>
    requested.week ??
    weekOfCharges(parts) ??
    (weeks.length === 1 && parts.every((part) => !idOf(part)) ? weeks[0] : undefined)
  const groups = Arr.groupBy(workbooks, (workbook) => `report ${idOf(workbook) ?? weekFor([workbook])}`)
  return Result.all(
    Arr.dedupeWith(Object.values(groups), (left, right) => fingerprintOf(left) === fingerprintOf(right)).map(
      (parts) => {
        const week = weekFor(parts)
        const detail = `«${parts[0].names[0]}» has no storage or logistics line to tell its week by, and sales can be weeks older than their report. Send it with date_from, any day of the report's week.`
        return week === undefined
          ? Result.fail(new WeekUnknown({ detail }))
          : Result.succeed({ reportId: idOf(parts[0]) ?? null, week, workbooks: parts })
      }
    )
  )
}
