import { Effect } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import type { Group } from "../../../domain/consolidation/books.ts"
import { compareWithBooks, ComparedReport, WbShop } from "../../../domain/consolidation/wb-comparison/compare.ts"
import { ruleCounterparties } from "../../../domain/consolidation/wb-comparison/ledger-side.ts"
import { WbField } from "../../../domain/consolidation/wb-comparison/rule.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { datesOfPeriod } from "../../../domain/ledger/period.ts"
import { PAYOUT_SQL } from "../../../domain/wb/payout.ts"
import { BUYOUT_REPORT } from "../../../domain/wb/reports/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { lineSums } from "../../wb/daily-sums.ts"
import { readCoverage } from "../../wb/reports/coverage.ts"
import { readLinesNaming } from "./books.ts"
import { readWbRules } from "./wb-rules.ts"

const derived: Partial<Record<WbField, string>> = {
  commission: "sales - for_pay",
  payout: PAYOUT_SQL
}

const figures = `json_build_object(${WbField.literals
  .map((field) => `'${field}', round(coalesce(${derived[field] ?? field}, 0), 2)::text`)
  .join(", ")})`

/** Lines are read only for the reports that reach past the period, since the daily sums do not tell reports apart. */
const readReports = Effect.fnUntraced(function* (accountIds: ReadonlyArray<WbAccountId>, { from, to }: DateRange) {
  const sql = yield* Database
  return yield* allRows(
    ComparedReport,
    sql`
      SELECT report.account_id, report_id::text, report.week, date_from, date_to,
             report_type IS NOT DISTINCT FROM ${BUYOUT_REPORT} AS is_buyout,
             substring(currency FROM '^[A-Z]{3}$') AS currency,
             ${sql.literal(figures)} AS whole,
             CASE WHEN first < ${from} OR last > ${to} THEN (
               SELECT ${sql.literal(figures)} FROM (
                 SELECT ${sql.literal(lineSums)} FROM wb_lines line
                 WHERE line.account_id = report.account_id AND NOT is_set_aside
                   AND rr_date BETWEEN greatest(first, ${from}::date) AND least(last, ${to}::date)
                   AND coalesce(file_report = report.id, report.source = 'api' AND line.report_id = report.report_id)
               ) sums
             ) END AS inside
      FROM wb_reports report
      LEFT JOIN wb_weeks USING (account_id, week),
      LATERAL (SELECT least(date_from, first_day) AS first, greatest(date_to, last_day) AS last) span
      WHERE report.account_id = ANY(${accountIds}::uuid[]) AND is_counted AND NOT is_daily
        AND first <= ${to} AND last >= ${from}
      ORDER BY date_from, date_to, report.account_id, is_buyout, report.report_id, report.id`
  )
})

export const readWbComparison = Effect.fnUntraced(function* (group: Group) {
  const sql = yield* Database
  const entities = group.books.map(({ entity }) => entity)
  const shops = yield* allRows(
    WbShop,
    sql`
      SELECT id, legal_entity_id, name FROM wb_accounts
      WHERE legal_entity_id = ANY(${entities.map(({ id }) => id)}::uuid[]) ORDER BY created_at, id`
  )
  const sellers = group.books.filter(({ entity }) => shops.some(({ legal_entity_id }) => legal_entity_id === entity.id))
  const sets = yield* Effect.forEach(sellers, ({ entity }) => readWbRules(entity))
  const accountIds = shops.map(({ id }) => id)
  const period = datesOfPeriod(group.period)
  // Before the reports: verifying has no snapshot, and a week that closes in between must still count as a gap.
  const coverage = (yield* readCoverage({ accountIds, period }))(period)
  return compareWithBooks(group, {
    shops,
    rules: new Map(sets.map(({ legal_entity_id, rules }) => [legal_entity_id, rules])),
    reports: yield* readReports(accountIds, period),
    coverage,
    details: yield* readLinesNaming(sellers, sets.flatMap(({ rules }) => rules).flatMap(ruleCounterparties))
  })
})
