import { Effect, Schema, Struct } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { Day, weekOf, weeksOfDays } from "../../../domain/calendar.ts"
import { invalidField } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { ReportNotRemovable } from "../../../domain/wb/portal/report-file.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { findAccount } from "../accounts/read.ts"
import { lockFigures } from "../daily-sums.ts"
import { dropFile } from "../reports/file-lines.ts"
import { findReport } from "../reports/list.ts"
import { settleWeeks } from "../reports/settle.ts"

/** Forgets what the portal's list says of one report, or of all. What the API lists stays. */
const removeListings = Effect.fnUntraced(function* (accountId: WbAccountId, id: string | null) {
  const sql = yield* Database
  return yield* allRows(
    Schema.Struct({ date_from: Day, date_to: Day }),
    sql`
      DELETE FROM wb_listed_reports WHERE account_id = ${accountId} AND source = 'file' AND id = coalesce(${id}::uuid, id)
      RETURNING date_from, date_to`
  )
})

export const removeFileReport = Effect.fn("ReportFiles.remove")(function* (
  accountId: WbAccountId,
  id: string,
  { wholeList }: { readonly wholeList: boolean }
) {
  const account = yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  const report = yield* findReport(accountId, id)
  yield* requireUnchanged(report)
  if (report.source !== "file") {
    return yield* new ReportNotRemovable(explained(message("REPORT_NOT_REMOVABLE")))
  }
  const isOnlyListed = report.lines === 0
  if (wholeList && !isOnlyListed)
    return yield* invalidField("whole_list", message("REPORT_HAS_LINES"), "is for a listed report that has no lines")
  const listings = isOnlyListed ? yield* removeListings(accountId, wholeList ? null : id) : []
  if (!isOnlyListed) yield* dropFile({ ...report, account_id: accountId })
  yield* settleWeeks(accountId, weeksOfDays(listings), isOnlyListed ? [] : weeksOfDays([report]))
  yield* recordChange({
    action: isOnlyListed ? "WB_REPORT_LIST_DELETE" : "WB_REPORT_FILE_DELETE",
    section: "WILDBERRIES",
    object_type: "wb_report",
    object_id: id,
    legal_entity_ids: [account.legal_entity_id],
    before_value: {
      account_id: accountId,
      ...Struct.pick(report, ["source", "report_id", "lines", "payout"]),
      week: weekOf(report.date_from),
      ...(isOnlyListed && { reports: listings.length })
    }
  })
}, transaction)
