import { Result } from "effect"
import { datesOfWeek, isCovered, overlap, sameDates, weekOf, weekWithinMonth } from "../../calendar.ts"
import { message } from "../../language/message.ts"
import { sum } from "../../money.ts"
import type { FileOutcome } from "../imports/import.ts"
import { rivalry } from "../reports/counting.ts"
import type { Listing } from "../reports/reconciliation.ts"
import { MAIN_REPORT } from "../reports/report.ts"
import {
  type Candidate,
  DatedBy,
  isIssuedAfter,
  likelyType,
  sameNumber,
  sameTotals,
  type StoredReport
} from "../reports/stored-report.ts"
import { type FileReport, fingerprintOf, type ReportDates, severalWeeks, workbookFingerprints } from "./file-reports.ts"
import {
  type PortalWorkbook,
  ReportDiffers,
  type ReportFileOptions,
  type SeveralWeeks,
  WeekHasReport,
  WeekUnknown
} from "./report-file.ts"

/** A file's report with all that the account's lists and other reports add to it. */
export interface IncomingReport extends Candidate, ReportDates {
  readonly workbooks: ReadonlyArray<PortalWorkbook>
}

export type Decision = { readonly upload: IncomingReport; readonly outcome: FileOutcome["code"] } & (
  | { readonly action: "store"; readonly replaces: ReadonlyArray<StoredReport>; readonly isAdded: boolean }
  /** Its lines join a stored report as another part. */
  | { readonly action: "extend"; readonly stored: StoredReport }
  /** Its lines are there already, and it can only tell more about them. */
  | ({ readonly action: "describe"; readonly stored: StoredReport; readonly isAdded: boolean } & Pick<
      StoredReport,
      "report_id" | "report_type"
    >)
  | { readonly action: "skip" }
)

export type Question = WeekUnknown | WeekHasReport | ReportDiffers | SeveralWeeks

export interface AccountReports {
  readonly reports: ReadonlyArray<StoredReport>
  readonly listings: ReadonlyArray<Listing>
  /** The ids of stored files that have one of this report's sales. */
  readonly sharingSales: ReadonlyArray<string>
  /** The ids of reports that the same archive has brought, which it never replaces. */
  readonly fromThisFile: ReadonlyArray<string>
}

type Mode = ReportFileOptions["mode"]

const includesAll = (whole: ReadonlyArray<string>, part: ReadonlyArray<string>): boolean =>
  part.every((fingerprint) => whole.includes(fingerprint))

const isListed = (report: Candidate, { listings }: AccountReports): boolean =>
  listings.some((listing) => sameNumber(listing, report))

const datesIn = ({ date_from, date_to, dated_by }: ReportDates): ReportDates => ({ date_from, date_to, dated_by })

const describe = (
  report: FileReport,
  { reports, listings }: AccountReports
): Result.Result<IncomingReport, WeekUnknown> => {
  const { workbooks, report_id, is_daily } = report
  const namesakes = reports.filter((other) => sameNumber(other, report))
  const official = [...listings, ...namesakes].find((other) => sameNumber(other, report) && other.source === "api")
  const told = official ?? listings.find((listing) => sameNumber(listing, report))
  const dates: ReportDates | undefined = told ? { ...told, dated_by: "wildberries" } : (report.dates ?? namesakes[0])
  if (dates === undefined) {
    const detail = `«${workbooks[0].names[0]}» has no storage or logistics line to tell its week by, and sales can be weeks older than their report. Send it with date_from, any day of the report's week.`
    const explanation = message("PORTAL_WEEK_UNKNOWN", { file: workbooks[0].names[0] ?? "" })
    return Result.fail(new WeekUnknown({ detail, explanation }))
  }
  const total = (name: keyof PortalWorkbook["totals"]) => sum(workbooks.map(({ totals }) => totals[name]))
  return Result.succeed({
    ...datesIn(dates),
    source: "file",
    report_id,
    report_type: told?.report_type ?? report.report_type ?? namesakes[0]?.report_type ?? null,
    currency: told?.currency ?? null,
    is_daily,
    is_open: false,
    has_storage: !total("storage").isZero(),
    sales: total("sales").toFixed(),
    payout: total("payout").toFixed(),
    workbooks
  })
}

/** The dates of a report that gets another part. */
const joinDates = (stored: StoredReport, part: IncomingReport): Result.Result<ReportDates, SeveralWeeks> => {
  const lead = DatedBy.literals.indexOf(part.dated_by) - DatedBy.literals.indexOf(stored.dated_by)
  if (lead !== 0 || sameDates(stored, part)) return Result.succeed(datesIn(lead > 0 ? part : stored))
  if (part.dated_by === "guess" || part.dated_by === "week")
    return Result.succeed(datesIn(part.date_to > stored.date_to ? part : stored))
  if (part.dated_by !== "storage") return Result.succeed(datesIn(part))
  const weeks = [weekOf(stored.date_from), weekOf(part.date_from)].sort()
  return weeks[0] === weeks[1]
    ? Result.succeed({ ...datesOfWeek(part.date_from), dated_by: "storage" })
    : Result.fail(severalWeeks(part.workbooks[0]?.names[0], weeks))
}

const isSound = ({ is_open, reconciliation }: StoredReport): boolean => !is_open && reconciliation !== "mismatched"

const isBroughtByApi = (upload: IncomingReport, reports: ReadonlyArray<StoredReport>): boolean => {
  const api = reports.filter(
    (other) => other.source === "api" && isSound(other) && (upload.is_daily || !other.is_daily)
  )
  if (upload.report_id !== null) return api.some((other) => sameNumber(other, upload) && sameTotals(other, upload))
  const isItsCopy = (other: StoredReport): boolean =>
    sameTotals(other, upload) && (overlap(other, upload) || upload.dated_by === "guess")
  const ofItsType = api.filter(({ report_type }) => report_type === (upload.report_type ?? MAIN_REPORT))
  return isCovered(upload, ofItsType) || api.some(isItsCopy)
}

/** Without storage, a file's lines can all be older than its week, and in a split week it may be either half. */
const hasSureDates = ({ dated_by, date_from }: ReportDates): boolean =>
  dated_by === "week" ? sameDates(weekWithinMonth(date_from), datesOfWeek(date_from)) : dated_by !== "guess"

const differs = (report_id: string): ReportDiffers =>
  new ReportDiffers({
    report_id,
    explanation: message("PORTAL_REPORT_DIFFERS", { number: report_id }),
    detail: `The report ${report_id} is already here, with other lines. Send mode=add if this file is another part of it, or mode=replace if it is the corrected report.`
  })

const weekHasReport = ({ date_from, date_to }: IncomingReport): WeekHasReport =>
  new WeekHasReport({
    explanation: message("PORTAL_WEEK_HAS_REPORT", { date_from, date_to }),
    detail: `The days ${date_from} to ${date_to} already have a report, which this file may repeat. Send mode=add to count both, or mode=replace if it takes that one's place. For a report of another type, report_type is enough.`
  })

/** For a file whose number and lines are both new to the account. */
const decideAmongOthers = (
  upload: IncomingReport,
  mode: Mode,
  others: ReadonlyArray<StoredReport>,
  account: AccountReports
): Result.Result<{ readonly replaces: ReadonlyArray<StoredReport> } | "superseded", WeekHasReport> => {
  const all = [...others, upload]
  const { sharingSales, fromThisFile } = account
  const isUnlisted = !isListed(upload, account)
  const near = others.filter((other) => overlap(other, upload) && (other.source === "file" || isSound(other)))
  const isRival = (other: StoredReport): boolean => rivalry(upload, other, all) !== "none"
  if (upload.is_daily && near.some((other) => !other.is_daily && other.is_counted && isRival(other))) {
    return Result.succeed("superseded")
  }

  const peers = near.filter((other) => other.is_daily === upload.is_daily)
  const mayBeOfOneType = (other: StoredReport): boolean => {
    const [own, its] = [upload.report_type ?? (upload.has_storage ? MAIN_REPORT : null), likelyType(other, others)]
    return own === null || its === null || own === its
  }
  const replaceable = (other: StoredReport): boolean => other.source === "file" && !fromThisFile.includes(other.id)
  if (mode === "add") return Result.succeed({ replaces: [] })
  const isItsTwin = (other: StoredReport): boolean => isRival(other) || sharingSales.includes(other.id)
  if (mode === "replace") {
    const mayBeMeant = (other: StoredReport): boolean =>
      upload.report_type === null ? mayBeOfOneType(other) : likelyType(other, all) === null
    // With neither a number nor a type, it takes the place of all the files that have none either.
    const isNameless = ({ report_id, report_type }: Candidate): boolean => report_id === null && report_type === null
    const isMeant = peers.some(isItsTwin) ? isItsTwin : mayBeMeant
    const meant = peers.filter((other) => isMeant(other) || (isNameless(upload) && isNameless(other)))
    return Result.succeed({ replaces: meant.filter(replaceable) })
  }

  const mayRepeat = (other: StoredReport): boolean =>
    isItsTwin(other) || (upload.report_id === null && other.source === "file" && mayBeOfOneType(other))
  const rivals = peers.filter(
    (other) => other.is_counted && mayRepeat(other) && (isUnlisted || !isListed(other, account))
  )
  if (isUnlisted && rivals.some((other) => isListed(other, account) && isIssuedAfter(other, upload))) {
    return Result.succeed("superseded")
  }
  const hasKnownSales = upload.workbooks.some(({ firstSales }) => firstSales.length > 0)
  const looksLikeReissueOf = (other: StoredReport): boolean => {
    if (sharingSales.includes(other.id)) return true
    if (upload.has_storage !== other.has_storage || !hasSureDates(upload) || !hasSureDates(other)) return false
    return upload.has_storage || !hasKnownSales || other.source === "api"
  }
  const isSuccessorOf = (other: StoredReport): boolean =>
    upload.report_id !== null &&
    upload.report_type !== null &&
    !isIssuedAfter(other, upload) &&
    looksLikeReissueOf(other)
  if (isUnlisted && !rivals.every(isSuccessorOf)) return Result.fail(weekHasReport(upload))
  // Those of a known type give way when the week is counted, once this one has proved sound.
  const untyped = rivals.filter((other) => !isRival(other) && sharingSales.includes(other.id))
  return Result.succeed({ replaces: untyped.filter((other) => replaceable(other) && isCovered(other, [upload])) })
}

/** A day's main report and its buy-outs can share a name, and then the second is kept with no number. */
const withOwnNumber = (report: FileReport, stored: ReadonlyArray<StoredReport>): FileReport => {
  const type = stored.find((other) => sameNumber(other, report))?.report_type ?? null
  const isOtherType = type !== null && report.report_type !== null && type !== report.report_type
  return report.is_daily && isOtherType ? { ...report, report_id: null } : report
}

/** Whether the request knows better than what a stored file's own lines told. */
const correctsDates = (upload: IncomingReport, stored: StoredReport): boolean => {
  if (sameDates(upload, stored) || stored.dated_by === "wildberries") return false
  return upload.dated_by === "request" || (upload.dated_by === "week" && ["guess", "week"].includes(stored.dated_by))
}

/** Makes a report count once, however it came, and asks where only the user can know. */
export const decideOnReport = (
  report: FileReport,
  mode: Mode,
  account: AccountReports
): Result.Result<Decision, Question> =>
  Result.gen(function* () {
    const files = account.reports.filter(({ source }) => source === "file")
    const parts = workbookFingerprints(report.workbooks)
    const isSame = (file: StoredReport): boolean => file.fingerprint === fingerprintOf(report.workbooks)
    const sameLines = files.find(
      (file) => (report.is_daily || !file.is_daily) && (isSame(file) || includesAll(file.workbook_fingerprints, parts))
    )
    const upload = yield* describe(
      { ...withOwnNumber(report, account.reports), dates: report.dates ?? sameLines },
      account
    )
    const namesake = files.find((file) => sameNumber(file, upload))

    const repeat = (stored: StoredReport): Decision => {
      // A reissue with the very same lines takes the number that the list now has.
      const isRenumbered = isListed(upload, account) && !isListed(stored, account)
      const takesNumber = isSame(stored) && namesake === undefined && (stored.report_id === null || isRenumbered)
      return {
        action: "describe",
        upload: { ...upload, ...datesIn(stored) },
        stored,
        report_id: takesNumber ? upload.report_id : stored.report_id,
        report_type: (isSame(stored) ? report.report_type : null) ?? stored.report_type,
        isAdded: mode === "add",
        outcome: "repeat"
      }
    }
    const isMoved = sameLines !== undefined && isSame(sameLines) && correctsDates(upload, sameLines)
    if (sameLines !== undefined && mode !== "replace" && !isMoved) return repeat(sameLines)
    if (isBroughtByApi(upload, account.reports)) return { action: "skip", upload, outcome: "api_has_it" } as const

    // An archive may bring again what was uploaded on its own before, and two archives may share a workbook.
    const contained = files.filter(
      (file) => file === sameLines || isSame(file) || includesAll(parts, file.workbook_fingerprints)
    )
    const newLines = (replaces: ReadonlyArray<StoredReport>): IncomingReport => {
      const held = files.flatMap((file) => (replaces.includes(file) ? [] : file.workbook_fingerprints))
      return { ...upload, workbooks: upload.workbooks.filter((workbook) => !held.includes(fingerprintOf([workbook]))) }
    }
    const store = (chosen: ReadonlyArray<StoredReport>): Decision => {
      const replaces = [...new Set([...chosen, ...contained])]
      const [only, second] = replaces
      const isAsStored = (file: StoredReport): boolean =>
        isSame(file) && sameDates(file, upload) && file.is_daily === upload.is_daily && !file.has_unread_amounts
      if (only !== undefined && second === undefined && isAsStored(only)) return repeat(only)
      const fresh = newLines(replaces)
      if (fresh.workbooks.length === 0) return { action: "skip", upload, outcome: "repeat" }
      const isBesideOwn = mode === "replace" && account.fromThisFile.length > 0
      const outcome = replaces.length > 0 ? "replaced" : "added"
      return { action: "store", upload: fresh, replaces, isAdded: mode === "add" || isBesideOwn, outcome }
    }

    if (namesake !== undefined && contained.includes(namesake) && !isMoved) return store([])
    const hasApiCopy = account.reports.some(
      (other) => other.source === "api" && sameNumber(other, upload) && isSound(other)
    )
    if (upload.report_id !== null && (namesake !== undefined || hasApiCopy) && !isMoved) {
      if (mode === undefined) return yield* Result.fail(differs(upload.report_id))
      if (mode === "replace") return store(namesake ? [namesake] : [])
      // The API gives a report with all its parts.
      if (namesake === undefined) return { action: "skip", upload, outcome: "api_has_it" } as const
      const part = {
        ...newLines([]),
        ...(yield* joinDates(namesake, upload)),
        report_type: namesake.report_type ?? upload.report_type
      }
      return { action: "extend", upload: part, stored: namesake, outcome: "part_added" } as const
    }

    const others = account.reports.filter((other) => !contained.includes(other) && !sameNumber(other, upload))
    const place = yield* decideAmongOthers(upload, mode, others, account)
    return place === "superseded" ? ({ action: "skip", upload, outcome: place } as const) : store(place.replaces)
  })
