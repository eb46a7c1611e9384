import { Effect, Option, Schema } from "effect"
import { Actor } from "../../../domain/access/actor.ts"
import { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { sum, toMoney } from "../../../domain/money.ts"
import { explained } from "../../../domain/problem.ts"
import { type FileReport, fingerprintOf, workbookFingerprints } from "../../../domain/wb/portal/file-reports.ts"
import { ReportInOtherAccount } from "../../../domain/wb/portal/report-file.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { figureSql } from "../figures-sql.ts"
import type { UploadedContent } from "./plan.ts"

/** An import's error is read by all who see the import, so only a request's own caller is told the account. */
const refusal = Effect.fnUntraced(function* (holderId: WbAccountId) {
  const sql = yield* Database
  const actor = Option.getOrUndefined(yield* Effect.serviceOption(Actor))
  const visible = actor && (yield* Effect.provideService(visibleEntity("legal_entity_id"), Actor, actor))
  const holder =
    visible &&
    (yield* optionalRow(
      Schema.Struct({ account_id: WbAccountId, account_name: Schema.String }),
      sql`SELECT id AS account_id, name AS account_name FROM wb_accounts WHERE id = ${holderId} AND ${visible}`
    ))
  const explanation = holder
    ? message("REPORT_IN_ACCOUNT", { account: holder.account_name })
    : message("REPORT_IN_OTHER_ACCOUNT")
  return yield* new ReportInOtherAccount({ ...holder, ...explained(explanation) })
})

/** Shorter ones are someone's own, and can be equal by chance. */
const SHORTEST_SRID = 12

/** The lines are looked at only where a report from the API has the file's sales total. */
const accountWithItsSales = Effect.fnUntraced(function* (accountId: WbAccountId, { workbooks }: FileReport) {
  const sql = yield* Database
  const sales = toMoney(sum(workbooks.map(({ totals }) => totals.sales)))
  const srids = workbooks.flatMap(({ firstSales }) => firstSales).filter(({ length }) => length >= SHORTEST_SRID)
  if (srids.length === 0) return undefined
  return yield* optionalRow(
    Schema.Struct({ account_id: WbAccountId }),
    sql`
      WITH alike AS MATERIALIZED (
        SELECT * FROM wb_reports WHERE account_id <> ${accountId} AND source = 'api' AND round(sales, 2) = ${sales}::numeric
      )
      SELECT account_id FROM alike WHERE EXISTS (
        SELECT FROM wb_lines
        WHERE account_id = alike.account_id AND rr_date BETWEEN date_from AND date_to AND srid = ANY(${srids}::text[]))
      LIMIT 1`
  )
})

/** A report is known by its lines, or by its totals together with its number or its sales. */
export const refuseIfInOtherAccount = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  { reports, listings }: UploadedContent
) {
  const sql = yield* Database
  const wanted = [
    ...reports.map(({ report_id, workbooks }) => ({
      report_id,
      payout: toMoney(sum(workbooks.map(({ totals }) => totals.payout))),
      fingerprints: [fingerprintOf(workbooks), ...workbookFingerprints(workbooks)]
    })),
    ...listings.map(({ report_id, totals }) => ({ report_id, payout: totals["payout"], fingerprints: [] }))
  ]
  const holder = yield* optionalRow(
    Schema.Struct({ account_id: WbAccountId }),
    sql`
      WITH wanted AS (
        SELECT * FROM jsonb_to_recordset(${JSON.stringify(wanted)}::jsonb)
          AS report (report_id bigint, payout numeric, fingerprints text[])
      )
      SELECT account_id FROM wanted JOIN wb_reports known USING (report_id)
      WHERE account_id <> ${accountId} AND round(${sql.literal(figureSql("payout"))}, 2) = wanted.payout
      UNION ALL
      SELECT account_id FROM wanted JOIN wb_listed_reports USING (report_id)
      WHERE account_id <> ${accountId} AND (totals ->> 'payout')::numeric = wanted.payout
      UNION ALL
      SELECT account_id FROM wanted JOIN wb_reports known ON workbook_fingerprints || fingerprint && fingerprints
      -- Two small shops can have the same few lines, and then their numbers tell the reports apart.
      WHERE account_id <> ${accountId} AND fingerprints <> '{}' AND (known.report_id <> wanted.report_id) IS NOT TRUE
      LIMIT 1`
  )
  if (holder !== undefined) return yield* refusal(holder.account_id)
  for (const report of reports) {
    const seller = yield* accountWithItsSales(accountId, report)
    if (seller !== undefined) return yield* refusal(seller.account_id)
  }
})
