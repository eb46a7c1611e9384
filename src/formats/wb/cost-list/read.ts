import { Effect, Result, Schema } from "effect"
import { type Message, message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { type ReadFailure, withAdvice } from "../../../domain/read-failure.ts"
import { type CostRow, faultAt } from "../../../domain/wb/costs/cost-list.ts"
import {
  Barcode,
  type ChosenColumns,
  type CostListFault,
  InvalidCostList,
  withoutGrouping
} from "../../../domain/wb/costs/costs.ts"
import { nameOfRow } from "../../../domain/wb/row-place.ts"
import { type FileKind, sniffFileKind } from "../../file-kind.ts"
import { decimalMarkOf } from "../../spreadsheet/amount.ts"
import { heldIn } from "../../spreadsheet/cell-fault.ts"
import { dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { cellText } from "../../spreadsheet/sheet.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import { badCellOf, cellsOf, isBlank, isSplitByComma, parseSpent, type Table } from "../typed-table.ts"
import { costTables, previewOf, type Role } from "./header.ts"

const LONGEST_CODE = 200
/** As a spreadsheet shows a number too long for its column. The other digits are lost. */
const ROUNDED_NUMBER = /^\d(?:[.,]\d+)?e\+?\d+$/iu

const isBarcode = Schema.is(Barcode)

const NO_HEADER = {
  portal_report: message("COSTS_IS_WB_REPORT"),
  trial_balance: message("COSTS_IS_OSV"),
  unknown: message("COSTS_NO_HEADER")
}

const noHeader = (kind: FileKind) => ({ reason: "no_header", ...explained(NO_HEADER[kind]) }) as const

/** A size can have several barcodes, which Wildberries' own tables put in one cell. */
const parseBarcodes = (text: string): Result.Result<Array<string>, Message> => {
  const ungrouped = withoutGrouping(text)
  const isSeveral = /^\d{8,}(?: \d{8,})+$/u.test(text) || /[,;]/u.test(ungrouped)
  const barcodes = isSeveral ? text.split(/[,; ]+/u).filter((barcode) => barcode !== "") : [ungrouped]
  return ROUNDED_NUMBER.test(text) || barcodes.length === 0 || !barcodes.every(isBarcode)
    ? Result.fail(message("CELL_NOT_BARCODE", heldIn(text)))
    : Result.succeed(barcodes)
}

const readRows = (table: Table<Role>): Array<Result.Result<Array<CostRow>, InvalidCostList>> => {
  const { header, rows, columns, sheet } = table
  const mark = decimalMarkOf(rows.map((row) => cellsOf(row, columns).cell("cost")))
  const order = dayOrderOf(rows.map((row) => cellsOf(row, columns).cell("validFrom")))

  return rows.map((row) =>
    Result.gen(function* () {
      const place = { row: row.number, ...sheet }
      const { cell, text } = cellsOf(row, columns)
      const refuse = (reason: CostListFault, code: "COSTS_NO_ARTICLE" | "TABLE_SPLIT_BY_COMMA") =>
        Result.fail(faultAt(place, reason, message(code, { place: nameOfRow(place) })))
      const inCell = (role: Role, reason: CostListFault) => (fault: Message) =>
        faultAt(place, reason, badCellOf(table, row, role, fault))
      const nmId = isBlank(cell("nmId")) ? "" : cellText(cell("nmId"))
      const codes = { nmId, vendorCode: text("vendorCode"), article: text("article"), barcode: text("barcode") }
      const isNamed = Object.values(codes).some((code) => code !== "")
      if (isBlank(cell("cost"))) return isNamed ? [{ place, ...codes, unitCost: null, validFrom: null }] : []

      if (!isNamed) return yield* refuse("no_article", "COSTS_NO_ARTICLE")
      const isGarbled = (code: string): boolean =>
        code.length > LONGEST_CODE || (nmId === "" && code.includes("+") && ROUNDED_NUMBER.test(code))
      const garbled = (["vendorCode", "article"] as const).find((role) => isGarbled(codes[role]))
      if (garbled !== undefined) {
        return yield* Result.fail(
          inCell(garbled, "unknown_article")(message("CELL_NOT_ARTICLE", heldIn(codes[garbled])))
        )
      }
      if (isSplitByComma(row, header)) return yield* refuse("bad_cost", "TABLE_SPLIT_BY_COMMA")
      const unitCost = yield* Result.mapError(parseSpent(cell("cost"), mark), inCell("cost", "bad_cost"))
      const validFrom = isBlank(cell("validFrom"))
        ? null
        : yield* Result.mapError(parseDay(cell("validFrom"), order), inCell("validFrom", "bad_date"))
      const barcodes =
        codes.barcode === ""
          ? [""]
          : yield* Result.mapError(parseBarcodes(codes.barcode), inCell("barcode", "bad_barcode"))
      return barcodes.map((barcode) => ({ place, ...codes, barcode, unitCost, validFrom }))
    })
  )
}

/** The rows of every sheet that has an article and a cost column. One bad row fails them all. */
export const readCostList = Effect.fnUntraced(function* (
  bytes: Uint8Array,
  chosen: ChosenColumns = {}
): Effect.fn.Return<ReadonlyArray<CostRow>, InvalidCostList | ReadFailure> {
  const kind = yield* sniffFileKind(bytes)
  const sheets = yield* Effect.mapError(readWorkbook(bytes), (failure) =>
    kind === "unknown" ? withAdvice(failure, message("ADVICE_SAVE_TABLE")) : new InvalidCostList(noHeader(kind))
  )
  const tables = costTables(sheets, chosen)
  if (tables.length === 0) {
    return yield* new InvalidCostList({ ...noHeader(kind), ...(kind === "unknown" && { sheets: previewOf(sheets) }) })
  }
  const doubled = tables.find((table) => table.doubled !== undefined)?.doubled
  if (doubled !== undefined)
    return yield* new InvalidCostList({ reason: "doubled_column", ...explained(doubled), sheets: previewOf(sheets) })
  return (yield* Effect.fromResult(Result.all(tables.flatMap(readRows)))).flat()
})
