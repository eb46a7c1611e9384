import { Array as Arr, Effect, Result, Stream } from "effect"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { explainedFailure, fileTooLarge, type ReadFailure, withAdvice } from "../../../domain/read-failure.ts"
import { distinctWorkbooks } from "../../../domain/wb/portal/file-reports.ts"
import {
  invalidReportFile,
  InvalidReportFile,
  MAX_REPORT_FILE_BYTES,
  NotAWbReport,
  type PortalContent
} from "../../../domain/wb/portal/report-file.ts"
import { sniffFileKind } from "../../file-kind.ts"
import { MAX_UNPACKED_BYTES } from "../../spreadsheet/limits.ts"
import { cellText } from "../../spreadsheet/sheet.ts"
import { isXlsx, type StreamedSheet, streamSheets } from "../../spreadsheet/streamed-xlsx.ts"
import { passwordProtected } from "../../spreadsheet/unsupported.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import { isZip, type ZipEntry, zipEntries } from "../../spreadsheet/zip-archive.ts"
import { readList } from "./list.ts"
import { type KeepLines, readSheet } from "./sheet.ts"

export type PortalFailure = NotAWbReport | InvalidReportFile | ReadFailure

const advice = message("ADVICE_DOWNLOAD_REPORT")
/** Real reports unpack to some 15 times their size. */
const MAX_COMPRESSION = 40
const MAX_ARCHIVED_FILES = 500
/** Several downloads packed together are an archive of archives. */
const MAX_NESTING = 2

const PART_OF_DOCUMENT = /^(?:xl\/|word\/|ppt\/|mimetype$|content\.xml$)/iu
const TABLE_OR_ARCHIVE = /(?:^|\/)(?!\.|~\$)[^/]*\.(?:xls[xmb]?|ods|csv|zip)$/iu

const notAReport = (bytes: Uint8Array): Effect.Effect<never, NotAWbReport> =>
  Effect.flatMap(sniffFileKind(bytes), (kind) => {
    const explanation = kind === "trial_balance" ? message("PORTAL_IS_OSV") : message("PORTAL_NO_HEADER", { advice })
    return new NotAWbReport(explained(explanation))
  })

const wholeSheets = (bytes: Uint8Array): Effect.Effect<ReadonlyArray<StreamedSheet>, ReadFailure> =>
  Effect.map(readWorkbook(bytes), (sheets) =>
    sheets.map(({ rows }) => ({ rows: Stream.fromArray(rows), dayOffset: 0 }))
  )

const readReport = Effect.fnUntraced(function* (bytes: Uint8Array, entries: ReadonlyArray<ZipEntry>, keep: KeepLines) {
  const sheets = yield* isXlsx(entries) ? streamSheets(entries) : wholeSheets(bytes)
  const results = (yield* Effect.forEach(sheets, (sheet) => readSheet(sheet, keep))).filter(
    (result) => result !== undefined
  )
  const filled = Arr.getSuccesses(results).filter(({ lines }) => lines > 0)
  const [report, other] = distinctWorkbooks(filled)
  if (other !== undefined) {
    return yield* invalidReportFile(message("PORTAL_SEVERAL_SHEETS"))
  }
  if (report !== undefined) return report
  if (results.length === 0) {
    const list = (yield* Effect.forEach(sheets, readList)).find((found) => found !== undefined)
    return list ?? (yield* notAReport(bytes))
  }
  return yield* invalidReportFile(results.find(Result.isFailure)?.failure ?? message("PORTAL_NO_LINES", { advice }))
})

/** Says which of an archive's files is at fault. */
const blame =
  (file: string) =>
  (failure: PortalFailure): PortalFailure => {
    if (failure._tag === "ReadFailure" && failure.code === "FILE_TOO_LARGE") return failure
    const { detail, explanation: fault } =
      failure._tag === "ReadFailure" ? explainedFailure(withAdvice(failure, advice)) : failure
    const cause = {
      detail: `«${file}»: ${detail}`,
      ...(fault && { explanation: message("ARCHIVE_BAD_FILE", { file, fault }) })
    }
    return failure._tag === "NotAWbReport" ? new NotAWbReport(cause) : new InvalidReportFile(cause)
  }

/**
 * The workbooks of portal reports and lists of reports: one file, or a zip of them. An xlsx is streamed. Any other container was saved again
 * by hand, and is opened whole within the smaller limits of `readWorkbook`.
 */
export const readPortalFile = (
  file: Uint8Array,
  fileName: string,
  keep: KeepLines
): Effect.Effect<ReadonlyArray<PortalContent>, PortalFailure> =>
  Effect.suspend(() => {
    const left = { bytes: MAX_UNPACKED_BYTES + MAX_COMPRESSION * file.length, files: MAX_ARCHIVED_FILES }

    const open = Effect.fnUntraced(function* (
      bytes: Uint8Array,
      names: ReadonlyArray<string>
    ): Effect.fn.Return<ReadonlyArray<PortalContent>, PortalFailure> {
      const entries = isZip(bytes) ? yield* zipEntries(bytes) : []
      left.bytes -= entries.reduce((total, { size }) => total + size, 0)
      if (left.bytes < 0) return yield* fileTooLarge(message("ARCHIVE_UNPACKS_TOO_LARGE"))
      if (entries.some(({ isEncrypted }) => isEncrypted)) return yield* passwordProtected()
      if (!isZip(bytes) || entries.some(({ path }) => PART_OF_DOCUMENT.test(path))) {
        return [{ names, ...(yield* readReport(bytes, entries, keep)) }]
      }

      const files = entries.filter(({ path }) => TABLE_OR_ARCHIVE.test(path))
      if (files.length === 0) return yield* new NotAWbReport(explained(message("ARCHIVE_NO_WORKBOOK", { advice })))
      if (names.length > MAX_NESTING) return yield* invalidReportFile(message("ARCHIVE_TOO_DEEP"))
      if ((left.files -= files.length) < 0)
        return yield* fileTooLarge(message("ARCHIVE_OVER_FILES", { limit: MAX_ARCHIVED_FILES }))
      if (files.some(({ size }) => size > MAX_REPORT_FILE_BYTES))
        return yield* fileTooLarge(
          message("ARCHIVE_FILE_OVER_MEGABYTES", { limit: MAX_REPORT_FILE_BYTES / 1024 / 1024 })
        )
      const found = yield* Effect.forEach(files, ({ path, read }) => {
        const name = cellText(path).slice(-255).toWellFormed()
        return Effect.mapError(
          Effect.flatMap(read(), (content) => open(content, [name, ...names])),
          blame(name)
        )
      })
      return found.flat()
    })

    return Effect.catchTag(open(file, [fileName]), "ReadFailure", (failure) => withAdvice(failure, advice))
  })
