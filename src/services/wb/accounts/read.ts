import { DateTime, Effect, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { Timestamp } from "../../../domain/calendar.ts"
import { notFound } from "../../../domain/errors.ts"
import { LegalEntityId, WbAccountId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { withContents } from "../../../domain/revision.ts"
import {
  WbAccount,
  claimsProblem,
  type Grant,
  lackOf,
  tokenLimitations,
  type TokenProblem
} from "../../../domain/wb/account.ts"
import { Category, hasScope, TokenType } from "../../../domain/wb/token.ts"
import { Database } from "../../../layers/database/database.ts"
import { contentsDigest, revisionOf } from "../../../layers/database/revisions.ts"
import { oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { visibleEntity } from "../../access/visibility.ts"

export const AccountRow = Schema.Struct({
  id: WbAccountId,
  legal_entity_id: LegalEntityId,
  name: Schema.String,
  seller_id: Schema.NullOr(Schema.String),
  token_encrypted: Schema.NullOr(Schema.Uint8Array),
  token_type: Schema.NullOr(TokenType),
  token_scopes: Schema.NullOr(Schema.BigInt),
  token_expires_at: Schema.NullOr(Timestamp),
  token_rejected: Schema.Boolean,
  created_at: Timestamp
})
export type AccountRow = typeof AccountRow.Type

export const grantOf = ({ seller_id, token_expires_at, token_scopes, token_type }: AccountRow): Grant | undefined =>
  seller_id === null || token_type === null || token_scopes === null || token_expires_at === null
    ? undefined
    : { sellerId: seller_id, type: token_type, scopes: token_scopes, expiresAt: new Date(token_expires_at) }

export const tokenProblemOf = (account: AccountRow, now: Date): TokenProblem | null => {
  const grant = grantOf(account)
  if (grant === undefined) return null
  return claimsProblem(grant, now) ?? (account.token_rejected ? "rejected" : null)
}

// Not an import's progress or the nightly feeds, which nobody has entered and which would refuse every other try.
const CONTENTS_DIGEST = contentsDigest(
  "SELECT nm_id, barcode, valid_from, unit_cost FROM wb_unit_costs WHERE account_id = account.id",
  "SELECT id, unit_cost FROM wb_waiting_costs WHERE account_id = account.id",
  "SELECT * FROM expenses WHERE account_id = account.id",
  "SELECT id, CASE source WHEN 'file' THEN fingerprint END FROM wb_reports WHERE account_id = account.id",
  "SELECT id FROM wb_imports WHERE account_id = account.id AND origin = 'user'",
  "SELECT week FROM wb_empty_weeks WHERE account_id = account.id",
  "SELECT id FROM wb_used_advances WHERE account_id = account.id",
  "SELECT header, meaning FROM wb_column_choices WHERE account_id = account.id"
)

const readContents = Effect.fnUntraced(function* (id: WbAccountId) {
  const sql = yield* Database
  return yield* oneRow(
    Schema.Struct({ ...WbAccount.fields.contents.fields, contents_digest: Schema.String }),
    sql`
      SELECT ${sql.literal(CONTENTS_DIGEST)},
        (SELECT count(*)::int FROM wb_reports WHERE account_id = account.id) AS reports,
        (SELECT count(*)::int FROM wb_imports WHERE account_id = account.id AND source = 'file') AS uploaded_files,
        (SELECT count(*)::int FROM wb_unit_costs WHERE account_id = account.id)
          + (SELECT count(*)::int FROM wb_waiting_costs WHERE account_id = account.id) AS unit_costs,
        (SELECT count(*)::int FROM expenses WHERE account_id = account.id) AS expenses
      FROM (SELECT ${id}::uuid AS id) account`
  )
})

export const describeAccount = Effect.fnUntraced(function* (row: AccountRow) {
  const now = yield* DateTime.nowAsDate
  const { token_scopes: scopes, token_encrypted, token_rejected: _, ...shown } = row
  const { contents_digest, ...contents } = yield* readContents(row.id)
  const grant = grantOf(row)
  const token_problem = tokenProblemOf(row, now)
  const account: WbAccount = {
    ...shown,
    token_categories: Category.literals.filter((name) => hasScope(scopes ?? 0n, name)),
    token_lacks: Category.literals.filter((name) => !hasScope(scopes ?? 0n, name)).map(lackOf),
    token_read_only: scopes === null ? null : hasScope(scopes, "readOnly"),
    token_problem,
    token_limitations: tokenLimitations(grant, token_problem),
    contents,
    // Two tokens can look alike in all that is shown.
    revision: withContents(revisionOf([shown, token_encrypted]), contents_digest)
  }
  return account
})

/** The account, if the caller may see it. A lock lasts until the caller's transaction ends. */
export const findAccount = Effect.fnUntraced(function* (
  id: WbAccountId,
  lock: "" | "FOR KEY SHARE" | "FOR NO KEY UPDATE" | "FOR UPDATE" = ""
) {
  const sql = yield* Database
  const account = yield* optionalRow(
    AccountRow,
    sql`SELECT * FROM wb_accounts WHERE id = ${id} AND ${yield* visibleEntity("legal_entity_id")} ${sql.literal(lock)}`
  )
  return account ?? (yield* notFound("Wildberries account", id))
})

export const getAccount = Effect.fn("WbAccounts.get")(
  (id: WbAccountId) => Effect.flatMap(findAccount(id), describeAccount),
  snapshot
)

export const listAccounts = Effect.fn("WbAccounts.list")(function* (
  query: PageQuery & { readonly legal_entity_id?: LegalEntityId }
) {
  const sql = yield* Database
  const visible = yield* visibleEntity("legal_entity_id")
  const page = yield* pageOfRows(
    AccountRow,
    query,
    (cursor, limit) => sql`
      SELECT * FROM wb_accounts
      WHERE ${visible} AND legal_entity_id = coalesce(${query.legal_entity_id ?? null}::uuid, legal_entity_id)
        AND seq > ${cursor ?? "0"}
      ORDER BY seq LIMIT ${limit}`
  )
  return { ...page, items: yield* Effect.forEach(page.items, (row) => describeAccount(row)) }
}, snapshot)

/** Runs before a body is received, so that a caller with no right to the account stores nothing. */
export const requireAccountEditor = Effect.fn("WbAccounts.requireEditor")(
  (accountId: WbAccountId) => Effect.andThen(findAccount(accountId), requireEditor),
  snapshot
)
