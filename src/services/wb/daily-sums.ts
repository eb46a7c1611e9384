import { Effect } from "effect"
import type { Statement } from "effect/sql"
import { type Day, daysOf } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { type SumName, sumNames } from "../../domain/wb/reports/reconciliation.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { weekSpan } from "./reports/weeks.ts"

const signed = (column: string): string => `sum(CASE doc_type_name WHEN 'Возврат' THEN -${column} ELSE ${column} END)`
const only = (total: string, condition: string): string => `coalesce(${total} FILTER (WHERE ${condition}), 0)`

// Nearly every line has 0 in these, and skipping a 0 is quicker than adding it.
const rare = (column: string): string => only(`sum(${column})`, `${column} <> 0`)

const rareSigned = (column: string): string => only(signed(column), `${column} <> 0`)

const otherChargeSums = [
  rare("additional_payment"),
  rareSigned("cashback_amount"),
  rareSigned("cashback_commission_change"),
  rare("payment_schedule")
]

/** Adds up rows of wb_lines as `wb_reports.other_charge_parts`. */
export const otherChargeParts = `ARRAY[${otherChargeSums.join(", ")}]`

const aggregates: Record<SumName, string> = {
  lines: "count(*)",
  units_sold: only("sum(quantity)", "seller_oper_name = 'Продажа'"),
  units_returned: only("sum(quantity)", "seller_oper_name = 'Возврат'"),
  sales: signed("retail_amount"),
  for_pay: signed("for_pay"),
  logistics: "sum(delivery_service)",
  storage: rare("paid_storage"),
  acceptance: rare("paid_acceptance"),
  penalties: rare("penalty"),
  deductions: rare("deduction"),
  advertising: only("sum(deduction)", "deduction_kind = 'advertising'"),
  loan_principal: only("sum(deduction)", "deduction_kind = 'loan_principal'"),
  other_charges: otherChargeSums.join(" + "),
  compensations: only(signed("for_pay"), "is_compensation")
}

const eachSum = (text: (name: SumName) => string): string => sumNames.map(text).join(", ")

export const sumColumns = eachSum((name) => name)

/** The select list that adds up rows of wb_lines, in the order and under the names of `sumColumns`. */
export const lineSums = eachSum((name) => `${aggregates[name]} AS ${name}`)

/** The sums of a row that has `sumColumns`, as one column that `LineSums` decodes. */
export const sumsAsJson = `json_build_object(${eachSum((name) => `'${name}', ${name}::text`)})`

/** Whoever changes an account's sums holds this until the commit, and so sees all that the previous holder wrote. */
export const lockFigures = (accountId: WbAccountId): ReturnType<typeof advisoryLock> =>
  advisoryLock(`wb-figures ${accountId}`)

const addLines = Effect.fnUntraced(function* (accountId: WbAccountId, which: Statement.Fragment) {
  const sql = yield* Database
  const uncounted = sql`wb_reports WHERE account_id = ${accountId} AND NOT is_counted`
  yield* sql`
    INSERT INTO wb_article_days AS sums (account_id, day, nm_id, ${sql.literal(sumColumns)})
    SELECT ${accountId}::uuid, rr_date, nm_id, ${sql.literal(lineSums)}
    FROM wb_lines
    WHERE ${which}
      AND NOT is_set_aside
      AND CASE WHEN file_report IS NULL
        THEN report_id <> ALL(ARRAY(SELECT report_id FROM ${uncounted} AND source = 'api'))
        ELSE file_report <> ALL(ARRAY(SELECT id FROM ${uncounted})) END
    GROUP BY rr_date, nm_id
    ON CONFLICT (account_id, day, nm_id) DO UPDATE
    SET ${sql.literal(eachSum((name) => `${name} = sums.${name} + excluded.${name}`))}`
})

/** Works out the account's sums for these days from its articles' sums. */
export const rollUp = Effect.fnUntraced(function* (accountId: WbAccountId, days: ReadonlyArray<Day>) {
  const sql = yield* Database
  yield* sql`DELETE FROM wb_account_days WHERE account_id = ${accountId} AND day = ANY(${days}::date[])`
  yield* sql`
    INSERT INTO wb_account_days (account_id, day, ${sql.literal(sumColumns)}, cost_of_goods, lacks_cost)
    SELECT account_id, day, ${sql.literal(eachSum((name) => `sum(${name})`))}, sum(cost_of_goods), bool_or(lacks_cost)
    FROM wb_costed_article_days
    WHERE account_id = ${accountId} AND day = ANY(${days}::date[])
    GROUP BY account_id, day`
})

/** Needs `lockFigures`. */
export const rebuildDailySums = Effect.fn("DailySums.rebuild")(function* (
  accountId: WbAccountId,
  days: ReadonlyArray<Day>
) {
  if (days.length === 0) return
  const sql = yield* Database
  yield* sql`DELETE FROM wb_article_days WHERE account_id = ${accountId} AND day = ANY(${days}::date[])`
  yield* addLines(accountId, sql`account_id = ${accountId} AND rr_date = ANY(${days}::date[])`)
  yield* rollUp(accountId, days)
})

/** Needs `lockFigures`. */
export const rebuildWeek = Effect.fnUntraced(function* (accountId: WbAccountId, week: Day) {
  yield* rebuildDailySums(accountId, daysOf(yield* weekSpan(accountId, [week])))
})

/**
 * Adds lines that the sums do not hold yet. Rebuilding their days instead would read a large week again for every
 * one of its pages. Needs `lockFigures`.
 */
export const addToDailySums = Effect.fn("DailySums.add")(function* (
  accountId: WbAccountId,
  rrdIds: string,
  days: ReadonlyArray<Day>
) {
  if (rrdIds === "") return
  const sql = yield* Database
  // IS TRUE hides the account from the planner, which has no statistics on fresh lines and would read all of them.
  yield* addLines(accountId, sql`rrd_id = ANY(${`{${rrdIds}}`}::bigint[]) AND (account_id = ${accountId}) IS TRUE`)
  yield* rollUp(accountId, days)
})
