import { Array as Arr, Effect, Result, Stream } from "effect"
import { fileTooLarge, type ReadFailure } from "../../../domain/read-failure.ts"
import { distinctWorkbooks } from "../../../domain/wb/portal/file-reports.ts"
import {
  InvalidReportFile,
  MAX_REPORT_FILE_BYTES,
  NotAWbReport,
  type PortalContent
} from "../../../domain/wb/portal/report-file.ts"
import { sniffFileKind } from "../../file-kind.ts"
import { MAX_UNPACKED_BYTES } from "../../spreadsheet/limits.ts"
import { cellText } from "../../spreadsheet/sheet.ts"
import { isXlsx, type StreamedSheet, streamSheets } from "../../spreadsheet/streamed-xlsx.ts"
import { passwordProtected, withAdvice } from "../../spreadsheet/unsupported.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import { isZip, type ZipEntry, zipEntries } from "../../spreadsheet/zip-archive.ts"
import { readList } from "./list.ts"
import { type KeepLines, readSheet } from "./sheet.ts"

export type PortalFailure = NotAWbReport | InvalidReportFile | ReadFailure

const WHERE_TO_GET = "In the seller portal, open the weekly report's details and download them as Excel."
/** Real reports unpack to some 15 times their size. */
const MAX_COMPRESSION = 40
const MAX_ARCHIVED_FILES = 500
/** Several downloads packed together are an archive of archives. */
const MAX_NESTING = 2

const PART_OF_DOCUMENT = /^(?:xl\/|word\/|ppt\/|mimetype$|content\.xml$)/iu
const TABLE_OR_ARCHIVE = /(?:^|\/)(?!\.|~\$)[^/]*\.(?:xls[xmb]?|ods|csv|zip)$/iu

const invalid = (detail: string): InvalidReportFile => new InvalidReportFile({ detail })

const notAReport = (bytes: Uint8Array): Effect.Effect<never, NotAWbReport> =>
  Effect.flatMap(sniffFileKind(bytes), (kind) => {
    const detail =
      kind === "trial_balance"
        ? "This is a trial balance (ОСВ), not a Wildberries report. Upload it with the legal entity's files (POST /files)."
        : `No sheet has the header of a detailed Wildberries report, with «Обоснование для оплаты» and the amounts. ${WHERE_TO_GET}`
    return new NotAWbReport({ detail })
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
    return yield* invalid(
      "Several sheets hold report lines, and one may be an extract of another. Leave only the report's own sheet."
    )
  }
  if (report !== undefined) return report
  if (results.length === 0) {
    const list = (yield* Effect.forEach(sheets, readList)).find((found) => found !== undefined)
    return list ?? (yield* notAReport(bytes))
  }
  return yield* invalid(
    results.find(Result.isFailure)?.failure ?? `The report has a header and no lines. ${WHERE_TO_GET}`
  )
})

/** Says which of an archive's files is at fault. */
const blame =
  (name: string) =>
  (failure: PortalFailure): PortalFailure => {
    if (failure._tag === "NotAWbReport") return new NotAWbReport({ detail: `«${name}»: ${failure.detail}` })
    if (failure._tag === "InvalidReportFile") return invalid(`«${name}»: ${failure.detail}`)
    return failure.code === "FILE_TOO_LARGE"
      ? failure
      : invalid(`«${name}»: ${withAdvice(failure, WHERE_TO_GET).message}`)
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
      if (left.bytes < 0) return yield* fileTooLarge("The file unpacks to far more than a report of its size does.")
      if (entries.some(({ isEncrypted }) => isEncrypted)) return yield* passwordProtected()
      if (!isZip(bytes) || entries.some(({ path }) => PART_OF_DOCUMENT.test(path))) {
        return [{ names, ...(yield* readReport(bytes, entries, keep)) }]
      }

      const files = entries.filter(({ path }) => TABLE_OR_ARCHIVE.test(path))
      if (files.length === 0)
        return yield* new NotAWbReport({ detail: `The archive holds no workbook. ${WHERE_TO_GET}` })
      if (names.length > MAX_NESTING) return yield* invalid("The archives are nested too deep. Unpack them.")
      if ((left.files -= files.length) < 0)
        return yield* fileTooLarge(`The archive holds more than ${MAX_ARCHIVED_FILES} files.`)
      if (files.some(({ size }) => size > MAX_REPORT_FILE_BYTES))
        return yield* fileTooLarge("A file in the archive is larger than 200 MB.")
      const found = yield* Effect.forEach(files, ({ path, read }) => {
        const name = cellText(path).slice(-255)
        return Effect.mapError(
          Effect.flatMap(read(), (content) => open(content, [name, ...names])),
          blame(name)
        )
      })
      return found.flat()
    })

    return Effect.catchTag(open(file, [fileName]), "ReadFailure", (failure) => withAdvice(failure, WHERE_TO_GET))
  })
