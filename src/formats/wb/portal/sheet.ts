import { Effect, Result, Stream } from "effect"
import { type Message, message } from "../../../domain/language/message.ts"
import type { ReadFailure } from "../../../domain/read-failure.ts"
import { lineFields } from "../../../domain/wb/line.ts"
import {
  type InvalidReportFile,
  invalidReportFile,
  type PortalLine,
  type PortalWorkbook
} from "../../../domain/wb/portal/report-file.ts"
import { parseAmount } from "../../spreadsheet/amount.ts"
import type { Row } from "../../spreadsheet/sheet.ts"
import type { StreamedSheet } from "../../spreadsheet/streamed-xlsx.ts"
import { type Columns, lacksColumns, type Layout, readHeader, requiredFields } from "./columns.ts"
import { LineDigest } from "./digest.ts"
import { lineReader } from "./lines.ts"

/** Puts a batch of lines aside, and gives the name under which it can be had again. */
export type KeepLines = (lines: ReadonlyArray<PortalLine>) => Effect.Effect<string>

export type SheetReport = Omit<PortalWorkbook, "names">

const ROWS_IN_A_BATCH = 1000
export const MAX_ROWS_ABOVE_HEADER = 100

const findHeader = ({ rows }: StreamedSheet) =>
  Effect.map(Stream.runCollect(Stream.take(rows, MAX_ROWS_ABOVE_HEADER)), (top) =>
    top.map((row, index) => ({ index, layout: readHeader(row) })).find(({ layout }) => layout !== undefined)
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

/** A column that every layout has may be missing only if as many unknown ones are filled with amounts, zeros too. */
const renamingDetector = ({ lacking, unknown }: Layout) => {
  const missing = lacking.filter((field) => requiredFields.includes(field))
  const numeric = new Set<number>()
  return {
    see: ({ cells }: Row): void => {
      if (numeric.size >= missing.length) return
      for (const column of unknown.values()) {
        if (cells[column] !== undefined && Result.isSuccess(parseAmount(cells[column], ","))) numeric.add(column)
      }
    },
    fault: (): Message | undefined => (numeric.size < missing.length ? lacksColumns(missing) : undefined)
  }
}

/** Undefined for a sheet with no report's header; a failure in the result for one whose header will not do. */
export const readSheet = Effect.fnUntraced(function* (
  sheet: StreamedSheet,
  keep: KeepLines
): Effect.fn.Return<Result.Result<SheetReport, Message> | undefined, InvalidReportFile | ReadFailure> {
  const header = yield* findHeader(sheet)
  if (header?.layout === undefined) return undefined
  if (Result.isFailure(header.layout)) return Result.fail(header.layout.failure)

  const layout = header.layout.success
  const readLines = lineReader(layout, sheet.dayOffset)
  const [cut, renaming] = [cutDetector(layout.columns), renamingDetector(layout)]
  const digest = new LineDigest()
  const batches: Array<string> = []
  const addRows = Effect.fnUntraced(function* (rows: ReadonlyArray<Row>) {
    const lines = yield* Effect.mapError(Effect.fromResult(readLines(rows)), invalidReportFile)
    rows.forEach(cut.see)
    rows.forEach(renaming.see)
    digest.add(lines)
    if (lines.length > 0) batches.push(yield* keep(lines))
  })
  yield* sheet.rows.pipe(Stream.drop(header.index + 1), Stream.grouped(ROWS_IN_A_BATCH), Stream.runForEach(addRows))

  const cutRow = cut.cutRow()
  if (cutRow !== undefined) {
    return yield* invalidReportFile(message("PORTAL_CUT_OFF", { row: cutRow.number }))
  }
  const fault = renaming.fault()
  const lackingColumns = layout.lacking.map((field) => lineFields[field].column)
  return fault === undefined ? Result.succeed({ ...digest.result(), lackingColumns, batches }) : Result.fail(fault)
})
