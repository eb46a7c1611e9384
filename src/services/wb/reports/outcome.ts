import { Effect } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import type { FileOutcome } from "../../../domain/wb/imports/import.ts"
import { gapCaptions, outcomeCaptions } from "../../../domain/wb/profit/captions.ts"
import { Database } from "../../../layers/database/database.ts"
import { type ClaimedImport, updateOwned } from "../imports/lease.ts"
import { readCoverage } from "./coverage.ts"

/** An import can succeed and still leave its days short or mismatched, so it says how it left them. */
export const recordOutcome = Effect.fnUntraced(function* (
  job: ClaimedImport,
  period: DateRange,
  outcomes: ReadonlyArray<FileOutcome>
) {
  const sql = yield* Database
  const { gaps } = (yield* readCoverage({ accountIds: [job.accountId], period }))(period)
  const sentences = [
    ...outcomes.map(({ code, report_id, date_from, date_to }) => {
      const report = report_id === null ? "" : `Report ${report_id}, `
      return `${report}${date_from} to ${date_to}: ${outcomeCaptions[code].en}.`
    }),
    ...gaps.map((gap) => `${gap.date_from} to ${gap.date_to} is a gap (${gap.reason}): ${gapCaptions[gap.reason].en}.`)
  ]
  yield* updateOwned(
    job,
    sql`outcomes = ${JSON.stringify(outcomes)}::jsonb, gaps = ${JSON.stringify(gaps)}::jsonb,
        note = ${sentences.join("\n") || null}, date_from = ${period.from}, date_to = ${period.to}`
  )
})
