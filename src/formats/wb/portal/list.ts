import { Effect, Record, Result, Stream, Struct } from "effect"
import type { Day } from "../../../domain/calendar.ts"
import { type Message, message } from "../../../domain/language/message.ts"
import { Decimal, sum, toMoney } from "../../../domain/money.ts"
import type { ReadFailure } from "../../../domain/read-failure.ts"
import { listedFigures, otherChargeFields } from "../../../domain/wb/figures.ts"
import type { Headers } from "../../../domain/wb/line.ts"
import { dayInNumber } from "../../../domain/wb/portal/file-reports.ts"
import { type InvalidReportFile, invalidReportFile, type PortalList } from "../../../domain/wb/portal/report-file.ts"
import type { Listing } from "../../../domain/wb/reports/reconciliation.ts"
import { BUYOUT_REPORT, MAIN_REPORT } from "../../../domain/wb/reports/report.ts"
import { evaluate, formulas } from "../../../domain/wb/sums.ts"
import { isWbId } from "../../../domain/wb/wire.ts"
import { type DecimalMark, decimalMarkOf, parseAmount } from "../../spreadsheet/amount.ts"
import { heldIn } from "../../spreadsheet/cell-fault.ts"
import { type DayOrder, dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellText, foldedText, type Row, rowText } from "../../spreadsheet/sheet.ts"
import type { StreamedSheet } from "../../spreadsheet/streamed-xlsx.ts"
import { badPortalCell, headers as lineHeaders } from "./columns.ts"
import { headerKey } from "./other-headers.ts"
import { MAX_ROWS_ABOVE_HEADER } from "./sheet.ts"

const MAX_LISTED_REPORTS = 5000

const figureHeaders = Record.map(Struct.omit(listedFigures, ["other_charges"]), ({ listed }): Headers => listed.headers)

const headers = {
  number: ["№ отчета", "Номер отчета"],
  from: ["Дата начала"],
  to: ["Дата конца", "Дата окончания"],
  type: ["Тип отчета"],
  currency: ["Валюта"],
  ...figureHeaders,
  ...Struct.pick(lineHeaders, otherChargeFields)
} as const satisfies Record<string, ReadonlyArray<string>>
type Field = keyof typeof headers

const FIGURES = Record.keys(figureHeaders)
const REQUIRED: ReadonlyArray<Field> = ["number", "from", "to", "sales", "payout"]

const CURRENCIES: ReadonlyArray<readonly [RegExp, string]> = [
  [/бел/u, "BYN"],
  [/руб|₽/u, "RUB"],
  [/тенге|тг|₸/u, "KZT"],
  [/сом/u, "KGS"],
  [/драм/u, "AMD"],
  [/сум/u, "UZS"]
]

const currencyOf = (cell: Cell): string | null => {
  const text = foldedText(cell)
  return /^[a-z]{3}$/u.test(text) ? text.toUpperCase() : (CURRENCIES.find(([name]) => name.test(text))?.[1] ?? null)
}

const typeOf = (cell: Cell): number | null => {
  const text = foldedText(cell)
  if (text.includes("выкуп")) return BUYOUT_REPORT
  return text.includes("основн") ? MAIN_REPORT : null
}

const columnsOf = ({ cells }: Row): ReadonlyMap<Field, number> => {
  const keys = Array.from(cells, headerKey)
  return new Map(
    Record.toEntries(headers).flatMap(([field, names]) => {
      const column = keys.findIndex((key) => names.some((name) => headerKey(name) === key))
      return column < 0 ? [] : [[field, column] as const]
    })
  )
}

/** Each of the payout's parts is rounded on its own. */
const ROUNDING = new Decimal("0.05")

/** A layout may lack or rename some of the other charges, so their sum is kept only if it explains the payout. */
const otherCharges = (totals: Listing["totals"], parts: ReadonlyArray<string>): Listing["totals"] => {
  const other_charges = sum(parts)
  const payout = evaluate(formulas.payout, (name) => (name === "other_charges" ? other_charges : (totals[name] ?? "0")))
  const explainsPayout = payout
    .minus(totals["payout"] ?? "0")
    .abs()
    .lessThan(ROUNDING)
  return explainsPayout ? { other_charges: toMoney(other_charges) } : {}
}

interface Table {
  readonly columns: ReadonlyMap<Field, number>
  readonly mark: DecimalMark | undefined
  readonly order: DayOrder | undefined
  readonly dayOffset: number
}

const readListing = (row: Row, { columns, mark, order, dayOffset }: Table): Result.Result<Listing, Message> =>
  Result.gen(function* () {
    const cellAt = (field: Field): Cell => row.cells[columns.get(field) ?? -1]
    const named = <A>(field: Field, value: Result.Result<A, Message>): Result.Result<A, Message> =>
      Result.mapError(value, (fault) => badPortalCell(row, columns.get(field) ?? 0, headers[field][0], fault))
    const day = (field: Field): Result.Result<Day, Message> => {
      const cell = cellAt(field)
      // The portal writes midnight with one offset or another, and means the day as it is written.
      const written = typeof cell === "string" ? cell.replace(/T\d.*$/u, "") : cell
      return named(field, parseDay(typeof written === "number" ? written + dayOffset : written, order))
    }
    const amount = (field: Field) => named(field, parseAmount(cellAt(field), mark))

    const report_id = cellText(cellAt("number")).replace(/[\s'№]/gu, "")
    if (report_id === "0" || !isWbId(report_id)) {
      return yield* named("number", Result.fail(message("CELL_NOT_REPORT_NUMBER", heldIn(cellAt("number")))))
    }
    const [date_from, date_to] = [yield* day("from"), yield* day("to")]
    if (date_to < date_from) {
      return yield* named("to", Result.fail(message("CELL_END_BEFORE_START", heldIn(date_to))))
    }
    const figures = Record.fromIterableWith(
      FIGURES.filter((name) => columns.has(name)),
      (name) => [name, amount(name)]
    )
    const totals = Record.map(yield* Result.all(figures), toMoney)
    return {
      report_id,
      source: "file" as const,
      report_type: typeOf(cellAt("type")),
      date_from,
      date_to,
      currency: currencyOf(cellAt("currency")),
      totals: { ...totals, ...otherCharges(totals, yield* Result.all(otherChargeFields.map(amount))) }
    }
  })

/** The portal's list of weekly reports. Undefined for a sheet that is something else. */
export const readList = Effect.fnUntraced(function* ({
  rows,
  dayOffset
}: StreamedSheet): Effect.fn.Return<PortalList | undefined, InvalidReportFile | ReadFailure> {
  const top = yield* Stream.runCollect(Stream.take(rows, MAX_ROWS_ABOVE_HEADER))
  const index = top.findIndex((row) => REQUIRED.filter((field) => columnsOf(row).has(field)).length >= 3)
  const header = top[index]
  if (header === undefined) return undefined
  const columns = columnsOf(header)
  const missing = REQUIRED.filter((field) => !columns.has(field)).map((field) => `«${headers[field][0]}»`)
  if (missing.length > 0) {
    return yield* invalidReportFile(message("REPORT_LIST_LACKS_COLUMNS", { columns: missing }))
  }

  const below = yield* Stream.runCollect(rows.pipe(Stream.drop(index + 1), Stream.take(MAX_LISTED_REPORTS + 1)))
  if (below.length > MAX_LISTED_REPORTS) {
    return yield* invalidReportFile(message("REPORT_LIST_OVER_ROWS", { limit: MAX_LISTED_REPORTS }))
  }
  const cellsOf = (row: Row, fields: ReadonlyArray<Field>): Array<Cell> =>
    fields.map((field) => row.cells[columns.get(field) ?? -1])
  // Totals, notes and repeated headers have no date.
  const entries = below.filter((row) => /\d/u.test(rowText({ ...row, cells: cellsOf(row, ["from", "to"]) })))
  const table = {
    columns,
    dayOffset,
    mark: decimalMarkOf(entries.flatMap((row) => cellsOf(row, FIGURES))),
    order: dayOrderOf(entries.flatMap((row) => cellsOf(row, ["from", "to"])))
  }
  const found = yield* Effect.mapError(
    Effect.fromResult(Result.all(entries.map((row) => readListing(row, table)))),
    invalidReportFile
  )
  const listings = found.filter(({ report_id, date_to }) => dayInNumber(report_id) !== date_to)
  return listings.length > 0 ? { listings } : yield* invalidReportFile(message("REPORT_LIST_NO_WEEKLY"))
})
