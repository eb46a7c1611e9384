import { hash } from "node:crypto"
import { Effect, Result, Stream } from "effect"
import { InvalidReportFile, type PortalLine, type PortalWorkbook } from "../../domain/profit/report-file.ts"
import type { ReadFailure } from "../../domain/read-failure.ts"
import type { Row } from "../spreadsheet/sheet.ts"
import type { StreamedSheet } from "../spreadsheet/streamed-xlsx.ts"
import { amountFields, type Columns, readHeader, requiredFields } from "./columns.ts"
import { lineReader } from "./lines.ts"

/** Puts a batch of lines aside, and gives the name under which it can be had again. */
export type KeepLines = (lines: ReadonlyArray<PortalLine>) => Effect.Effect<string>

export type SheetReport = Omit<PortalWorkbook, "names">

const ROWS_IN_A_BATCH = 1000
const MAX_ROWS_ABOVE_HEADER = 100

/** Of what survives saving the file again: not the spelling of an amount, the letter case or the names. */
const hashOf = (line: PortalLine): bigint => {
  const amounts = amountFields.map((field) => Number(line[field]))
  const identity = [line.saleDay, line.nmId, line.srid, line.docTypeName, line.sellerOperName, line.quantity, amounts]
  return BigInt(`0x${hash("sha256", identity.join("\t").toLowerCase()).slice(0, 32)}`)
}

const isWeeklyCharge = (line: PortalLine): boolean =>
  /^(?:логистика|хранение)/iu.test(line.sellerOperName) ||
  Number(line.paidStorage) !== 0 ||
  Number(line.deliveryService) !== 0

const findHeader = ({ rows }: StreamedSheet) =>
  Effect.map(Stream.runCollect(Stream.take(rows, MAX_ROWS_ABOVE_HEADER)), (top) =>
    top.map((row, index) => ({ index, columns: readHeader(row) })).find(({ columns }) => columns !== undefined)
  )

/** Text has no end mark, so a cut shows only as a last line that stops before a column which all others fill. */
const cutDetector = (columns: Columns) => {
  const lastColumn = Math.max(...requiredFields.map((field) => columns.get(field) ?? 0))
  const operation = columns.get("sellerOperName") ?? 0
  let [full, short] = [0, 0]
  let last: Row | undefined
  return {
    see: (row: Row): void => {
      if (row.cells[operation] === undefined) return
      last = row
      if (row.cells.length > lastColumn) full++
      else short++
    },
    cutRow: (): Row | undefined =>
      full >= 10 && short === 1 && last && last.cells.length <= lastColumn ? last : undefined
  }
}

/** Undefined for a sheet with no report's header; a failure in the result for one whose header will not do. */
export const readSheet = Effect.fnUntraced(function* (
  sheet: StreamedSheet,
  keep: KeepLines
): Effect.fn.Return<Result.Result<SheetReport, string> | undefined, InvalidReportFile | ReadFailure> {
  const header = yield* findHeader(sheet)
  if (header?.columns === undefined) return undefined
  if (Result.isFailure(header.columns)) return Result.fail(header.columns.failure)

  const readLines = lineReader(header.columns.success, sheet.dayOffset)
  const cut = cutDetector(header.columns.success)
  const report = { lines: 0, fingerprint: 0n, lastChargeDay: "", batches: new Array<string>() }
  const addRows = Effect.fnUntraced(function* (rows: ReadonlyArray<Row>) {
    const lines = yield* Effect.mapError(
      Effect.fromResult(readLines(rows)),
      (detail) => new InvalidReportFile({ detail })
    )
    rows.forEach(cut.see)
    for (const line of lines) {
      report.fingerprint += hashOf(line)
      if (line.saleDay > report.lastChargeDay && isWeeklyCharge(line)) report.lastChargeDay = line.saleDay
    }
    report.lines += lines.length
    if (lines.length > 0) report.batches.push(yield* keep(lines))
  })
  yield* sheet.rows.pipe(Stream.drop(header.index + 1), Stream.grouped(ROWS_IN_A_BATCH), Stream.runForEach(addRows))

  const cutRow = cut.cutRow()
  if (cutRow === undefined) return Result.succeed(report)
  return yield* new InvalidReportFile({ detail: `The file is cut off in row ${cutRow.number}. Save it again.` })
})
