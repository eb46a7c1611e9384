import { Array as Arr, Effect, Stream, Struct } from "effect"
import { weekOf } from "../../../domain/calendar.ts"
import type { ReportLine } from "../../../domain/wb/line.ts"
import type { Periodicity } from "../../../domain/wb/reports/daily.ts"
import { Database } from "../../../layers/database/database.ts"
import { ArticleNames } from "../articles.ts"
import { addToDailySums, lockFigures, rebuildDailySums } from "../daily-sums.ts"
import type { ClaimedImport } from "../imports/lease.ts"
import { type IdArray, LineBatch } from "../line-batch.ts"
import { insertNewLines, upsertLines, type Written } from "../lines.ts"
import { settleWeeks } from "./settle.ts"
import { forgetEmptyWeeks, widenWeeks } from "./weeks.ts"

// Decoding pauses at each statement, so few large batches are quicker; past this size the gain ends.
export const BATCH_LINES = 4000

const inBatches = <E>(chunks: Stream.Stream<ReadonlyArray<ReportLine>, E>, emptyBatch: () => LineBatch) =>
  Stream.mapAccum(
    chunks,
    emptyBatch,
    (batch, lines) => (batch.add(lines).size < BATCH_LINES ? [batch, []] : [emptyBatch(), [batch]]),
    { onHalt: (batch) => (batch.size === 0 ? [] : [batch]) }
  )

const countLines = (written: ReadonlyArray<Written>): number => written.reduce((total, { count }) => total + count, 0)

const daysOf = (written: ReadonlyArray<Written>) => [...new Set(written.map(({ rrDate }) => rrDate))]

/** Reports whose lines have just changed are not whole, whatever they were, until a run closes them. */
const openReports = Effect.fnUntraced(function* (
  { accountId, startedAt }: ClaimedImport,
  isDaily: boolean,
  reportIds: ReadonlyArray<string>,
  firstLines: ReadonlyMap<string, ReportLine>
) {
  const sql = yield* Database
  const heads = reportIds
    .flatMap((id) => firstLines.get(id) ?? [])
    .map((line) => Struct.pick(line, ["reportId", "reportType", "dateFrom", "dateTo", "currency"]))
  yield* sql`
    INSERT INTO wb_reports AS known
      (account_id, source, report_id, report_type, week, date_from, date_to, currency, arrived_at, is_daily)
    SELECT ${accountId}::uuid, 'api', "reportId", "reportType", date_trunc('week', "dateFrom")::date, "dateFrom", "dateTo",
           currency, ${startedAt}::timestamptz, ${isDaily}::boolean
    FROM jsonb_to_recordset(${JSON.stringify(heads)}::jsonb)
      AS head ("reportId" bigint, "reportType" integer, "dateFrom" date, "dateTo" date, currency text)
    ON CONFLICT (account_id, source, report_id) DO UPDATE
    SET (report_type, week, date_from, date_to, currency, is_daily) =
        (excluded.report_type, excluded.week, excluded.date_from, excluded.date_to, excluded.currency,
         known.is_daily AND excluded.is_daily)`
  yield* sql`
    UPDATE wb_reports SET is_open = true
    WHERE account_id = ${accountId} AND source = 'api' AND is_daily = ${isDaily} AND report_id = ANY(${reportIds}::bigint[])`
})

/** Writes a page's lines as they arrive, then brings the sums up to date. Runs inside the page's transaction. */
export const storePage = Effect.fn("Report.storePage")(function* <E>(
  job: ClaimedImport,
  rows: Stream.Stream<ReportLine, E>,
  periodicity: Periodicity
) {
  const sql = yield* Database
  const { accountId, id } = job
  const firstLines = new Map<string, ReportLine>()
  const page = { received: 0, lines: 0, lastRrdId: "0" }
  const names = new ArticleNames()
  const seenIds: Array<IdArray> = []
  const touched: Array<Written> = []
  const spare: Array<LineBatch> = []
  let lastWasNew = true

  const note = (lines: Arr.NonEmptyReadonlyArray<ReportLine>) => {
    page.received += lines.length
    page.lastRrdId = Arr.lastNonEmpty(lines).rrdId
    for (const line of lines) {
      names.note(line)
      if (!firstLines.get(line.reportId)?.currency) firstLines.set(line.reportId, line)
    }
    return lines
  }

  const write = Effect.fnUntraced(function* (batch: LineBatch) {
    const inserted = lastWasNew && batch.ids.size === batch.size ? yield* insertNewLines(accountId, batch) : []
    const written = inserted.length > 0 ? inserted : yield* upsertLines(accountId, batch, periodicity)
    lastWasNew = countLines(written.filter(({ isNew }) => isNew)) === batch.size
    page.lines += batch.ids.size
    seenIds.push(batch.idArray())
    touched.push(...written)
    spare.push(batch.clear())
  })

  const batches = inBatches(Stream.map(Stream.chunks(rows), note), () => spare.pop() ?? new LineBatch())
  // The buffer lets the next batch be decoded while PostgreSQL writes this one.
  yield* Stream.runForEach(Stream.buffer(batches, { capacity: 1 }), write)

  yield* sql`INSERT INTO wb_seen_lines SELECT ${id}::uuid, unnest(${seenIds}::text[])::bigint[]`
  if (touched.length === 0) return page
  const added = touched.filter(({ isNew }) => isNew)
  const changed = touched.filter(({ isNew }) => !isNew)
  yield* lockFigures(accountId)
  const weeks = Arr.dedupe(touched.map(({ dateFrom }) => weekOf(dateFrom)))
  yield* widenWeeks(accountId, touched)
  yield* forgetEmptyWeeks(accountId, weeks)
  yield* openReports(job, periodicity === "daily", [...new Set(touched.map(({ reportId }) => reportId))], firstLines)
  yield* names.save(accountId)
  yield* addToDailySums(
    accountId,
    added.map(({ rrdIds }) => rrdIds),
    daysOf(added)
  )
  yield* rebuildDailySums(accountId, daysOf(changed))
  yield* settleWeeks(accountId, weeks)
  return page
})
