import { Effect } from "effect"
import type { DateRange } from "../../domain/calendar.ts"
import type { LegalEntityId, WbAccountId } from "../../domain/ids.ts"
import { ComparedReport, WbField, WbShop, type WbSide } from "../../domain/wb/for-books.ts"
import { BUYOUT_REPORT } from "../../domain/wb/reports/report.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { figureSql, lineSums } from "./figures-sql.ts"
import { readCoverage } from "./reports/coverage.ts"

// All that the comparison with the books reads of Wildberries. Consolidation imports no other file of this folder.

const rounded = WbField.literals.map((field) => `'${field}', round(${figureSql(field)}, 2)::text`)

const figures = `json_build_object(${rounded.join(", ")})`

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

/** The caller has checked that the entities may be seen. */
export const readWbSide = Effect.fnUntraced(function* (entityIds: ReadonlyArray<LegalEntityId>, period: DateRange) {
  const sql = yield* Database
  const shops = yield* allRows(
    WbShop,
    sql`
      SELECT id, legal_entity_id, name FROM wb_accounts
      WHERE legal_entity_id = ANY(${entityIds}::uuid[]) ORDER BY created_at, id`
  )
  const accountIds = shops.map(({ id }) => id)
  // Coverage first: outside a snapshot, a week that closes between the two reads must still count as a gap.
  const coverageOf = yield* readCoverage({ accountIds, period })
  const side: WbSide = { shops, coverage: coverageOf(period), reports: yield* readReports(accountIds, period) }
  return side
})
