import { Effect } from "effect"
import { Actor, requireEditor } from "../../../domain/access/actor.ts"
import { checkEditLock, isWorking, type Version, versionIsFinal } from "../../../domain/consolidation/version.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { lockBindings } from "../../documents/bindings.ts"
import { versionEvent } from "./event.ts"
import { findVersion, findWholeVersion } from "./read.ts"

const lockRow = Effect.fnUntraced(function* (id: VersionId) {
  const sql = yield* Database
  yield* lockBindings
  yield* sql`SELECT FROM versions WHERE id = ${id} FOR NO KEY UPDATE`
})

/** Locks a version that the caller has the right to change, until the transaction ends. Lock no file or document afterwards. */
export const lockVersion = Effect.fnUntraced(function* (id: VersionId) {
  yield* lockRow(id)
  const version = yield* findWholeVersion(id)
  yield* requireEditor
  return version
})

/** Refuses a locked version that is final, or that someone else is editing. */
export const requireEditable = Effect.fnUntraced(function* (version: Version) {
  if (!isWorking(version.status)) return yield* versionIsFinal(version)
  return yield* Effect.fromResult(checkEditLock(version, (yield* Actor).id))
})

/** The same, and takes or renews the caller's edit lock. */
export const takeEditLock = Effect.fnUntraced(function* (version: Version) {
  const sql = yield* Database
  const actor = yield* Actor
  yield* requireEditable(version)
  yield* sql`
    UPDATE versions
    SET locked_by = ${actor.id}, locked_by_name = ${actor.name},
        locked_until = statement_timestamp() + interval '15 minutes'
    WHERE id = ${version.id}`
})

export const clearEditLock = Effect.fnUntraced(function* (id: VersionId) {
  const sql = yield* Database
  yield* sql`UPDATE versions SET locked_by = NULL, locked_by_name = NULL, locked_until = NULL WHERE id = ${id}`
})

export const releaseEditLock = Effect.fn("Versions.releaseEditLock")(function* (id: VersionId) {
  const actor = yield* Actor
  yield* lockRow(id)
  const version = yield* findVersion(id)
  yield* requireEditor
  yield* requireUnchanged(version)
  if (actor.role !== "admin") yield* Effect.fromResult(checkEditLock(version, actor.id))
  if (version.locked_by === null) return undefined
  yield* clearEditLock(id)
  const { locked_by, locked_until } = version
  return yield* recordChange({ ...versionEvent("VERSION_UNLOCK", version), before_value: { locked_by, locked_until } })
}, transaction)
