import { Effect, Schema } from "effect"
import { requireAdmin } from "../../domain/access/actor.ts"
import { LastAdministrator, type NewUser, type User, type UserChanges } from "../../domain/access/user.ts"
import { changedFields } from "../../domain/audit/event.ts"
import { invalidField } from "../../domain/errors.ts"
import { UserId, type LegalEntityId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import type { PageQuery } from "../../domain/page.ts"
import { explained } from "../../domain/problem.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { oneRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { issueCredential, revokeCredentials } from "./credentials.ts"
import { findUser, knownUser, refusingTakenEmail, USER_COLUMNS, userEvent, UserRow } from "./user-rows.ts"

const grantEntities = Effect.fnUntraced(function* (id: UserId, entityIds: ReadonlyArray<LegalEntityId>) {
  const sql = yield* Database
  yield* sql`DELETE FROM user_legal_entities WHERE user_id = ${id}`
  const granted = yield* sql`
    INSERT INTO user_legal_entities (user_id, legal_entity_id)
    SELECT ${id}::uuid, id FROM legal_entities WHERE id = ANY(${entityIds}::uuid[]) FOR KEY SHARE
    RETURNING legal_entity_id`
  if (granted.length < new Set(entityIds).size) {
    return yield* invalidField("legal_entity_ids", message("ENTITY_GONE"))
  }
})

export const listUsers = Effect.fn("Users.list")(function* (query: PageQuery) {
  yield* requireAdmin
  const sql = yield* Database
  return yield* pageOfRows(
    UserRow,
    query,
    (cursor, limit) =>
      sql`SELECT ${sql.literal(USER_COLUMNS)} FROM users WHERE seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

export const getUser = Effect.fn("Users.get")((id: UserId) => Effect.andThen(requireAdmin, findUser(id)), snapshot)

export const createUser = Effect.fn("Users.create")(function* ({ legal_entity_ids = [], ...details }: NewUser) {
  yield* requireAdmin
  const sql = yield* Database
  const { id } = yield* refusingTakenEmail(
    oneRow(Schema.Struct({ id: UserId }), sql`INSERT INTO users ${sql.insert(details)} RETURNING id`)
  )
  yield* grantEntities(id, legal_entity_ids)
  const user = yield* knownUser(id)
  yield* recordChange({ ...userEvent("USER_CREATE", id), after_value: user })
  return { user, token: (yield* issueCredential("invitation", id)).token }
}, transaction)

/** Also the way to reset a forgotten password: the link lets its holder set a new one. */
export const inviteUser = Effect.fn("Users.invite")(function* (id: UserId) {
  yield* requireAdmin
  const user = yield* findUser(id)
  yield* revokeCredentials(id, ["invitation"])
  yield* recordChange(userEvent("USER_INVITE", id))
  return { user, token: (yield* issueCredential("invitation", id)).token }
}, transaction)

const isWorkingAdmin = (user: User): boolean => user.role === "admin" && user.status === "active"

export const updateUser = Effect.fn("Users.update")(function* (id: UserId, changes: UserChanges) {
  yield* requireAdmin
  const sql = yield* Database
  // One change at a time, or two administrators could each remove the other.
  yield* advisoryLock("users")
  const before = yield* findUser(id)
  yield* requireUnchanged(before)
  const { legal_entity_ids, ...columns } = changes
  if (Object.keys(columns).length > 0) {
    yield* refusingTakenEmail(sql`UPDATE users SET ${sql.update(columns)} WHERE id = ${id}`)
  }
  if (legal_entity_ids !== undefined) yield* grantEntities(id, legal_entity_ids)
  if (changes.disabled === true) yield* revokeCredentials(id, ["api", "session", "invitation", "sign_in"])

  const after = yield* findUser(id)
  if (isWorkingAdmin(before) && !isWorkingAdmin(after)) {
    const others = yield* sql`SELECT FROM users WHERE role = 'admin' AND NOT disabled AND password_hash IS NOT NULL`
    if (others.length === 0) {
      return yield* new LastAdministrator(explained(message("LAST_ADMINISTRATOR")))
    }
  }
  const changed = changedFields(before, after)
  if (changed !== undefined) yield* recordChange({ ...userEvent("USER_UPDATE", id), ...changed })
  return after
}, transaction)
