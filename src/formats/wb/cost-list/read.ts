import { Effect, Result } from "effect"
import { toMoney } from "../../../domain/money.ts"
import type { ReadFailure } from "../../../domain/read-failure.ts"
import { type CostRow, faultAt } from "../../../domain/wb/costs/cost-list.ts"
import { type CostListPlace, InvalidCostList } from "../../../domain/wb/costs/costs.ts"
import { sniffFileKind } from "../../file-kind.ts"
import { decimalMarkOf, parseAmount } from "../../spreadsheet/amount.ts"
import { dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellAddress, cellText, type Row, type Sheet } from "../../spreadsheet/sheet.ts"
import { withAdvice } from "../../spreadsheet/unsupported.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import { type Columns, readHeader, type Role } from "./header.ts"

const MAX_ROWS_ABOVE_HEADER = 100
const TOTAL = /^(?:итого?|всего|total):?$/iu
const NO_COST = /^[-\u2010-\u2015\u2212]*$/u

const NO_HEADER = {
  portal_report: "This is a Wildberries report, not a cost list. Upload it as the account's report file.",
  trial_balance:
    "This is a trial balance (ОСВ), not a cost list. Upload it with the legal entity's files (POST /files).",
  unknown:
    "No row heads an article column («Артикул WB», «Артикул продавца», nm_id) and a cost column («Себестоимость», unit_cost). Add these headers, or start from the template."
}

const readRows = (
  [header, ...rows]: ReadonlyArray<Row>,
  columns: Columns,
  sheet: Omit<CostListPlace, "row">
): Array<Result.Result<CostRow, InvalidCostList>> => {
  const cellAt = (row: Row, role: Role): Cell => row.cells[columns[role] ?? -1]
  const mark = decimalMarkOf(rows.map((row) => cellAt(row, "cost")))
  const order = dayOrderOf(rows.map((row) => cellAt(row, "validFrom")))

  return rows.flatMap((row) => {
    const place = { row: row.number, ...sheet }
    const inCell = (role: "cost" | "validFrom") => (cause: string) =>
      faultAt(
        place,
        role === "cost" ? "bad_cost" : "bad_date",
        `: cell ${cellAddress(row, columns[role] ?? 0)} ${cause}.`
      )
    const text = (role: Role): string => row.shown?.[columns[role] ?? -1] ?? cellText(cellAt(row, role))
    const names = { nmId: cellText(cellAt(row, "nmId")), vendorCode: text("vendorCode"), article: text("article") }
    const isNamed = Object.values(names).some((name) => name !== "")
    const hasCost = !NO_COST.test(text("cost"))
    const isTotal = TOTAL.test(cellText(row.cells.find((cell) => cell !== undefined)))
    if (isTotal || (!isNamed && !hasCost)) return []

    const read = Result.gen(function* () {
      if (!hasCost) return { place, ...names, unitCost: null, validFrom: null }
      if (!isNamed) return yield* Result.fail(faultAt(place, "no_article", " has a cost but no article."))
      const overflow = row.cells.slice(header?.cells.length).map(cellText).join("")
      if (/^\d+$/u.test(overflow) && typeof row.cells.at(-1) === "string") {
        return yield* Result.fail(
          faultAt(
            place,
            "bad_cost",
            " has more cells than the header. If a comma split its cost, write it with a point."
          )
        )
      }
      const cost = yield* Result.mapError(parseAmount(cellAt(row, "cost"), mark), inCell("cost"))
      if (!/^\d{1,11}(?:\.|$)/u.test(cost)) {
        return yield* Result.fail(
          inCell("cost")(`holds ${cost.slice(0, 60)}, which is negative or too large for a cost`)
        )
      }
      const date = cellAt(row, "validFrom")
      const validFrom = date === undefined ? null : yield* Result.mapError(parseDay(date, order), inCell("validFrom"))
      return { place, ...names, unitCost: toMoney(cost), validFrom }
    })
    return Result.isFailure(read) && readHeader(row) !== undefined ? [] : [read]
  })
}

const readSheet = (
  { name, rows }: Sheet,
  isOnlySheet: boolean
): Result.Result<Array<CostRow>, InvalidCostList> | undefined => {
  const headers = rows.slice(0, MAX_ROWS_ABOVE_HEADER).map(readHeader)
  const index = headers.findIndex((header) => header !== undefined)
  const header = headers[index]
  const sheet = isOnlySheet ? {} : { sheet: name }
  return header?.pipe(
    Result.mapError((detail) => new InvalidCostList({ reason: "doubled_column", detail })),
    Result.flatMap((columns) => Result.all(readRows(rows.slice(index), columns, sheet)))
  )
}

/** The rows of every sheet that has an article and a cost column. One bad row fails them all. */
export const readCostList = Effect.fnUntraced(function* (
  bytes: Uint8Array
): Effect.fn.Return<ReadonlyArray<CostRow>, InvalidCostList | ReadFailure> {
  const kind = yield* sniffFileKind(bytes)
  const sheets = yield* Effect.mapError(readWorkbook(bytes), (failure) =>
    kind === "unknown"
      ? withAdvice(failure, "Save the list as xlsx or CSV.")
      : new InvalidCostList({ reason: "no_header", detail: NO_HEADER[kind] })
  )
  const lists = sheets.map((sheet) => readSheet(sheet, sheets.length === 1)).filter((list) => list !== undefined)
  if (lists.length === 0) return yield* new InvalidCostList({ reason: "no_header", detail: NO_HEADER[kind] })
  return (yield* Effect.fromResult(Result.all(lists))).flat()
})
