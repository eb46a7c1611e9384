import { Array as Arr, Effect, Equal, Schema } from "effect"
import { Day, sameDates, weekOf, weeksOfDays } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { countReports } from "../../../domain/wb/reports/counting.ts"
import { isDailyFromApi } from "../../../domain/wb/reports/daily.ts"
import { listingFor } from "../../../domain/wb/reports/listing.ts"
import { reconcile } from "../../../domain/wb/reports/reconciliation.ts"
import { sameNumber, StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { rebuildWeek } from "../daily-sums.ts"
import { dropFile, moveFile } from "./file-lines.ts"
import { readListings, readStoredReports } from "./stored.ts"
import { forgetEmptyWeeks } from "./weeks.ts"

const ofWeeks = (sql: Database["Service"], accountId: WbAccountId, weeks: ReadonlyArray<Day>) =>
  sql`account_id = ${accountId} AND week = ANY(${weeks}::date[])`

const numberFiles = Effect.fnUntraced(function* (accountId: WbAccountId, weeks: ReadonlyArray<Day>) {
  const sql = yield* Database
  const [file] = yield* sql`SELECT FROM wb_reports WHERE account_id = ${accountId} AND report_id IS NULL LIMIT 1`
  if (file === undefined) return
  const files = yield* readStoredReports(sql`account_id = ${accountId} AND source = 'file'`)
  const listings = yield* readListings(ofWeeks(sql, accountId, weeks))
  let free = listings.filter((listing) => !files.some((other) => sameNumber(other, listing)))
  for (const unnumbered of files.filter(({ report_id }) => report_id === null)) {
    const listing = listingFor(unnumbered, free)
    if (listing === undefined) continue
    free = free.filter((other) => other !== listing)
    yield* sql`UPDATE wb_reports SET report_id = ${listing.report_id} WHERE id = ${unnumbered.id}`
  }
})

const { id, account_id, report_type, currency } = StoredReport.fields
const Dates = Schema.Struct({ date_from: Day, date_to: Day })
const Correction = Schema.Struct({ id, account_id, ...Dates.fields, report_type, currency, official: Dates })

/** Gives files the dates, type and currency that Wildberries states for their numbers. Gives the weeks that lines left or entered. */
const correctFiles = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  const files = yield* allRows(
    Correction,
    sql`
      SELECT file.id, file.account_id, file.date_from, file.date_to, official.currency,
             coalesce(official.report_type, file.report_type) AS report_type,
             json_build_object('date_from', official.date_from, 'date_to', official.date_to) AS official
      FROM wb_reports file, LATERAL (
        SELECT date_from, date_to, report_type, currency, 1 AS priority FROM wb_listed_reports
        WHERE account_id = file.account_id AND report_id = file.report_id
        UNION ALL
        SELECT date_from, date_to, report_type, currency, 2 FROM wb_reports
        WHERE account_id = file.account_id AND source = 'api' AND report_id = file.report_id
        ORDER BY priority LIMIT 1
      ) official
      WHERE file.account_id = ${accountId} AND file.source = 'file'
        AND (file.date_from, file.date_to, file.report_type, file.currency, file.dated_by) IS DISTINCT FROM
            (official.date_from, official.date_to, coalesce(official.report_type, file.report_type), official.currency,
             'wildberries')`
  )
  for (const file of files) {
    yield* sql`UPDATE wb_reports SET report_type = ${file.report_type}, currency = ${file.currency} WHERE id = ${file.id}`
    yield* moveFile(file, { ...file.official, dated_by: "wildberries" })
  }
  return weeksOfDays(files.flatMap((file) => (sameDates(file, file.official) ? [] : [file, file.official])))
})

/** A file that shows nothing of its type is another issue of the API's report with which it shares a sale. */
const typeFiles = Effect.fnUntraced(function* (accountId: WbAccountId, weeks: ReadonlyArray<Day>) {
  const sql = yield* Database
  const salesOfWeek = sql`
    account_id = ${accountId} AND rr_date BETWEEN file.week AND file.week + 6 AND seller_oper_name = 'Продажа'`
  yield* sql`
    UPDATE wb_reports file SET report_type = (
      SELECT min(api.report_type) FROM wb_reports api
      WHERE api.account_id = ${accountId} AND api.source = 'api' AND api.report_id IN (
        SELECT report_id FROM wb_lines WHERE ${salesOfWeek} AND file_report IS NULL AND srid <> '' AND srid IN (
          SELECT srid FROM wb_lines WHERE ${salesOfWeek} AND file_report = file.id))
      HAVING count(DISTINCT api.report_type) = 1)
    WHERE ${ofWeeks(sql, accountId, weeks)} AND source = 'file' AND report_type IS NULL AND storage = 0 AND NOT is_daily
      AND EXISTS (SELECT FROM wb_reports api WHERE (api.account_id, api.week, api.source) = (file.account_id, file.week, 'api'))`
})

const stateOf = ({ id, reconciliation, differences, is_counted, is_ambiguous }: StoredReport) => ({
  id,
  reconciliation,
  differences,
  is_counted,
  is_ambiguous
})

/**
 * Reconciles these weeks' reports with the list, chooses those that count and brings the daily sums in line. `changed`
 * are weeks whose lines the caller has changed without doing that. Needs `lockFigures`.
 *
 * Replaced files are removed here. Replaced API reports are given back: only their own import may remove their lines,
 * since its open page holds some of them while it waits for `lockFigures`.
 */
export const settleWeeks = Effect.fn("Reports.settle")(function* (
  accountId: WbAccountId,
  asked: ReadonlyArray<Day>,
  changed: ReadonlyArray<Day> = []
) {
  const sql = yield* Database
  yield* numberFiles(accountId, [...asked, ...changed])
  const moved = yield* correctFiles(accountId)
  yield* typeFiles(accountId, [...asked, ...changed, ...moved])
  const chosen = ofWeeks(sql, accountId, [...asked, ...changed, ...moved])
  const listings = yield* readListings(chosen)
  const before = yield* readStoredReports(chosen)

  const listingOf = new Map(listings.map((listing) => [listing.report_id, listing]))
  // Daily reports have a list of their own, with which their import compares them.
  const reconciled = before.map((report) =>
    report.is_open || isDailyFromApi(report)
      ? report
      : { ...report, ...reconcile(report, listingOf.get(report.report_id ?? "")) }
  )
  const weeks = Object.values(Arr.groupBy(reconciled, ({ date_from }) => weekOf(date_from)))
  const fates = new Map(weeks.flatMap((reports) => [...countReports(reports, listings)]))
  const after = reconciled.map((report) => {
    const fate = fates.get(report.id)
    return { ...report, is_counted: fate === "counted", is_ambiguous: fate === "ambiguous" }
  })

  const known = new Map(before.map((report) => [report.id, stateOf(report)]))
  const updates = after.map(stateOf).filter((state) => !Equal.equals(state, known.get(state.id)))
  yield* sql`
    UPDATE wb_reports SET (reconciliation, differences, is_counted, is_ambiguous) =
      (state.reconciliation, state.differences, state.is_counted, state.is_ambiguous)
    FROM jsonb_to_recordset(${JSON.stringify(updates)}::jsonb)
      AS state (id uuid, reconciliation text, differences jsonb, is_counted boolean, is_ambiguous boolean)
    WHERE wb_reports.id = state.id`

  const replaced = after.filter((report) => fates.get(report.id) === "replaced")
  for (const report of replaced) if (report.source === "file") yield* dropFile(report)

  const switched = after.filter((report) => report.is_counted !== known.get(report.id)?.is_counted)
  const stale = Arr.dedupe([...changed, ...moved, ...weeksOfDays(switched)])
  yield* forgetEmptyWeeks(accountId, stale)
  for (const week of stale) yield* rebuildWeek(accountId, week)
  return replaced.filter(({ source }) => source === "api")
})
