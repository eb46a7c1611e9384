import { Effect, Schema } from "effect"
import type { Statement } from "effect/sql"
import { sameDates, weekOf } from "../../../domain/calendar.ts"
import type { ReportDates } from "../../../domain/wb/portal/file-reports.ts"
import type { StoredReport } from "../../../domain/wb/reports/stored-report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { releaseObject } from "../../operations/objects/unclaimed.ts"
import { lineSums, otherChargeParts, sumColumns } from "../figures-sql.ts"
import { widenWeeks } from "./weeks.ts"

// All of these need `lockFigures`, and the report's weeks settled afterwards.

export type StoredFile = Pick<StoredReport, "id" | "account_id" | "date_from" | "date_to">

/** The condition on wb_lines for a file's lines, which always lie within its dates. */
export const linesOfFile = (sql: Database["Service"], file: StoredFile): Statement.Fragment =>
  sql`account_id = ${file.account_id} AND rr_date BETWEEN ${file.date_from} AND ${file.date_to} AND file_report = ${file.id}`

export const refreshSums = Effect.fnUntraced(function* (id: string, lines: Statement.Fragment) {
  const sql = yield* Database
  yield* sql`
    UPDATE wb_reports SET (${sql.literal(sumColumns)}, other_charge_parts) = (
      SELECT ${sql.literal(lineSums)}, ${sql.literal(otherChargeParts)} FROM wb_lines WHERE ${lines})
    WHERE id = ${id}`
})

/** Gives a file other dates, and puts each line on its sale's day within them. */
export const moveFile = Effect.fnUntraced(function* (file: StoredFile, dates: ReportDates) {
  const sql = yield* Database
  const { date_from, date_to, dated_by } = dates
  yield* sql`
    UPDATE wb_reports SET ${sql.update({ week: weekOf(date_from), date_from, date_to, dated_by })} WHERE id = ${file.id}`
  yield* widenWeeks(file.account_id, [{ dateFrom: date_from, rrDate: date_to }])
  if (sameDates(file, dates)) return
  yield* sql`
    UPDATE wb_lines
    SET report_from = ${date_from}, report_to = ${date_to},
        rr_date = least(greatest(coalesce(sale_day, rr_date), ${date_from}::date), ${date_to}::date)
    WHERE ${linesOfFile(sql, file)}`
})

/** An archive is kept for as long as any of its reports is. */
export const dropFile = Effect.fnUntraced(function* (file: StoredFile) {
  const sql = yield* Database
  const ownFiles = yield* allRows(
    Schema.Struct({ object_key: Schema.String }),
    sql`
      SELECT object_key FROM wb_report_files WHERE report = ${file.id}
      EXCEPT SELECT object_key FROM wb_report_files WHERE report <> ${file.id}`
  )
  for (const { object_key } of ownFiles) yield* releaseObject(object_key)
  yield* sql`DELETE FROM wb_reports WHERE id = ${file.id}`
  yield* sql`DELETE FROM wb_lines WHERE ${linesOfFile(sql, file)}`
})
