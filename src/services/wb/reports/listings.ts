import { Effect } from "effect"
import { weeksOfDays } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { mergeListings } from "../../../domain/wb/reports/listing.ts"
import type { Listing } from "../../../domain/wb/reports/reconciliation.ts"
import { sameNumber } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { readListings, readStoredReports } from "./stored.ts"

/** Stores what a list says, and gives the weeks that must then be settled. Needs `lockFigures`. */
export const saveListings = Effect.fnUntraced(function* (accountId: WbAccountId, incoming: ReadonlyArray<Listing>) {
  if (incoming.length === 0) return []
  const sql = yield* Database
  const ofAccount = sql`account_id = ${accountId}`
  const stored = yield* readListings(ofAccount)
  const { save, drop } = mergeListings(stored, incoming, yield* readStoredReports(ofAccount))
  yield* sql`
    DELETE FROM wb_listed_reports WHERE ${ofAccount} AND report_id = ANY(${drop.map((one) => one.report_id)}::bigint[])`
  yield* sql`
    INSERT INTO wb_listed_reports AS known
      (account_id, report_id, source, report_type, week, date_from, date_to, currency, totals)
    SELECT DISTINCT ON (report_id) ${accountId}::uuid, report_id, source, report_type,
           date_trunc('week', date_from)::date, date_from, date_to, currency, totals
    FROM jsonb_to_recordset(${JSON.stringify(save)}::jsonb) AS listing (
      report_id bigint, source text, report_type integer, date_from date, date_to date, currency text, totals jsonb)
    ON CONFLICT (account_id, report_id) DO UPDATE
    SET (source, report_type, week, date_from, date_to, currency, totals, listed_at) =
        (excluded.source, excluded.report_type, excluded.week, excluded.date_from, excluded.date_to, excluded.currency,
         excluded.totals, excluded.listed_at)
    -- The API's word stands against a file, which may have been downloaded long ago.
    WHERE excluded.source = 'api' OR known.source = 'file'`
  return weeksOfDays([...save, ...drop, ...stored.filter((old) => save.some((one) => sameNumber(one, old)))])
})
