import { Effect, Schema, Struct } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { weeksOfDays } from "../../../domain/calendar.ts"
import { invalidField } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { ColumnChoice } from "../../../domain/wb/portal/report-file.ts"
import { type FileColumns, hasUnreadAmounts, withChoices } from "../../../domain/wb/portal/unknown-columns.ts"
import { Report } from "../../../domain/wb/reports/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { accountEvent } from "../accounts/event.ts"
import { findAccount } from "../accounts/read.ts"
import { lockFigures } from "../daily-sums.ts"
import { linesOfFile, refreshSums, type StoredFile } from "../reports/file-lines.ts"
import { findReport } from "../reports/list.ts"
import { settleWeeks } from "../reports/settle.ts"

export const FileWithColumns = Schema.Struct(
  Struct.pick(Report.fields, ["id", "date_from", "date_to", "lacking_columns", "unknown_columns"])
)

const readChoices = (accountId: WbAccountId) =>
  Database.use((sql) =>
    allRows(ColumnChoice, sql`SELECT header, meaning FROM wb_column_choices WHERE account_id = ${accountId}`)
  )

/** Fills the money columns that a file lacks from those that the account's users have named, and adds it up. */
export const applyColumnChoices = Effect.fnUntraced(function* (file: StoredFile, found: FileColumns) {
  const sql = yield* Database
  if (found.unknown_columns.length > 0) {
    const columns = withChoices(found, yield* readChoices(file.account_id))
    const fill = columns.lacking_columns.map((column) => {
      const headers = columns.unknown_columns.flatMap(({ header, meaning }) => (meaning === column ? header : []))
      return sql`${sql(column)} = (
        SELECT coalesce(sum((unknown_amounts ->> header)::numeric), 0) FROM unnest(${headers}::text[]) AS header)`
    })
    if (fill.length > 0) {
      yield* sql`UPDATE wb_lines SET ${sql.csv(fill)} WHERE ${linesOfFile(sql, file)} AND unknown_amounts IS NOT NULL`
    }
    yield* sql`
      UPDATE wb_reports
      SET lacking_columns = ${columns.lacking_columns}::text[], has_unread_amounts = ${hasUnreadAmounts(columns)},
          unknown_columns = ${JSON.stringify(columns.unknown_columns)}::jsonb
      WHERE id = ${file.id}`
  }
  yield* refreshSums(file.id, linesOfFile(sql, file))
})

/** Holds for the account's stored files and for those to come. A later choice for the header corrects it. */
export const chooseColumn = Effect.fn("ReportFiles.chooseColumn")(function* (
  accountId: WbAccountId,
  id: string,
  choice: ColumnChoice
) {
  const sql = yield* Database
  const account = yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  const report = yield* findReport(accountId, id)
  yield* requireUnchanged(report)
  const { header, meaning } = choice
  const earlier = report.unknown_columns.find((column) => column.header === header)
  if (earlier === undefined)
    return yield* invalidField("header", message("COLUMN_ALREADY_KNOWN"), "must be one of the report's unknown_columns")
  if (meaning !== "none" && !report.lacking_columns.includes(meaning)) {
    return yield* invalidField(
      "meaning",
      message("MEANING_TAKEN"),
      "must be none, or one of the report's lacking_columns"
    )
  }
  if (earlier.meaning === meaning) return report

  const files = yield* allRows(
    FileWithColumns,
    sql`SELECT * FROM wb_reports WHERE account_id = ${accountId} AND unknown_columns @> ${JSON.stringify([{ header }])}::jsonb`
  )
  yield* sql`
    INSERT INTO wb_column_choices (account_id, header, meaning) VALUES (${accountId}, ${header}, ${meaning})
    ON CONFLICT (account_id, header) DO UPDATE SET meaning = excluded.meaning`
  for (const file of files) yield* applyColumnChoices({ ...file, account_id: accountId }, file)
  yield* settleWeeks(accountId, [], weeksOfDays(files))
  yield* recordChange({
    ...accountEvent("WB_REPORT_COLUMN_SET", account),
    ...(earlier.meaning !== null && { before_value: { header, meaning: earlier.meaning } }),
    after_value: choice
  })
  return yield* findReport(accountId, id)
}, transaction)
