import { Effect, Result } from "effect"
import { addDays, type Day } from "../../../domain/calendar.ts"
import { type Message, message } from "../../../domain/language/message.ts"
import { zeroMoney } from "../../../domain/money.ts"
import { explained } from "../../../domain/problem.ts"
import { type ReadFailure, withAdvice } from "../../../domain/read-failure.ts"
import { type ExpenseRow, faultInRow } from "../../../domain/wb/expenses/expense-table.ts"
import {
  type ExpenseTableFault,
  InvalidExpenseTable,
  LONGEST_CATEGORY,
  LONGEST_NOTE,
  MAX_EXPENSE_ROWS
} from "../../../domain/wb/expenses/expense.ts"
import { nameOfRow } from "../../../domain/wb/row-place.ts"
import { sniffFileKind } from "../../file-kind.ts"
import { decimalMarkOf } from "../../spreadsheet/amount.ts"
import { heldIn } from "../../spreadsheet/cell-fault.ts"
import { type DayOrder, dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellText, foldedText } from "../../spreadsheet/sheet.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import {
  articleCaptions,
  badCellOf,
  captionOf,
  type Captions,
  cellsOf,
  findTables,
  isBlank,
  isSplitByComma,
  parseSpent,
  type Table
} from "../typed-table.ts"

type Role =
  | "category"
  | "amount"
  | "from"
  | "to"
  | "month"
  | "repeats"
  | "account"
  | "note"
  | "nmId"
  | "vendorCode"
  | "article"

const captions: Captions<Role> = [
  [
    "category",
    /^(?:(?:категория|статья|вид|тип)(?: (?:расход(?:а|ов)|затрат))?|(?:expense )?category|expense type)$/u,
    /^(?:наименование|название)(?: расхода)?$|^(?:назначение|name|item|type)$/u,
    /^(?:расход|expense)$/u
  ],
  [
    "amount",
    /^(?:сумма(?: расход(?:а|ов))?|amount|sum)(?: в)?(?: (?:р|руб|рублях|rub|byn|kzt|тг))?$/u,
    /^(?:сумма|amount|стоимость|затраты|расходы?|cost)(?: |$)/u
  ],
  [
    "to",
    /^(?:(?:дата |период |действует )?(?:по|до)|дата окончания|окончание|конец(?: периода)?|(?:date )?to|end(?: date)?|until)$/u
  ],
  [
    "from",
    /^(?:(?:дата |период |действует )?(?:с|от)|дата начала|начало(?: периода)?|(?:date )?from|start(?: date)?)$/u,
    /^(?:период|period)$/u,
    /^(?:дата|date|день)(?: |$)/u
  ],
  ["month", /^(?:месяц|month)$/u],
  [
    "repeats",
    /^(?:повтор.*|периодичность|регулярность|ежемесячн.*|каждый месяц|repeats?|recurring|monthly|frequency)$/u
  ],
  ["account", /^(?:кабинет|магазин|аккаунт|account(?: id)?)(?: (?:wb|вб|wildberries))?$/u],
  ["note", /^(?:примечание|комментарий|описание|note|comment|description)s?$/u],
  ...articleCaptions
]

const SUBTOTAL = /^(?:итого?|всего|(?:sub)?total)(?::|$| (?:за|по|в|for|of) )/iu
const MONTHLY = /^(?:ежемес.*|каждый месяц|(?:раз )?в месяц|месяц|да|monthly|every month|yes|true|истина|1)$/u
const ONCE = /^(?:|нет|разов.*|однократно|единоразово|один раз|once|one off|none|no|false|ложь|0)$/u

type Dates = readonly [from: Day, to: Day | null]

const wholeMonth = (day: Day): Dates => {
  const first = `${day.slice(0, 7)}-01`
  return [first, addDays(`${addDays(first, 31).slice(0, 7)}-01`, -1)]
}

/** Any day of a month that is written without one, such as «октябрь 2026», 10.2026 or 2026-10. */
const dayInMonth = (text: string): string | undefined => {
  if (/^\d{4}-\d\d$/u.test(text)) return `${text}-01`
  if (/^\d{1,2}[./]\d{4}$/u.test(text)) return `01.${text.replace("/", ".")}`
  return /^\p{L}+\.?[ -]\d{4}(?: ?г\.?)?$/u.test(text) ? `1 ${text}` : undefined
}

/** A day, a month, or two days with a dash between. The failure continues a sentence about the cell. */
const parseDates = (cell: Cell, order: DayOrder | undefined): Result.Result<Dates, Message> => {
  const text = foldedText(cell)
  const month = parseDay(dayInMonth(text))
  if (Result.isSuccess(month)) return Result.succeed(wholeMonth(month.success))
  const [, from, to] = /^(?:с )?(.{6,}?)(?: - | ?[–—] ?| по |(?<=\.\d{2,4})-)(.{6,})$/u.exec(text) ?? []
  return from === undefined
    ? Result.map(parseDay(cell, order), (day) => [day, null])
    : Result.all([parseDay(from, order), parseDay(to, order)])
}

const readRows = (table: Table<Role>): Array<Result.Result<Array<ExpenseRow>, InvalidExpenseTable>> => {
  const { header, rows, columns, sheet } = table
  const allIn = (role: Role): Array<Cell> => rows.map((row) => cellsOf(row, columns).cell(role))
  const mark = decimalMarkOf(allIn("amount"))
  const order = dayOrderOf([...allIn("from"), ...allIn("to"), ...allIn("month")])

  return rows.map((row) =>
    Result.gen(function* () {
      const place = { row: row.number, ...sheet }
      const { cell, text } = cellsOf(row, columns)
      const inCell = (role: Role, reason: ExpenseTableFault) => (fault: Message) =>
        faultInRow(place, reason, badCellOf(table, row, role, fault))
      const refuse = (role: Role, reason: ExpenseTableFault, fault: Message) => Result.fail(inCell(role, reason)(fault))
      const datesIn = (role: Role) => Result.mapError(parseDates(cell(role), order), inCell(role, "bad_date"))

      const category = text("category")
      if (SUBTOTAL.test(category)) return []
      const nmId = isBlank(cell("nmId")) ? "" : cellText(cell("nmId"))
      const named = { place, account: text("account"), nmId, article: text("vendorCode") || text("article") }
      const amount = yield* Result.mapError(parseSpent(cell("amount"), mark), inCell("amount", "bad_amount"))
      if (amount === zeroMoney) return category === "" ? [] : [{ ...named, terms: null }]
      if (isSplitByComma(row, header)) {
        const explanation = message("TABLE_SPLIT_BY_COMMA", { place: nameOfRow(place) })
        return yield* Result.fail(faultInRow(place, "bad_amount", explanation))
      }
      if (category === "") return yield* refuse("category", "bad_category", message("CELL_NO_CATEGORY"))
      if (category.length > LONGEST_CATEGORY) {
        const fault = message("CELL_LONG_CATEGORY", { ...heldIn(category), limit: LONGEST_CATEGORY })
        return yield* refuse("category", "bad_category", fault)
      }

      const repetition = captionOf(cell("repeats"))
      if (!MONTHLY.test(repetition) && !ONCE.test(repetition)) {
        return yield* refuse("repeats", "bad_repeats", message("CELL_NOT_REPETITION", heldIn(cell("repeats"))))
      }
      const repeats = MONTHLY.test(repetition) ? ("monthly" as const) : null

      if (isBlank(cell("from")) && isBlank(cell("month"))) {
        return yield* refuse(columns.has("from") ? "from" : "month", "bad_date", message("CELL_NO_DATE"))
      }
      const [date_from, ownEnd] = isBlank(cell("from"))
        ? wholeMonth((yield* datesIn("month"))[0])
        : yield* datesIn("from")
      const end = isBlank(cell("to")) ? undefined : yield* datesIn("to")
      // For what repeats, a single month says only when it starts.
      const isOnlyStart =
        repeats !== null && (isBlank(cell("from")) || dayInMonth(foldedText(cell("from"))) !== undefined)
      const date_to = end?.[1] ?? end?.[0] ?? (isOnlyStart ? null : ownEnd)
      if (date_to !== null && date_to < date_from) {
        const role = end === undefined ? "from" : "to"
        return yield* refuse(role, "bad_date", message("CELL_END_BEFORE_START", heldIn(cell(role))))
      }

      const note = text("note").slice(0, LONGEST_NOTE).toWellFormed()
      return [{ ...named, terms: { category, amount, date_from, date_to, repeats, note } }]
    })
  )
}

/** The rows of every sheet that has a category, an amount and a date. One bad row fails them all. */
export const readExpenseTable = Effect.fnUntraced(function* (
  bytes: Uint8Array
): Effect.fn.Return<ReadonlyArray<ExpenseRow>, InvalidExpenseTable | ReadFailure> {
  const noHeader = new InvalidExpenseTable({ reason: "no_header", ...explained(message("EXPENSES_NO_HEADER")) })
  if ((yield* sniffFileKind(bytes)) !== "unknown") return yield* noHeader
  const sheets = yield* Effect.mapError(readWorkbook(bytes), (failure) =>
    withAdvice(failure, message("ADVICE_SAVE_TABLE"))
  )
  const tables = findTables(
    sheets,
    captions,
    (columns) => columns.has("category") && columns.has("amount") && (columns.has("from") || columns.has("month"))
  )
  if (tables.length === 0) return yield* noHeader
  const doubled = tables.find((table) => table.doubled !== undefined)?.doubled
  if (doubled !== undefined) return yield* new InvalidExpenseTable({ reason: "doubled_column", ...explained(doubled) })
  if (tables.flatMap(({ rows }) => rows).length > MAX_EXPENSE_ROWS) {
    return yield* new InvalidExpenseTable({
      reason: "too_many_rows",
      ...explained(message("EXPENSES_OVER_ROWS", { limit: MAX_EXPENSE_ROWS }))
    })
  }
  return (yield* Effect.fromResult(Result.all(tables.flatMap(readRows)))).flat()
})
