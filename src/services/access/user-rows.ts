import { Effect } from "effect"
import { Actor, type Identity, type Origin } from "../../domain/access/actor.ts"
import { EmailTaken, User } from "../../domain/access/user.ts"
import type { AuditAction, Change } from "../../domain/audit/event.ts"
import { notFound } from "../../domain/errors.ts"
import type { UserId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { explained } from "../../domain/problem.ts"
import { Database } from "../../layers/database/database.ts"
import { revisedRow } from "../../layers/database/revisions.ts"
import { optionalRow } from "../../layers/database/rows.ts"
import { violatesUnique } from "../../layers/database/sql-errors.ts"

export const USER_COLUMNS = `
  users.seq, users.id, users.name, email, role, users.created_at,
  CASE WHEN disabled THEN 'disabled' WHEN password_hash IS NULL THEN 'invited' ELSE 'active' END AS status,
  ARRAY(SELECT legal_entity_id FROM user_legal_entities WHERE user_id = users.id ORDER BY 1) AS legal_entity_ids`

// Accepting an invitation is the user's own step, and no obstacle to an administrator's change.
export const UserRow = revisedRow(User, ({ status, ...user }) => [user, status === "disabled"])

export const findUser = Effect.fnUntraced(function* (id: UserId) {
  const sql = yield* Database
  const user = yield* optionalRow(UserRow, sql`SELECT ${sql.literal(USER_COLUMNS)} FROM users WHERE id = ${id}`)
  return user ?? (yield* notFound("user", id))
})

/** For an id that has just come from the database: users are never deleted. */
export const knownUser = Effect.fnUntraced(function* (id: UserId) {
  return yield* Effect.catchTag(findUser(id), "NotFound", Effect.die)
})

export const refusingTakenEmail = <A, E, R>(write: Effect.Effect<A, E, R>): Effect.Effect<A, E | EmailTaken, R> =>
  Effect.mapError(write, (error) =>
    violatesUnique("users_email_key")(error) ? new EmailTaken(explained(message("EMAIL_TAKEN"))) : error
  )

export const userEvent = (action: AuditAction, id: UserId): Change => ({
  action,
  section: "ACCESS",
  object_type: "user",
  object_id: id,
  legal_entity_ids: []
})

/** For changes that people make before they are signed in. */
export const actingAs =
  (identity: Identity, origin: Origin) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, Exclude<R, Actor>> =>
    Effect.provideService(work, Actor, { ...identity, ...origin })
