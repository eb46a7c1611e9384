import { Effect, Schema } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { message } from "../../../domain/language/message.ts"
import { DEFAULT_PAGE_SIZE } from "../../../domain/page.ts"
import { explained } from "../../../domain/problem.ts"
import { type FigureName, figureTable, partsOf, salesAndReturns } from "../../../domain/wb/figures.ts"
import { advanceKinds } from "../../../domain/wb/line.ts"
import {
  cursorOf,
  figuresOfLine,
  type LineChoice,
  type LineQuery,
  MAX_EXPORTED_LINES,
  type Position,
  positionOf,
  ShownLine,
  TooManyLines
} from "../../../domain/wb/profit/lines.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { chargeFigures } from "../charge-days.ts"
import { condition, figureOfLine, isSummable } from "../figures-sql.ts"
import { countedLines } from "../sums/counted-lines.ts"
import { forEachWording } from "./charges.ts"
import { select, type Selection } from "./selection.ts"

const sellerPrice = `CASE WHEN retail_price_with_disc IS NOT NULL THEN ${figureOfLine("sales_at_seller_price")} END`

const amountOf = (figure: FigureName | undefined): string | undefined => {
  if (figure === "sales_at_seller_price") return sellerPrice
  if (figure === "wb_discount") return `(${sellerPrice} - ${figureOfLine("sales")})`
  return figure !== undefined && isSummable(figure) ? figureOfLine(figure) : undefined
}

/** For a figure that is no sum of lines, those that it is worked out from. */
const linesBehind = (figure: FigureName): string => {
  const charge = chargeFigures.find(({ name }) => name === figure)
  if (charge !== undefined) return charge.isCharged
  switch (figure) {
    case "sales_at_seller_price":
    case "cost_of_goods":
      return condition(salesAndReturns)
    case "wb_discount":
    case "acquiring":
      return `coalesce(${amountOf(figure)} <> 0, ${condition(salesAndReturns)})`
    case "spent_advances":
      return `deduction < 0 AND ${condition({ field: "deductionKind", is: advanceKinds })}`
    default:
      if (isSummable(figure)) return `${figureOfLine(figure)} <> 0`
      return "fromOutside" in figureTable[figure] ? "false" : "true"
  }
}

const exactly = (amount: string): string => `round((${amount})::numeric, greatest(2, min_scale((${amount})::numeric)))`

const columnsFor = (figure: FigureName | undefined): string => `
  account_id, report_id::text, rrd_id::text, rr_date AS date, nullif(sale_day, '-infinity') AS sale_date, nm_id::text,
  vendor_code, title, sku AS barcode, tech_size, srid, nullif(gi_id, 0)::text AS gi_id, office_name, country, doc_type_name,
  seller_oper_name, bonus_type_name, quantity, ${exactly(amountOf(figure) ?? "NULL")} AS amount,
  ${exactly(sellerPrice)} AS sales_at_seller_price,
  ${figuresOfLine.map((name) => `${exactly(figureOfLine(name))} AS ${name}`).join(", ")}`

/** The figures with reasons that the chosen one lies in: itself, `deductions` for its parts, or else none. */
const chargesHolding = (figure: FigureName | undefined) =>
  chargeFigures.filter(({ name }) => name === figure || partsOf(name).some((part) => part === figure))

/** The condition on wb_lines for a choice, and the days on which the daily sums show that it can have any. */
const planSearch = Effect.fnUntraced(function* (selection: Selection, { figure, reason, nm_id }: LineChoice) {
  const sql = yield* Database
  const { accountIds, period } = selection
  const ofAccounts = sql`account_id = ANY(${accountIds}::uuid[])`
  const counted = accountIds.map((id) => sql`(account_id = ${id} AND ${countedLines(sql, id)})`)
  const onLines = [ofAccounts, sql.or(counted), sql.literal(figure === undefined ? "true" : linesBehind(figure))]
  const onDays = [ofAccounts, sql`day BETWEEN ${period.from} AND ${period.to}`]
  const ofDay = sql`account_id = days.account_id AND day = days.day`

  const holding = chargesHolding(figure)
  if (holding.length > 0) {
    onDays.push(
      sql`EXISTS (SELECT FROM wb_charge_days WHERE ${ofDay} AND figure = ANY(${holding.map(({ name }) => name)}::text[]))`
    )
  }
  if (reason !== undefined) {
    const wordings = new Set<string>()
    yield* forEachWording(selection, [period], (sum, own) => own === reason && wordings.add(sum.wording))
    const isWorded = sql`= ANY(${[...wordings]}::text[])`
    const worded = (holding.length > 0 ? holding : chargeFigures).map(
      ({ isCharged, wording }) => sql`(${sql.literal(isCharged)} AND ${sql.literal(wording)} ${isWorded})`
    )
    onLines.push(sql.or(worded))
    onDays.push(sql`EXISTS (SELECT FROM wb_charge_days WHERE ${ofDay} AND wording ${isWorded})`)
  }
  if (nm_id !== undefined) {
    onLines.push(sql`nm_id = ${nm_id}::bigint`)
    onDays.push(sql`EXISTS (SELECT FROM wb_article_days WHERE ${ofDay} AND nm_id = ${nm_id}::bigint)`)
  }
  const days = yield* allRows(
    Schema.Struct({ day: Day }),
    sql`SELECT DISTINCT day FROM wb_account_days days WHERE ${sql.and(onDays)} ORDER BY day`
  )
  return { lines: sql.and(onLines), days: days.map(({ day }) => day), columns: sql.literal(columnsFor(figure)) }
})

type Search = Effect.Success<ReturnType<typeof planSearch>>

/** Goes day by day, so that a page sorts one day's lines and stops as soon as it is full. */
const readPage = Effect.fnUntraced(function* ({ lines, days, columns }: Search, start: Position, limit: number) {
  const sql = yield* Database
  const items: Array<ShownLine> = []
  for (const day of days.filter((one) => one >= start.day)) {
    const skipped = day === start.day ? start.skipped : 0
    const room = limit - items.length
    const found = yield* allRows(
      ShownLine,
      sql`
        SELECT ${columns} FROM (
          SELECT * FROM wb_lines WHERE rr_date = ${day} AND ${lines}
          ORDER BY account_id, rrd_id, file_report, ctid OFFSET ${skipped}::bigint LIMIT ${room + 1}
        ) line`
    )
    items.push(...found.slice(0, room))
    if (found.length > room) return { items, next: { day, skipped: skipped + room } }
  }
  return { items, next: undefined }
})

export const listLines = Effect.fn("Profit.lines")(function* ({
  limit = DEFAULT_PAGE_SIZE,
  cursor,
  ...choice
}: LineQuery) {
  const selection = yield* select(choice)
  const { items, next } = yield* readPage(yield* planSearch(selection, choice), positionOf(cursor), limit)
  return { items, next_cursor: next === undefined ? null : cursorOf(next), currency: selection.currency }
}, snapshot)

const LINES_IN_A_BATCH = 1000

/** All the chosen lines, as batches of JSON. */
export const readAllLines = Effect.fnUntraced(function* (selection: Selection, choice: LineChoice) {
  const sql = yield* Database
  const search = yield* planSearch(selection, choice)
  const beyondLimit = yield* sql`
    SELECT FROM wb_lines WHERE rr_date = ANY(${search.days}::date[]) AND ${search.lines}
    OFFSET ${MAX_EXPORTED_LINES} LIMIT 1`
  if (beyondLimit.length > 0) {
    return yield* new TooManyLines({
      limit: MAX_EXPORTED_LINES,
      ...explained(message("LINES_EXCEED_WORKBOOK", { limit: MAX_EXPORTED_LINES }))
    })
  }
  const batches: Array<string> = []
  let position: Position | undefined = positionOf()
  while (position !== undefined) {
    const page: Effect.Success<ReturnType<typeof readPage>> = yield* readPage(search, position, LINES_IN_A_BATCH)
    batches.push(JSON.stringify(page.items))
    position = page.next
  }
  return batches
})
