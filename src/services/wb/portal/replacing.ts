import { Effect, Result } from "effect"
import type { WbAccountId } from "../../../domain/ids.ts"
import { toMoney } from "../../../domain/money.ts"
import type { ReplacedReports } from "../../../domain/wb/imports/import.ts"
import { ReportDiffers, type ReportFileOptions, WeekHasReport } from "../../../domain/wb/portal/report-file.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { decideOnUpload, type UploadedContent } from "./plan.ts"

/** The stored files that `mode=replace` would remove now. A user who is asked sees them, and answers with their revision. */
export const wouldReplace = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  { reports, listings }: UploadedContent
) {
  const options: ReportFileOptions = { mode: "replace" }
  const decisions = yield* Effect.forEach(reports, (report) =>
    decideOnUpload(accountId, report, options, { listings, fromThisFile: [] })
  )
  const replaced = decisions
    .flatMap((decision) => (Result.isSuccess(decision) ? [decision.success] : []))
    .flatMap((decision) => (decision.action === "store" ? decision.replaces : []))
  const items = [...new Map(replaced.map((report) => [report.id, report])).values()].map(
    ({ id, report_id, date_from, date_to, payout }) => ({ id, report_id, date_from, date_to, payout: toMoney(payout) })
  )
  const found: ReplacedReports = withRevision({ items })
  return found
})

export const withReplaced = (question: WeekHasReport | ReportDiffers, replaces: ReplacedReports): typeof question =>
  question._tag === "WeekHasReport"
    ? new WeekHasReport({ detail: question.detail, replaces })
    : new ReportDiffers({ detail: question.detail, report_id: question.report_id, replaces })
