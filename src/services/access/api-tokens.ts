import { Effect } from "effect"
import { Actor, requireAdmin } from "../../domain/access/actor.ts"
import { ApiToken } from "../../domain/access/user.ts"
import { notFound } from "../../domain/errors.ts"
import type { TokenId, UserId } from "../../domain/ids.ts"
import type { PageQuery } from "../../domain/page.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { revisedRow } from "../../layers/database/revisions.ts"
import { oneRow, optionalRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { issueCredential } from "./credentials.ts"
import { findUser, userEvent } from "./user-rows.ts"

const ApiTokenRow = revisedRow(ApiToken)

export const requireSelfOrAdmin = Effect.fnUntraced(function* (userId: UserId) {
  if ((yield* Actor).id !== userId) yield* requireAdmin
  yield* findUser(userId)
})

export const createApiToken = Effect.fn("ApiTokens.create")(function* (userId: UserId, name: string) {
  yield* requireSelfOrAdmin(userId)
  const sql = yield* Database
  const issued = yield* issueCredential("api", userId, name)
  yield* recordChange({ ...userEvent("TOKEN_CREATE", userId), after_value: { token_id: issued.id, name } })
  const stored = yield* oneRow(ApiTokenRow, sql`SELECT id, name, created_at FROM credentials WHERE id = ${issued.id}`)
  return { ...stored, token: issued.token }
}, transaction)

export const listApiTokens = Effect.fn("ApiTokens.list")(function* (userId: UserId, query: PageQuery) {
  yield* requireSelfOrAdmin(userId)
  const sql = yield* Database
  return yield* pageOfRows(
    ApiTokenRow,
    query,
    (cursor, limit) => sql`
      SELECT seq, id, name, created_at FROM credentials
      WHERE user_id = ${userId} AND kind = 'api' AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

export const revokeApiToken = Effect.fn("ApiTokens.revoke")(function* (userId: UserId, id: TokenId) {
  yield* requireSelfOrAdmin(userId)
  const sql = yield* Database
  const token = yield* optionalRow(
    ApiTokenRow,
    sql`DELETE FROM credentials WHERE id = ${id} AND user_id = ${userId} AND kind = 'api' RETURNING id, name, created_at`
  )
  if (token === undefined) return yield* notFound("token", id)
  yield* requireUnchanged(token)
  yield* recordChange({ ...userEvent("TOKEN_REVOKE", userId), before_value: { token_id: id, name: token.name } })
}, transaction)
