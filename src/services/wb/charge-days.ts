import { Effect } from "effect"
import type { Statement } from "effect/sql"
import type { Day } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { figureTable, otherChargeFields } from "../../domain/wb/figures.ts"
import { advanceKinds, lineFields } from "../../domain/wb/line.ts"
import { ChargeFigure } from "../../domain/wb/profit/charges.ts"
import { Database } from "../../layers/database/database.ts"
import { amountOfTerm, condition } from "./figures-sql.ts"

// wb_charge_days holds each day's charges by Wildberries' wording, so that reasons and advances are read without the
// lines. Its rows have no key: more lines add more rows. All of this needs `lockFigures`.

const statedOr = (otherwise: string): string => `coalesce(nullif(bonus_type_name, ''), ${otherwise})`

const byOperation = statedOr("seller_oper_name")

const filledHeaders = otherChargeFields.map((field) => {
  const { column, headers } = lineFields[field]
  return `CASE WHEN ${column} <> 0 THEN '${headers[0]}' END`
})

/** A line's wording for each figure that has reasons. Other charges often lie on a sale, so their column names them. */
const wordings = {
  logistics: byOperation,
  penalties: byOperation,
  deductions: byOperation,
  other_charges: statedOr(`concat_ws('; ', ${filledHeaders.join(", ")})`)
}

export const chargeFigures = ChargeFigure.literals.map((name) => {
  const { fromLines } = figureTable[name]
  const isCharged = `(${fromLines.add.map((field) => `${lineFields[field].column} <> 0`).join(" OR ")})`
  return { name, isCharged, wording: wordings[name], amount: amountOfTerm(fromLines) }
})

const isAdvance = `deduction <> 0 AND ${condition({ field: "deductionKind", is: advanceKinds })}`

const sums = chargeFigures.map(
  ({ name, isCharged, amount }) =>
    `sum(${amount}) FILTER (WHERE ${isCharged}) AS ${name}, count(*) FILTER (WHERE ${isCharged}) AS ${name}_lines`
)

const rowsOfFigures = chargeFigures.map(
  ({ name }) => `('${name}', ${name === "other_charges" ? "other_wording" : "wording"}, ${name}, ${name}_lines)`
)

/** `lines` is a condition on wb_lines, for lines that count and that the table does not hold yet. */
export const addCharges = Effect.fnUntraced(function* (accountId: WbAccountId, lines: Statement.Fragment) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_charge_days (account_id, day, figure, wording, deduction_kind, amount, lines, advances)
    SELECT ${accountId}::uuid, rr_date, figure, charge.wording, deduction_kind, amount, lines,
           CASE figure WHEN 'deductions' THEN advances END
    FROM (
      SELECT rr_date, deduction_kind, ${sql.literal(byOperation)} AS wording,
             ${sql.literal(wordings.other_charges)} AS other_wording, ${sql.literal(sums.join(", "))},
             array_agg(deduction) FILTER (WHERE ${sql.literal(isAdvance)}) AS advances
      FROM wb_lines
      WHERE ${lines} AND (${sql.literal(chargeFigures.map(({ isCharged }) => isCharged).join(" OR "))})
      GROUP BY 1, 2, 3, 4
    ) summed, LATERAL (VALUES ${sql.literal(rowsOfFigures.join(", "))}) charge (figure, wording, amount, lines)
    WHERE lines > 0`
})

export const dropCharges = Effect.fnUntraced(function* (accountId: WbAccountId, days: ReadonlyArray<Day>) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_charge_days WHERE account_id = ${accountId} AND day = ANY(${days}::date[])`
})
