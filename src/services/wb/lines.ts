import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { Day } from "../../domain/calendar.ts"
import type { ImportId, WbAccountId } from "../../domain/ids.ts"
import { deductionKind, isCompensation, type Line, lineFields, projectedFields } from "../../domain/wb/report-line.ts"
import { Database } from "../../layers/database/database.ts"
import { oneRow } from "../../layers/database/rows.ts"
import { ArticleNames } from "./articles.ts"

interface Column {
  readonly name: string
  readonly type: string
  readonly of: (line: Line) => string | number | boolean | null
}

export const lineColumns: ReadonlyArray<Column> = [
  ...projectedFields.map((field) => ({
    name: lineFields[field].column,
    type: lineFields[field].type,
    of: field === "bonusTypeName" ? (line: Line) => line.bonusTypeName ?? "" : (line: Line) => line[field]
  })),
  { name: "deduction_kind", type: "text", of: deductionKind },
  { name: "is_compensation", type: "boolean", of: isCompensation }
]

const columnList = (prefix = ""): string => lineColumns.map(({ name }) => prefix + name).join(", ")

const needsEscape = /["\\]/u

const element = (value: ReturnType<Column["of"]>, type: string): string | number | boolean => {
  if (value === null) return "NULL"
  if (type !== "text" || typeof value !== "string") return value
  return `"${needsEscape.test(value) ? value.replace(/["\\]/gu, "\\$&") : value}"`
}

/** A batch as one array literal for each column. The driver would quote and escape every number as well. */
export const encodeLines = (lines: ReadonlyArray<Line>): ReadonlyArray<string> =>
  lineColumns.map(({ of, type }) => `{${lines.map((line) => element(of(line), type)).join(",")}}`)

// In a select list the arrays are read side by side; in FROM each would first be copied into a table.
const unnested = (sql: Database["Service"], arrays: ReadonlyArray<string>): Statement.Fragment =>
  sql.csv(lineColumns.map(({ type }, index) => sql`unnest(${arrays[index]}::${sql.literal(type)}[])`))

const Written = Schema.Struct({
  count: Schema.Int,
  /** Ids, separated by commas. */
  added: Schema.String,
  changed: Schema.Array(Schema.Struct({ rrdId: Schema.String, dateFrom: Day, rrDate: Day }))
})

/** Upserts a batch with distinct ids and notes them as seen. `changed` gives the days that lines had before. */
export const upsertLines = Effect.fnUntraced(function* (
  { accountId, id }: { readonly id: ImportId; readonly accountId: WbAccountId },
  arrays: ReadonlyArray<string>
) {
  const sql = yield* Database
  return yield* oneRow(
    Written,
    sql`
      WITH seen AS (
        INSERT INTO wb_seen_lines VALUES (${id}, ${arrays[projectedFields.indexOf("rrdId")]}::bigint[])
      ), written AS (
        INSERT INTO wb_lines AS line (account_id, ${sql.literal(columnList())})
        SELECT ${accountId}::uuid, ${unnested(sql, arrays)}
        ON CONFLICT (rrd_id, account_id) DO UPDATE
        SET (${sql.literal(columnList())}) = (${sql.literal(columnList("excluded."))})
        WHERE (${sql.literal(columnList("line."))}) IS DISTINCT FROM (${sql.literal(columnList("excluded."))})
        RETURNING rrd_id, xmax = 0 AS is_new
      )
      -- A statement does not see its own writes, so wb_lines below still has the old values.
      SELECT count(*)::int AS count,
             coalesce(string_agg(rrd_id::text, ',') FILTER (WHERE is_new), '') AS added,
             coalesce(json_agg((
               SELECT json_build_object('rrdId', was.rrd_id::text, 'dateFrom', was.report_from, 'rrDate', was.rr_date)
               FROM wb_lines was WHERE was.rrd_id = written.rrd_id AND (was.account_id = ${accountId}) IS TRUE
             )) FILTER (WHERE NOT is_new), '[]') AS changed
      FROM written`
  )
})

/** Stores a batch of a portal file's lines under its row of wb_reports. */
export const insertFileLines = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  fileReport: string,
  lines: ReadonlyArray<Line>
) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO wb_lines (account_id, file_report, ${sql.literal(columnList())})
    SELECT ${accountId}::uuid, ${fileReport}::uuid, ${unnested(sql, encodeLines(lines))}`
  const names = new ArticleNames()
  for (const line of lines) names.note(line)
  yield* names.save(accountId)
})
