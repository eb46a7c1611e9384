import { Effect, Result } from "effect"
import { addDays, type Day } from "../../../domain/calendar.ts"
import { zeroMoney } from "../../../domain/money.ts"
import type { ReadFailure } from "../../../domain/read-failure.ts"
import { type ExpenseRow, faultInRow } from "../../../domain/wb/expenses/expense-table.ts"
import {
  type ExpenseTableFault,
  InvalidExpenseTable,
  LONGEST_CATEGORY,
  LONGEST_NOTE,
  MAX_EXPENSE_ROWS
} from "../../../domain/wb/expenses/expense.ts"
import { quoted } from "../../../domain/wb/row-place.ts"
import { sniffFileKind } from "../../file-kind.ts"
import { decimalMarkOf } from "../../spreadsheet/amount.ts"
import { type DayOrder, dayOrderOf, parseDay } from "../../spreadsheet/day.ts"
import { type Cell, cellText, foldedText } from "../../spreadsheet/sheet.ts"
import { withAdvice } from "../../spreadsheet/unsupported.ts"
import { readWorkbook } from "../../spreadsheet/workbook.ts"
import {
  articleCaptions,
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

const NO_HEADER =
  "No row heads a category («Категория», category), an amount («Сумма», amount) and a date («Дата», date_from). Add these headers, or start from the template."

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
const parseDates = (cell: Cell, order: DayOrder | undefined): Result.Result<Dates, string> => {
  const text = foldedText(cell)
  const month = parseDay(dayInMonth(text))
  if (Result.isSuccess(month)) return Result.succeed(wholeMonth(month.success))
  const [, from, to] = /^(?:с )?(.{6,}?)(?: - | ?[–—] ?| по |(?<=\.\d{2,4})-)(.{6,})$/u.exec(text) ?? []
  return from === undefined
    ? Result.map(parseDay(cell, order), (day) => [day, null])
    : Result.all([parseDay(from, order), parseDay(to, order)])
}

const readRows = ({
  header,
  rows,
  columns,
  sheet
}: Table<Role>): Array<Result.Result<Array<ExpenseRow>, InvalidExpenseTable>> => {
  const allIn = (role: Role): Array<Cell> => rows.map((row) => cellsOf(row, columns).cell(role))
  const mark = decimalMarkOf(allIn("amount"))
  const order = dayOrderOf([...allIn("from"), ...allIn("to"), ...allIn("month")])

  return rows.map((row) =>
    Result.gen(function* () {
      const place = { row: row.number, ...sheet }
      const { cell, text, address } = cellsOf(row, columns)
      const refuse = (reason: ExpenseTableFault, rest: string) => Result.fail(faultInRow(place, reason, rest))
      const inCell = (role: Role, reason: ExpenseTableFault) => (cause: string) =>
        faultInRow(place, reason, `: cell ${address(role)} ${cause}.`)
      const datesIn = (role: Role) => Result.mapError(parseDates(cell(role), order), inCell(role, "bad_date"))

      const category = text("category")
      if (SUBTOTAL.test(category)) return []
      const nmId = isBlank(cell("nmId")) ? "" : cellText(cell("nmId"))
      const named = { place, account: text("account"), nmId, article: text("vendorCode") || text("article") }
      const amount = yield* Result.mapError(parseSpent(cell("amount"), mark), inCell("amount", "bad_amount"))
      if (amount === zeroMoney) return category === "" ? [] : [{ ...named, terms: null }]
      if (isSplitByComma(row, header)) {
        return yield* refuse(
          "bad_amount",
          " has more cells than the header. If a comma split its amount, write it with a point."
        )
      }
      if (category === "" || category.length > LONGEST_CATEGORY) {
        return yield* refuse("bad_category", ` needs a category of at most ${LONGEST_CATEGORY} characters.`)
      }

      const repetition = captionOf(cell("repeats"))
      if (!MONTHLY.test(repetition) && !ONCE.test(repetition)) {
        return yield* refuse("bad_repeats", `: ${quoted(text("repeats"))} is neither «ежемесячно» (monthly) nor blank.`)
      }
      const repeats = MONTHLY.test(repetition) ? ("monthly" as const) : null

      if (isBlank(cell("from")) && isBlank(cell("month"))) return yield* refuse("bad_date", " has no date.")
      const [date_from, ownEnd] = isBlank(cell("from"))
        ? wholeMonth((yield* datesIn("month"))[0])
        : yield* datesIn("from")
      const end = isBlank(cell("to")) ? undefined : yield* datesIn("to")
      // For what repeats, a single month says only when it starts.
      const isOnlyStart =
        repeats !== null && (isBlank(cell("from")) || dayInMonth(foldedText(cell("from"))) !== undefined)
      const date_to = end?.[1] ?? end?.[0] ?? (isOnlyStart ? null : ownEnd)
      if (date_to !== null && date_to < date_from) return yield* refuse("bad_date", " ends before it begins.")

      const note = text("note").slice(0, LONGEST_NOTE).toWellFormed()
      return [{ ...named, terms: { category, amount, date_from, date_to, repeats, note } }]
    })
  )
}

/** The rows of every sheet that has a category, an amount and a date. One bad row fails them all. */
export const readExpenseTable = Effect.fnUntraced(function* (
  bytes: Uint8Array
): Effect.fn.Return<ReadonlyArray<ExpenseRow>, InvalidExpenseTable | ReadFailure> {
  const noHeader = new InvalidExpenseTable({ reason: "no_header", detail: NO_HEADER })
  if ((yield* sniffFileKind(bytes)) !== "unknown") return yield* noHeader
  const sheets = yield* Effect.mapError(readWorkbook(bytes), (failure) =>
    withAdvice(failure, "Save the table as xlsx or CSV.")
  )
  const tables = findTables(
    sheets,
    captions,
    (columns) => columns.has("category") && columns.has("amount") && (columns.has("from") || columns.has("month"))
  )
  if (tables.length === 0) return yield* noHeader
  const detail = tables.find(({ doubled }) => doubled !== undefined)?.doubled
  if (detail !== undefined) return yield* new InvalidExpenseTable({ reason: "doubled_column", detail })
  if (tables.flatMap(({ rows }) => rows).length > MAX_EXPENSE_ROWS) {
    return yield* new InvalidExpenseTable({
      reason: "too_many_rows",
      detail: `The table has more than ${MAX_EXPENSE_ROWS} rows. Add them up by month, or send it in parts.`
    })
  }
  return (yield* Effect.fromResult(Result.all(tables.flatMap(readRows)))).flat()
})
