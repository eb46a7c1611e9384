import { Effect, Schema } from "effect"
import type { WbAccountId } from "../../domain/ids.ts"
import { detailFields, lineFields } from "../../domain/wb/line.ts"
import type { PlacedLine } from "../../domain/wb/portal/report-file.ts"
import type { Periodicity } from "../../domain/wb/reports/daily.ts"
import { WireDay } from "../../domain/wb/wire.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { type Column, columnList, IdArray, LineBatch, lineColumns } from "./line-batch.ts"

/** Lines that a statement wrote, by their report and their accounting day. */
const Written = Schema.Struct({
  reportId: Schema.String,
  dateFrom: WireDay,
  rrDate: WireDay,
  count: Schema.Int,
  /** False for stored lines that changed. Those are given under their old day as well as their new one. */
  isNew: Schema.Boolean,
  rrdIds: IdArray
})
export type Written = typeof Written.Type

const summarize = `
  SELECT report_id::text AS "reportId", report_from AS "dateFrom", rr_date AS "rrDate", count(*)::int AS count,
         is_new AS "isNew", array_agg(rrd_id)::text AS "rrdIds"
  FROM touched GROUP BY report_id, report_from, rr_date, is_new`

/**
 * A third quicker than the upsert, for the usual batch: no id repeats and none in its range is stored. If one is, it
 * writes nothing. No line can appear meanwhile, since an account runs one report import at a time.
 */
export const insertNewLines = Effect.fnUntraced(function* (accountId: WbAccountId, batch: LineBatch) {
  const sql = yield* Database
  return yield* allRows(
    Written,
    sql`
      WITH ids AS (SELECT min(id) AS low, max(id) AS high FROM unnest(${batch.idArray()}::bigint[]) id),
      touched AS (
        INSERT INTO wb_lines (account_id, ${sql.literal(columnList())})
        SELECT ${accountId}::uuid, ${sql.literal(columnList())} FROM ${batch.table(sql)}
        WHERE NOT EXISTS (
          SELECT FROM wb_lines
          WHERE rrd_id BETWEEN (SELECT low FROM ids) AND (SELECT high FROM ids) AND (account_id = ${accountId}) IS TRUE)
        RETURNING rrd_id, report_id, report_from, rr_date, true AS is_new
      ) ${sql.literal(summarize)}`
  )
})

const detailColumns: ReadonlyArray<string> = detailFields.map((field) => lineFields[field].column)

/** An answer that lacks a detail does not take away what an earlier one, or a file, gave. */
const updatedColumns = lineColumns
  .map(({ name }) => (detailColumns.includes(name) ? `coalesce(excluded.${name}, line.${name})` : `excluded.${name}`))
  .join(", ")

/**
 * Leaves equal lines as they are. Of lines that share an id the last wins, as it would across batches. A weekly line
 * takes a daily one's place, and never the other way round.
 */
export const upsertLines = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  batch: LineBatch,
  periodicity: Periodicity
) {
  const sql = yield* Database
  const weeklyReports = sql`SELECT report_id FROM wb_reports WHERE account_id = ${accountId} AND source = 'api' AND NOT is_daily`
  const mayOverwrite = periodicity === "daily" ? sql`line.report_id <> ALL(ARRAY(${weeklyReports}))` : sql`true`
  const columns = (prefix?: string) => sql.literal(columnList(prefix))
  return yield* allRows(
    Written,
    sql`
      WITH written AS (
        INSERT INTO wb_lines AS line (account_id, ${columns()})
        SELECT DISTINCT ON (rrd_id) ${accountId}::uuid, ${columns()}
        FROM ${batch.table(sql)}
        ORDER BY rrd_id, ordinal DESC
        ON CONFLICT (rrd_id, account_id) DO UPDATE SET (${columns()}) = (${sql.literal(updatedColumns)})
        WHERE ${mayOverwrite} AND (${columns("line.")}) IS DISTINCT FROM (${sql.literal(updatedColumns)})
        RETURNING rrd_id, report_id, report_from, rr_date, xmax = 0 AS is_new
      ), touched AS (
        TABLE written
        UNION ALL
        -- A statement does not see its own writes, so these are the days that the changed lines had before.
        SELECT rrd_id, report_id, report_from, rr_date, false FROM wb_lines
        WHERE rrd_id = ANY(ARRAY(SELECT rrd_id FROM written WHERE NOT is_new)) AND (account_id = ${accountId}) IS TRUE
      ) ${sql.literal(summarize)}`
  )
})

const fileColumns: ReadonlyArray<Column<PlacedLine>> = [
  {
    name: "unknown_amounts",
    type: "text",
    of: ({ unknownAmounts }) => (unknownAmounts ? JSON.stringify(unknownAmounts) : null)
  }
]

export const fileBatchOf = (lines: ReadonlyArray<PlacedLine>): LineBatch<PlacedLine> =>
  new LineBatch(fileColumns).add(lines)

/** Stores a batch of a portal file's lines under its row of wb_reports. */
export const insertFileLines = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  fileReport: string,
  batch: LineBatch<PlacedLine>
) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_lines (account_id, file_report, unknown_amounts, ${sql.literal(columnList())})
    SELECT ${accountId}::uuid, ${fileReport}::uuid, unknown_amounts::jsonb, ${sql.literal(columnList())}
    FROM ${batch.table(sql)}`
})
