import { Effect, Schema, Stream } from "effect"
import { weeksOfDays } from "../../../domain/calendar.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { detailFields, lineFields, moneyFields } from "../../../domain/wb/line.ts"
import type { Decision } from "../../../domain/wb/portal/file-decision.ts"
import { isItsCopyFromApi, workbooksHeldBy } from "../../../domain/wb/portal/repeated-lines.ts"
import { placeLine, type PortalWorkbook } from "../../../domain/wb/portal/report-file.ts"
import type { StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { linesOf } from "../../../layers/file-reader/portal-file.ts"
import { columnList, LineBatch } from "../line-batch.ts"
import { linesOfApiReport } from "../reports/close.ts"
import { linesOfFile, refreshSums } from "../reports/file-lines.ts"
import { settleWeeks } from "../reports/settle.ts"
import { readStoredReports } from "../reports/stored.ts"
import { FileWithColumns } from "./columns.ts"

/** A file has no line ids, so a line is known by these. A column that one side read from another header cannot tell. */
const identityOf = (unread: ReadonlyArray<string>): string => {
  const amounts = moneyFields.map((field) => lineFields[field].column).filter((column) => !unread.includes(column))
  const words = ["srid", "doc_type_name", "seller_oper_name"].map((column) => `lower(${column})`)
  return `md5(concat_ws('|', nm_id, quantity, ${[...words, ...amounts.map((column) => `round(${column}, 2)`)].join(", ")}))`
}

/** A line from the API moves to another day with its `saleDt`, which is left to its own import. */
const columnsToFill = ({ source }: StoredReport): Array<string> =>
  detailFields.filter((field) => source === "file" || field !== "saleDt").map((field) => lineFields[field].column)

/** Gives whether any line got a field. No value that a line has is changed. */
const fillReport = Effect.fnUntraced(function* (stored: StoredReport, workbooks: ReadonlyArray<PortalWorkbook>) {
  const sql = yield* Database
  const { lacking_columns } = yield* oneRow(FileWithColumns, sql`SELECT * FROM wb_reports WHERE id = ${stored.id}`)
  const identity = sql.literal(identityOf([...lacking_columns, ...workbooks.flatMap((one) => one.lackingColumns)]))
  const eachColumn = (text: (column: string) => string, separator = ", ") =>
    sql.literal(columnsToFill(stored).map(text).join(separator))

  yield* sql`CREATE TEMPORARY TABLE repeated_lines AS SELECT ${sql.literal(columnList())} FROM wb_lines WITH NO DATA`
  yield* Stream.runForEach(linesOf(workbooks), (lines) => {
    const batch = new LineBatch().add(lines.map((line) => placeLine(line, stored.report_id, stored)))
    return sql`INSERT INTO repeated_lines SELECT ${sql.literal(columnList())} FROM ${batch.table(sql)}`
  })
  const lines = stored.source === "file" ? linesOfFile(sql, stored) : yield* linesOfApiReport(stored)
  const { count } = yield* oneRow(
    Schema.Struct({ count: Schema.Int }),
    sql`
      WITH lacking AS (
        SELECT place, ${identity} AS identity, row_number() OVER (PARTITION BY ${identity} ORDER BY rr_date, place) AS twin
        -- An open page of the API holds its lines while it waits for lockFigures, and brings their fields itself.
        FROM (SELECT ctid AS place, * FROM wb_lines
              WHERE ${lines} AND NOT is_set_aside AND (${eachColumn((column) => `${column} IS NULL`, " OR ")})
              FOR NO KEY UPDATE SKIP LOCKED) line
      ), repeated AS (
        SELECT *, ${identity} AS identity, row_number() OVER (PARTITION BY ${identity} ORDER BY rr_date, ctid) AS twin
        FROM repeated_lines
      ), filled AS (
        UPDATE wb_lines line SET ${eachColumn((column) => `${column} = coalesce(line.${column}, repeated.${column})`)}
        FROM lacking JOIN repeated USING (identity, twin)
        WHERE line.ctid = ANY(ARRAY(SELECT place FROM lacking)) AND line.ctid = lacking.place
          AND (${eachColumn((column) => `(line.${column} IS NULL AND repeated.${column} IS NOT NULL)`, " OR ")})
        RETURNING true
      ) SELECT count(*)::int FROM filled`
  )
  yield* sql`DROP TABLE repeated_lines`
  if (count > 0) yield* refreshSums(stored.id, sql`${lines} AND NOT is_set_aside`)
  return count > 0
})

/**
 * Gives stored lines the fields that they lack and that their copies in this file have. Gives the reports that gained
 * any. Needs `lockFigures`, and comes before the decision is carried out.
 */
export const fillRepeatedLines = Effect.fn("ReportFiles.fill")(function* (
  accountId: WbAccountId,
  workbooks: ReadonlyArray<PortalWorkbook>,
  decision: Decision
) {
  const sql = yield* Database
  const replaced = decision.action === "store" ? decision.replaces.map(({ id }) => id) : []
  const lacking = yield* readStoredReports(
    sql`account_id = ${accountId} AND lines_without_details > 0 AND id <> ALL(${replaced}::uuid[])`
  )
  const filled = yield* Effect.filter(lacking, (stored) => {
    const copies = isItsCopyFromApi(stored, decision.upload) ? workbooks : workbooksHeldBy(stored, workbooks)
    return copies.length === 0 ? Effect.succeed(false) : fillReport(stored, copies)
  })
  if (filled.length > 0) yield* settleWeeks(accountId, [], weeksOfDays(filled))
  return filled.map(({ id }) => id)
})
