import { Array as Arr, Effect, type Result, Struct } from "effect"
import type { WbAccountId } from "../../../domain/ids.ts"
import { toMoney } from "../../../domain/money.ts"
import type { ReplacedReports } from "../../../domain/wb/imports/import.ts"
import type { Decision, Question } from "../../../domain/wb/portal/file-decision.ts"
import { ReportDiffers, WeekHasReport } from "../../../domain/wb/portal/report-file.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { foreseeDecisions, type UploadedContent } from "./plan.ts"

/** The stored files that these decisions remove. A user who is asked sees them, and answers with their revision. */
export const replacedBy = (decisions: ReadonlyArray<Result.Result<Decision, Question>>): ReplacedReports => {
  const replaced = Arr.getSuccesses(decisions).flatMap((decision) =>
    decision.action === "store" ? decision.replaces : []
  )
  const items = [...new Map(replaced.map((report) => [report.id, report])).values()].map(
    ({ id, report_id, date_from, date_to, payout }) => ({ id, report_id, date_from, date_to, payout: toMoney(payout) })
  )
  return withRevision({ items })
}

/** What `mode=replace` would remove now. */
export const wouldReplace = Effect.fnUntraced(function* (accountId: WbAccountId, content: UploadedContent) {
  return replacedBy(yield* foreseeDecisions(accountId, content, { mode: "replace" }))
})

export const withReplaced = (question: WeekHasReport | ReportDiffers, replaces: ReplacedReports): typeof question => {
  const asked = { ...Struct.pick(question, ["detail", "explanation"]), replaces }
  return question._tag === "WeekHasReport"
    ? new WeekHasReport(asked)
    : new ReportDiffers({ ...asked, report_id: question.report_id })
}
