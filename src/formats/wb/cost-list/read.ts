import { Effect, Result, Schema } from "effect"
import type { ReadFailure } from "../../../domain/read-failure.ts"
import { type CostRow, faultAt } from "../../../domain/wb/costs/cost-list.ts"
import {
  Barcode,
  type ChosenColumns,
  type CostListFault,
  InvalidCostList,
  withoutGrouping
} from "../../../domain/wb/costs/costs.ts"
import { quoted } from "../../../domain/wb/row-place.ts"
import { sniffFileKind } from "../../file-kind.ts"
import { decimalMarkOf } from "../../spreadsheet/amount.ts"
import { dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { cellText } from "../../spreadsheet/sheet.ts"
import { withAdvice } from "../../spreadsheet/unsupported.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import { cellsOf, isBlank, isSplitByComma, parseSpent, type Table } from "../typed-table.ts"
import { costTables, previewOf, type Role } from "./header.ts"

const LONGEST_CODE = 200
/** As a spreadsheet shows a number too long for its column. The other digits are lost. */
const ROUNDED_NUMBER = /^\d(?:[.,]\d+)?e\+?\d+$/iu

const isBarcode = Schema.is(Barcode)

const NO_HEADER = {
  portal_report: "This is a Wildberries report, not a cost list. Upload it as the account's report file.",
  trial_balance:
    "This is a trial balance (ОСВ), not a cost list. Upload it with the legal entity's files (POST /files).",
  unknown:
    "No row heads an article column («Артикул WB», «Артикул продавца», nm_id) and a cost column («Себестоимость», unit_cost). Add these headers, start from the template, or name the columns in cost_column and nm_id_column."
}

/** A size can have several barcodes, which Wildberries' own tables put in one cell. */
const parseBarcodes = (text: string): Result.Result<Array<string>, string> => {
  const ungrouped = withoutGrouping(text)
  const isSeveral = /^\d{8,}(?: \d{8,})+$/u.test(text) || /[,;]/u.test(ungrouped)
  const barcodes = isSeveral ? text.split(/[,; ]+/u).filter((barcode) => barcode !== "") : [ungrouped]
  return ROUNDED_NUMBER.test(text) || barcodes.length === 0 || !barcodes.every(isBarcode)
    ? Result.fail(`holds ${quoted(text)}, which is not a whole barcode; format the column as text and fill it in again`)
    : Result.succeed(barcodes)
}

const readRows = ({
  header,
  rows,
  columns,
  sheet
}: Table<Role>): Array<Result.Result<Array<CostRow>, InvalidCostList>> => {
  const mark = decimalMarkOf(rows.map((row) => cellsOf(row, columns).cell("cost")))
  const order = dayOrderOf(rows.map((row) => cellsOf(row, columns).cell("validFrom")))

  return rows.map((row) =>
    Result.gen(function* () {
      const place = { row: row.number, ...sheet }
      const { cell, text, address } = cellsOf(row, columns)
      const refuse = (reason: CostListFault, rest: string) => Result.fail(faultAt(place, reason, rest))
      const inCell = (role: Role, reason: CostListFault) => (cause: string) =>
        faultAt(place, reason, `: cell ${address(role)} ${cause}.`)
      const nmId = isBlank(cell("nmId")) ? "" : cellText(cell("nmId"))
      const codes = { nmId, vendorCode: text("vendorCode"), article: text("article"), barcode: text("barcode") }
      const isNamed = Object.values(codes).some((code) => code !== "")
      if (isBlank(cell("cost"))) return isNamed ? [{ place, ...codes, unitCost: null, validFrom: null }] : []

      if (!isNamed) return yield* refuse("no_article", " has a cost but no article.")
      const garbled = [codes.vendorCode, codes.article].find(
        (code) => code.length > LONGEST_CODE || (nmId === "" && code.includes("+") && ROUNDED_NUMBER.test(code))
      )
      if (garbled !== undefined) return yield* refuse("unknown_article", `: ${quoted(garbled)} is not an article.`)
      if (isSplitByComma(row, header)) {
        return yield* refuse(
          "bad_cost",
          " has more cells than the header. If a comma split its cost, write it with a point."
        )
      }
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
  const noHeader = { reason: "no_header", detail: NO_HEADER[kind] } as const
  const sheets = yield* Effect.mapError(readWorkbook(bytes), (failure) =>
    kind === "unknown" ? withAdvice(failure, "Save the list as xlsx or CSV.") : new InvalidCostList(noHeader)
  )
  const tables = costTables(sheets, chosen)
  if (tables.length === 0) {
    return yield* new InvalidCostList({ ...noHeader, ...(kind === "unknown" && { sheets: previewOf(sheets) }) })
  }
  const detail = tables.find(({ doubled }) => doubled !== undefined)?.doubled
  if (detail !== undefined)
    return yield* new InvalidCostList({ reason: "doubled_column", detail, sheets: previewOf(sheets) })
  return (yield* Effect.fromResult(Result.all(tables.flatMap(readRows)))).flat()
})
