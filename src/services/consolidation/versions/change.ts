import { Effect, Schema, Struct } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { changedFields } from "../../../domain/audit/event.ts"
import { checkFiguresSeen } from "../../../domain/consolidation/figures.ts"
import { checkReady } from "../../../domain/consolidation/readiness/readiness.ts"
import {
  isWorking,
  type NewVersion,
  type Version,
  type VersionChanges,
  type VersionStatus
} from "../../../domain/consolidation/version.ts"
import { VersionId, type ConsolidationId } from "../../../domain/ids.ts"
import { requireUnchanged, requireUnchangedWithContents } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { snapshotTransaction, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { lockBindings, unbindEntities } from "../../documents/bindings.ts"
import { copyAdjustments } from "../figures/adjustments.ts"
import { storeFrozen } from "../figures/frozen.ts"
import { openFigures, readAllFigures } from "../figures/open.ts"
import { findConsolidation } from "../read.ts"
import { inheritDecisions } from "../statements/decisions.ts"
import { keepingTypedAmounts } from "./currency.ts"
import { clearEditLock, lockVersion, requireEditable, takeEditLock } from "./edit-lock.ts"
import { versionEvent } from "./event.ts"
import { requireAccessToLatest } from "./latest.ts"
import { findEntities, setPerimeter } from "./perimeter.ts"
import { choosePrevious, dropHiddenDefault } from "./previous.ts"
import { findVersion } from "./read.ts"

const audited = (version: Version): object =>
  Struct.pick(version, [
    "consolidation_id",
    "number",
    "status",
    "legal_entity_ids",
    "document_ids",
    "previous_version_id"
  ])

export const createVersion = Effect.fn("Versions.create")(function* (
  consolidationId: ConsolidationId,
  input: NewVersion
) {
  const sql = yield* Database
  yield* findConsolidation(consolidationId, "FOR KEY SHARE")
  yield* requireEditor
  yield* lockBindings
  yield* findEntities(input.legal_entity_ids)
  yield* requireAccessToLatest(consolidationId)
  const { id } = yield* oneRow(
    Schema.Struct({ id: VersionId }),
    sql`
      INSERT INTO versions (consolidation_id, number)
      SELECT ${consolidationId}::uuid, coalesce(max(number), 0) + 1 FROM versions
      WHERE consolidation_id = ${consolidationId}
      RETURNING id`
  )
  yield* setPerimeter(id, [], input.legal_entity_ids)
  const created = yield* findVersion(id)
  const { previous_version_id } = input
  yield* previous_version_id === undefined ? dropHiddenDefault(created) : choosePrevious(created, previous_version_id)
  yield* inheritDecisions(created)
  const version = yield* findVersion(id)
  yield* recordChange({ ...versionEvent("VERSION_CREATE", version), after_value: audited(version) })
  if (input.copy_adjustments_from !== undefined) yield* copyAdjustments(input.copy_adjustments_from, version)
  return yield* findVersion(id)
}, transaction)

const setStatus = Effect.fnUntraced(function* (id: VersionId, status: VersionStatus) {
  const sql = yield* Database
  if (!isWorking(status)) yield* clearEditLock(id)
  yield* sql`
    UPDATE versions SET status = ${status}, verified_at = CASE WHEN ${status === "VERIFIED"} THEN statement_timestamp() END,
      previous_version_id = CASE WHEN ${isWorking(status)} THEN previous_version_id ELSE previous_version(id) END
    WHERE id = ${id}`
})

/** What verifying asks before any other refusal: access to all that it displaces, then figures that have been seen. */
const requireVerifiable = Effect.fnUntraced(function* (version: Version, seenRevision: string | undefined) {
  yield* requireAccessToLatest(version.consolidation_id)
  if (seenRevision === undefined) return
  const { heading } = yield* openFigures(version)
  yield* Effect.fromResult(checkFiguresSeen(seenRevision, heading.figures_revision))
})

/** The step before a locked version becomes `VERIFIED`: refuses while it has blockers, and else keeps its figures. */
const freezeFigures = Effect.fnUntraced(function* (version: Version, seenRevision: string | undefined) {
  const figures = yield* openFigures(version)
  // Compared again, since the same request may have changed the perimeter.
  yield* Effect.fromResult(checkFiguresSeen(seenRevision, figures.heading.figures_revision))
  yield* Effect.fromResult(checkReady(yield* figures.results.readiness))
  yield* storeFrozen(version, yield* readAllFigures(figures))
})

/** Aliases, rules and imports change without the version's lock, so only a snapshot keeps the frozen figures whole. */
export const updateVersion = Effect.fn("Versions.update")(function* (
  id: VersionId,
  { legal_entity_ids, previous_version_id, status, figures_revision }: VersionChanges
) {
  const before = yield* lockVersion(id)
  if (status === "VERIFIED") yield* requireVerifiable(before, figures_revision)
  yield* requireUnchanged(before)
  yield* takeEditLock(before)
  if (legal_entity_ids !== undefined) {
    const change = setPerimeter(id, before.legal_entity_ids, legal_entity_ids)
    yield* keepingTypedAmounts(before.consolidation_id, "legal_entity_ids", change)
  }
  if (previous_version_id !== undefined) yield* choosePrevious(yield* findVersion(id), previous_version_id)
  if (status === "VERIFIED") yield* freezeFigures(yield* findVersion(id), figures_revision)
  if (status !== undefined) yield* setStatus(id, status)
  const after = yield* findVersion(id)
  const changed = changedFields(audited(before), audited(after))
  if (changed !== undefined) {
    const named = new Set([...before.legal_entity_ids, ...after.legal_entity_ids])
    yield* recordChange({ ...versionEvent("VERSION_UPDATE", after), legal_entity_ids: [...named], ...changed })
  }
  return after
}, snapshotTransaction)

export const deleteVersion = Effect.fn("Versions.delete")(function* (id: VersionId) {
  const sql = yield* Database
  const version = yield* lockVersion(id)
  yield* requireUnchangedWithContents(version)
  yield* requireEditable(version)
  yield* unbindEntities(id, version.legal_entity_ids)
  yield* sql`DELETE FROM versions WHERE id = ${id}`
  yield* recordChange({ ...versionEvent("VERSION_DELETE", version), before_value: audited(version) })
}, transaction)
