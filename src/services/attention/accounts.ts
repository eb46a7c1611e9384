import { Effect, Result, Schema } from "effect"
import type { AccountFacts, Moment } from "../../domain/attention/accounts.ts"
import { FAILURE_SHOWN_DAYS, RecentImport, SyncState } from "../../domain/attention/imports.ts"
import { Day, Timestamp } from "../../domain/calendar.ts"
import type { WbAccountId } from "../../domain/ids.ts"
import { grantFor, ImportKind } from "../../domain/wb/imports/import.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { visibleEntity } from "../access/visibility.ts"
import { ACCOUNT_CURRENCIES } from "../wb/accounts/currency.ts"
import { AccountRow, grantOf, tokenProblemOf } from "../wb/accounts/read.ts"
import { readNewFines } from "../wb/fines.ts"
import { readCoverage } from "../wb/reports/coverage.ts"

const UNFINISHED = "status IN ('queued', 'running', 'waiting')"

const Account = Schema.Struct({
  ...AccountRow.fields,
  ...SyncState.fields,
  currency: Schema.String,
  entity_currency: Schema.String,
  token_replaced_at: Schema.NullOr(Timestamp),
  first_day: Day,
  last_report_day: Schema.NullOr(Day),
  articles_without_cost: Schema.Int
})
export type Account = typeof Account.Type

/** The accounts that the caller sees. Reports are expected from the earliest week that anybody has brought or asked for. */
export const readAccounts = Effect.gen(function* () {
  const sql = yield* Database
  return yield* allRows(
    Account,
    sql`
      SELECT account.*, account.id AS account_id, own.currency, entity.currency AS entity_currency,
        (SELECT max(at) FROM audit_events WHERE object_id = account.id AND action = 'WB_TOKEN_CHANGE') AS token_replaced_at,
        least(
          account.created_at::date,
          (SELECT min(week) FROM wb_reports WHERE account_id = account.id),
          (SELECT min(week) FROM wb_listed_reports WHERE account_id = account.id),
          (SELECT min(week) FROM wb_weeks WHERE account_id = account.id)) AS first_day,
        (SELECT max(date_to) FROM wb_reports WHERE account_id = account.id AND is_counted) AS last_report_day,
        (SELECT max(finished_at) FROM wb_imports WHERE account_id = account.id AND source = 'api') AS last_ended_at,
        EXISTS (
          SELECT FROM wb_imports WHERE account_id = account.id AND source = 'api' AND ${sql.literal(UNFINISHED)}
            AND (status = 'running' OR greatest(created_at, next_attempt_at) > now() - interval '1 hour')) AS is_busy,
        (SELECT count(*)::integer FROM wb_articles article WHERE account_id = account.id AND nm_id <> 0 AND EXISTS (
          SELECT FROM wb_article_days WHERE account_id = article.account_id AND nm_id = article.nm_id AND lacks_cost
          OFFSET 0)) AS articles_without_cost
      FROM wb_accounts account
      JOIN legal_entities entity ON entity.id = account.legal_entity_id
      JOIN ${sql.literal(ACCOUNT_CURRENCIES)} own ON own.id = account.id
      WHERE ${yield* visibleEntity("entity.id")} ORDER BY account.seq`
  )
})

/** The unfinished imports, and those that have ended since a recent failure of their account, oldest first. */
const readRecentImports = Effect.fnUntraced(function* (accountIds: ReadonlyArray<WbAccountId>) {
  const sql = yield* Database
  return yield* allRows(
    RecentImport,
    sql`
      SELECT job.* FROM unnest(${accountIds}::uuid[]) account (id), LATERAL (
        SELECT * FROM wb_imports WHERE account_id = account.id AND ${sql.literal(UNFINISHED)}
        UNION ALL
        SELECT * FROM wb_imports WHERE account_id = account.id AND finished_at >= (
          SELECT min(finished_at) FROM wb_imports
          WHERE account_id = account.id AND status = 'failed'
            AND finished_at > now() - make_interval(days => ${FAILURE_SHOWN_DAYS}::integer))
      ) job ORDER BY job.seq`
  )
})

export const readAccountFacts = Effect.fnUntraced(function* (accounts: ReadonlyArray<Account>, { now, today }: Moment) {
  const ids = accounts.map(({ id }) => id)
  const imports = Map.groupBy(yield* readRecentImports(ids), ({ account_id }) => account_id)
  const fines = yield* readNewFines(ids)
  // One account at a time, so that years of weeks do not hold up other requests.
  return yield* Effect.forEach(
    accounts,
    Effect.fnUntraced(function* (account) {
      const period = { from: account.first_day, to: today }
      const coverage = yield* readCoverage({ accountIds: [account.id], period })
      const facts: AccountFacts = {
        id: account.id,
        name: account.name,
        currency: account.currency,
        tokenProblem: tokenProblemOf(account, now),
        tokenExpiresAt: account.token_expires_at,
        tokenReplacedAt: account.token_replaced_at,
        importableKinds: ImportKind.literals.filter((kind) => Result.isSuccess(grantFor(kind, grantOf(account), now))),
        imports: imports.get(account.id) ?? [],
        sync: account,
        gaps: coverage(period).gaps,
        lastReportDay: account.last_report_day,
        articlesWithoutCost: account.articles_without_cost,
        fines: fines.find(({ account_id }) => account_id === account.id)
      }
      return facts
    })
  )
})
