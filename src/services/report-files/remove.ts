import { Effect, Schema } from "effect"
import { requireEditor } from "../../domain/access/actor.ts"
import { Day } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { ReportNotRemovable } from "../../domain/profit/report-file.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows, oneRow } from "../../layers/database/rows.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { releaseObject } from "../objects/unclaimed.ts"
import { findAccount } from "../wb/accounts/read.ts"
import { lockFigures, rebuildWeek } from "../wb/daily-sums.ts"
import { findReport } from "../wb/report/list.ts"
import { dropFileReport } from "./store.ts"

const Removed = Schema.Struct({
  source: Schema.String,
  report_id: Schema.NullOr(Schema.String),
  week: Day,
  lines: Schema.Int,
  payout: Schema.String
})

export const removeFileReport = Effect.fn("ReportFiles.remove")(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const account = yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  yield* requireUnchanged(yield* findReport(accountId, id))
  const report = yield* oneRow(
    Removed,
    sql`
      SELECT source, report_id::text, week, lines::integer, round(payout, 2) AS payout
      FROM wb_reports WHERE id = ${id} AND account_id = ${accountId}`
  )
  if (report.source !== "file") {
    return yield* new ReportNotRemovable({
      detail: "Only a report from a file can be removed. To refresh one from the API, import its week again."
    })
  }
  yield* dropFileReport(accountId, { id, week: report.week })
  yield* rebuildWeek(accountId, report.week)
  yield* recordChange({
    action: "WB_REPORT_FILE_DELETE",
    section: "WILDBERRIES",
    object_type: "wb_report",
    object_id: id,
    legal_entity_ids: [account.legal_entity_id],
    before_value: { account_id: accountId, ...report }
  })
}, transaction)

/** Gives up the files that the account's unfinished and failed imports hold. */
export const releaseUploadedFiles = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  const files = yield* allRows(
    Schema.Struct({ object_key: Schema.String }),
    sql`SELECT object_key FROM wb_import_files JOIN wb_imports ON id = import_id WHERE account_id = ${accountId}`
  )
  for (const { object_key } of files) yield* releaseObject(object_key)
})
