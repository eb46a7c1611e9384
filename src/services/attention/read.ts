import { DateTime, Effect } from "effect"
import { Actor } from "../../domain/access/actor.ts"
import { accountConcerns, type Moment } from "../../domain/attention/accounts.ts"
import type { Attention } from "../../domain/attention/attention.ts"
import { backupConcerns } from "../../domain/attention/backups.ts"
import { firstSteps, Progress } from "../../domain/attention/first-steps.ts"
import { listItems } from "../../domain/attention/items.ts"
import { moscowDay } from "../../domain/calendar.ts"
import { Database } from "../../layers/database/database.ts"
import { oneRow } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { visibleEntity } from "../access/visibility.ts"
import { readBackupStatus } from "../operations/backup/automatic.ts"
import { readAccountFacts, readAccounts } from "./accounts.ts"
import { readBookConcerns, readLastVerified, readOpenVersions } from "./books.ts"
import { readMonthProfit } from "./month-profit.ts"

const readProgress = Effect.gen(function* () {
  const sql = yield* Database
  const visible = yield* visibleEntity("legal_entity_id")
  const any = (rows: string, which = "true") =>
    sql`EXISTS (SELECT FROM ${sql.literal(rows)} WHERE ${visible} AND ${sql.literal(which)})`
  const ofAccounts = (table: string): string => `wb_accounts account JOIN ${table} ON account_id = account.id`
  const versions = "versions JOIN version_entities ON version_id = id"
  return yield* oneRow(
    Progress,
    sql`
      SELECT EXISTS (SELECT FROM legal_entities WHERE ${yield* visibleEntity("id")}) AS has_entity,
        ${any("stored_files", "status <> 'DELETED'")} AS has_file,
        ${any(versions, "status <> 'CANCELLED'")} AS has_version,
        ${any("documents", "status = 'CONFIRMED'")} AS has_confirmed_document,
        ${any(versions, "status = 'VERIFIED'")} AS has_verified_version,
        ${any("wb_accounts")} AS has_account,
        ${any(ofAccounts("wb_reports"), "lines > 0")} AS has_report,
        ${any(ofAccounts("wb_unit_costs"))} AS has_cost`
  )
})

export const getAttention = Effect.fn("Attention.get")(
  function* () {
    const { role } = yield* Actor
    const now = yield* DateTime.now
    const moment: Moment = {
      now: DateTime.toDate(now),
      today: moscowDay(now),
      syncSchedule: (yield* Settings).wbSyncCron
    }
    const accounts = yield* readAccounts
    const facts = yield* readAccountFacts(accounts, moment)
    const versions = yield* readOpenVersions
    const concerns = [
      ...accountConcerns(facts, moment),
      ...(yield* readBookConcerns(versions)),
      ...(role === "admin" ? backupConcerns(yield* readBackupStatus()) : [])
    ]
    const attention: Attention = {
      ...listItems(concerns, role),
      ...(yield* readMonthProfit(accounts, moment.today)),
      last_verified: yield* readLastVerified,
      first_steps: firstSteps(yield* readProgress, role, { version: versions[0], account: facts[0] })
    }
    return attention
  },
  // It asks only for what the same snapshot has shown to exist and to be the caller's.
  Effect.catchTag(["NotFound", "Forbidden"], Effect.die),
  snapshot
)
