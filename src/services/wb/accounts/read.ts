import { DateTime, Effect, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { Timestamp } from "../../../domain/calendar.ts"
import { notFound } from "../../../domain/errors.ts"
import { LegalEntityId, WbAccountId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { type WbAccount, claimsProblem, type Grant, tokenLimitations } from "../../../domain/wb/account.ts"
import { Category, hasScope, TokenType } from "../../../domain/wb/token.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisionOf } from "../../../layers/database/revisions.ts"
import { optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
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

export const describeAccount = (row: AccountRow): Effect.Effect<WbAccount> =>
  Effect.map(DateTime.nowAsDate, (now) => {
    const { token_scopes: scopes, token_encrypted, token_rejected, ...shown } = row
    const grant = grantOf(row)
    const token_problem =
      grant === undefined ? null : (claimsProblem(grant, now) ?? (token_rejected ? "rejected" : null))
    return {
      ...shown,
      token_categories: Category.literals.filter((name) => hasScope(scopes ?? 0n, name)),
      token_read_only: scopes === null ? null : hasScope(scopes, "readOnly"),
      token_problem,
      token_limitations: tokenLimitations(grant, token_problem),
      // Two tokens can look alike in all that is shown.
      revision: revisionOf([shown, token_encrypted])
    }
  })

/** The account, if the caller may see it. A lock lasts until the caller's transaction ends. */
export const findAccount = Effect.fnUntraced(function* (
  id: WbAccountId,
  lock: "" | "FOR KEY SHARE" | "FOR NO KEY UPDATE" = ""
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
  return { ...page, items: yield* Effect.forEach(page.items, describeAccount) }
}, snapshot)

/** Runs before a body is received, so that a caller with no right to the account stores nothing. */
export const requireAccountEditor = Effect.fn("WbAccounts.requireEditor")(
  (accountId: WbAccountId) => Effect.andThen(findAccount(accountId), requireEditor),
  snapshot
)
