import { Array as Arr, Order, Result, Schema } from "effect"
import { type Dates, datesOfWeek, Day, isCovered, overlap, weekOf, weekWithinMonth } from "../../calendar.ts"
import { invalidField, type ValidationError } from "../../errors.ts"
import { message } from "../../language/message.ts"
import { explained } from "../../problem.ts"
import type { DatedBy } from "../reports/stored-report.ts"
import { isWbId } from "../wire.ts"
import {
  invalidReportFile,
  InvalidReportFile,
  type PortalWorkbook,
  type ReportFileOptions,
  SeveralWeeks
} from "./report-file.ts"

export interface ReportDates extends Dates {
  readonly dated_by: DatedBy
}

/** One report of an uploaded file. The portal splits a large one into several workbooks. */
export interface FileReport {
  readonly report_id: string | null
  readonly report_type: number | null
  readonly is_daily: boolean
  /** As far as the file and the request tell them. */
  readonly dates: ReportDates | undefined
  readonly workbooks: Arr.NonEmptyReadonlyArray<PortalWorkbook>
}

type Workbooks = ReadonlyArray<PortalWorkbook>

export const fingerprintOf = (workbooks: Workbooks): string =>
  workbooks.reduce((total, { fingerprint }) => total + fingerprint, 0n).toString(16)

export const workbookFingerprints = (workbooks: Workbooks): Array<string> =>
  workbooks.map((workbook) => fingerprintOf([workbook]))

// Archivers that do not mark their encoding turn № into one of the other two. «Отчёт №2» is someone's own numbering.
const NUMBER_IN_NAME = /(?:№|ⁿ|Γäû)\s*(\d{6,}|\d+(?=_))/u

export const idInNames = ({ names }: Pick<PortalWorkbook, "names">): string | undefined =>
  names.map((name) => NUMBER_IN_NAME.exec(name)?.[1]).find((id) => id !== undefined && id !== "0" && isWbId(id))

const DAILY_NUMBER = /^\d{4,}(20\d\d)(\d\d)(\d\d)$/u

/** A daily report's number is the seller's, followed by its day. */
export const dayInNumber = (reportId: string | undefined): Day | undefined => {
  const day = DAILY_NUMBER.exec(reportId ?? "")
    ?.slice(1)
    .join("-")
  return Schema.is(Day)(day) ? day : undefined
}

const isDaily = (workbook: PortalWorkbook): boolean => {
  const word = workbook.names.map((name) => /еже(дневн|недельн)/iu.exec(name)?.[1]).find((found) => found !== undefined)
  return word === undefined ? dayInNumber(idInNames(workbook)) !== undefined : word.toLowerCase() === "дневн"
}

const storageDaysOf = (workbooks: Workbooks): Array<Day> => workbooks.flatMap(({ storageDays }) => storageDays).sort()

/** Logistics and other charges can be weeks older than their report, so without storage its latest line tells its week. */
const lastDayOfCharges = (workbooks: Workbooks): Day | undefined =>
  storageDaysOf(workbooks).at(-1) ??
  workbooks
    .flatMap(({ lastDay }) => lastDay || [])
    .sort()
    .at(-1)

export const weekOfCharges = (workbooks: Workbooks): Day | undefined => {
  const day = lastDayOfCharges(workbooks)
  return day && weekOf(day)
}

export const severalWeeks = (name: string | undefined, weeks: ReadonlyArray<Day>): SeveralWeeks =>
  new SeveralWeeks({ weeks, ...explained(message("PORTAL_SEVERAL_WEEKS", { file: name ?? "", weeks })) })

export const checkRequestedDates = (
  { date_from, date_to }: ReportFileOptions,
  today: Day
): Result.Result<void, ValidationError> => {
  const [from, to] = [date_from ?? date_to, date_to ?? date_from]
  if (from === undefined || to === undefined) return Result.void
  if (from > today) return Result.fail(invalidField(date_from ? "date_from" : "date_to", message("DAY_IN_FUTURE")))
  return to < from || weekOf(from) !== weekOf(to)
    ? Result.fail(invalidField("date_to", message("REPORT_NOT_ONE_WEEK")))
    : Result.void
}

const weeklyDates = (parts: Workbooks, day: Day, dated_by: DatedBy): ReportDates => {
  const stored = storageDaysOf(parts).filter((other) => weekOf(other) === weekOf(day))
  const [first, last] = [stored[0], stored.at(-1)]
  if (first === undefined || last === undefined) return { ...datesOfWeek(day), dated_by }
  const side = weekWithinMonth(first)
  const isOnOneSide = isCovered({ date_from: first, date_to: last }, [side])
  return { ...(isOnOneSide ? side : datesOfWeek(day)), dated_by: "storage" }
}

const datesOf = (
  parts: FileReport["workbooks"],
  { date_from, date_to }: ReportFileOptions,
  fallback: Day | undefined
): ReportDates | undefined => {
  const named = isDaily(parts[0]) ? dayInNumber(idInNames(parts[0])) : undefined
  if (named !== undefined) return { date_from: named, date_to: named, dated_by: "wildberries" }
  if (date_from !== undefined && date_to !== undefined) return { date_from, date_to, dated_by: "request" }
  const day = date_from ?? date_to ?? lastDayOfCharges(parts) ?? fallback
  if (day === undefined) return undefined
  const dated_by = (date_from ?? date_to) === undefined ? "guess" : "week"
  return isDaily(parts[0]) ? { date_from: day, date_to: day, dated_by } : weeklyDates(parts, day, dated_by)
}

export const distinctWorkbooks = <Workbook extends Pick<PortalWorkbook, "fingerprint">>(
  workbooks: ReadonlyArray<Workbook>
): Array<Workbook> => Arr.dedupeWith(workbooks, (left, right) => left.fingerprint === right.fingerprint)

/** Two reports of the same days are most likely a main one and the buy-outs, so one stated type cannot be true of both. */
const withoutSharedType = (reports: ReadonlyArray<FileReport>): Array<FileReport> =>
  reports.map((report) => {
    const isBeside = ({ dates, is_daily }: FileReport): boolean =>
      is_daily === report.is_daily &&
      (dates === undefined || report.dates === undefined || overlap(dates, report.dates))
    return reports.filter(isBeside).length > 1 ? { ...report, report_type: null } : report
  })

/** Workbooks with one id are one report, and so are those of one week with none. A copy of a workbook counts once. */
export const reportsOfFile = (
  found: Workbooks,
  request: ReportFileOptions
): Result.Result<Array<FileReport>, SeveralWeeks | InvalidReportFile> => {
  // Of two copies, the one whose name has the report's number tells more.
  const workbooks = distinctWorkbooks([...found.filter(idInNames), ...found])
  const ids = Arr.dedupe(workbooks.flatMap((workbook) => idInNames(workbook) ?? []))
  if (request.report_id !== undefined && ids.length > 1) {
    const detail = `The archive holds the reports ${ids.join(", ")}, so one report_id cannot name it. Leave that out.`
    const explanation = message("ARCHIVE_SEVERAL_NUMBERS", { numbers: ids })
    return Result.fail(new InvalidReportFile({ detail, explanation }))
  }
  const requestedDay = request.date_from ?? request.date_to
  const weeks = Arr.dedupe(workbooks.flatMap((workbook) => weekOfCharges([workbook]) ?? []))
  if (requestedDay !== undefined && ids.length > 1 && weeks.length > 1) {
    return Result.fail(invalidReportFile(message("ARCHIVE_SEVERAL_WEEKS")))
  }

  const idOf = (workbook: PortalWorkbook): string | undefined => request.report_id ?? idInNames(workbook)
  const onlyWeek = weeks.length === 1 ? weeks[0] : undefined
  const groups = Arr.groupBy(
    workbooks,
    (workbook): string => `report ${idOf(workbook) ?? requestedDay ?? weekOfCharges([workbook]) ?? onlyWeek}`
  )
  // In the order of their issue, so that a reissue comes after the report that it replaces.
  const inOrder = Arr.sortWith(Object.values(groups), (parts) => BigInt(idOf(parts[0]) ?? 0), Order.BigInt)
  const reports = Result.all(
    Arr.dedupeWith(inOrder, (left, right) => fingerprintOf(left) === fingerprintOf(right)).map((parts) => {
      const storageWeeks = Arr.dedupe(storageDaysOf(parts).map(weekOf))
      if (storageWeeks.length > 1) return Result.fail(severalWeeks(parts[0].names[0], storageWeeks))
      const report_id = idOf(parts[0]) ?? null
      return Result.succeed<FileReport>({
        report_id,
        report_type: request.report_type === undefined ? null : Number(request.report_type),
        is_daily: isDaily(parts[0]),
        dates: datesOf(parts, request, report_id === null ? onlyWeek : undefined),
        workbooks: parts
      })
    })
  )
  return Result.map(reports, withoutSharedType)
}
