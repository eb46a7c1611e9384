import { Effect, Struct } from "effect"
import { Actor } from "../../../domain/access/actor.ts"
import { changedFields, type AuditAction, type Change } from "../../../domain/audit/event.ts"
import {
  Adjustment,
  type AdjustmentChanges,
  type AdjustmentId,
  checkBalanced,
  type NewAdjustment,
  storedLines
} from "../../../domain/consolidation/adjustment.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { checkPerimeter } from "../../../domain/ledger/perimeter.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange, recordChanges } from "../../audit/record.ts"
import { lockVersion, takeEditLock } from "../versions/edit-lock.ts"
import { versionEvent } from "../versions/event.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readPerimeter } from "./books.ts"

const AdjustmentRow = revisedRow(Adjustment)

const adjustmentEvent = (action: AuditAction, version: Version, { id }: Adjustment): Change => ({
  ...versionEvent(action, version),
  object_type: "adjustment",
  object_id: id
})

const audited = (adjustment: Adjustment): object =>
  Struct.pick(adjustment, ["version_id", "description", "applies_to", "lines"])

const findAdjustment = Effect.fnUntraced(function* (version: Version, id: AdjustmentId) {
  const sql = yield* Database
  const query = sql`SELECT * FROM adjustments WHERE id = ${id} AND version_id = ${version.id}`
  return (yield* optionalRow(AdjustmentRow, query)) ?? (yield* notFound("adjustment", id))
})

const balanced = Effect.fnUntraced(function* (typed: NewAdjustment["lines"]) {
  const lines = storedLines(typed)
  yield* Effect.fromResult(checkBalanced(lines))
  return JSON.stringify(lines)
})

export const readAdjustments = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  return yield* allRows(AdjustmentRow, sql`SELECT * FROM adjustments WHERE version_id = ${id} ORDER BY seq`)
})

export const listAdjustments = Effect.fn("Adjustments.list")(function* (versionId: VersionId, query: PageQuery) {
  const sql = yield* Database
  yield* findWholeVersion(versionId)
  return yield* pageOfRows(
    AdjustmentRow,
    query,
    (cursor, limit) =>
      sql`SELECT * FROM adjustments WHERE version_id = ${versionId} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

export const getAdjustment = Effect.fn("Adjustments.get")(function* (versionId: VersionId, id: AdjustmentId) {
  return yield* findAdjustment(yield* findWholeVersion(versionId), id)
}, snapshot)

export const createAdjustment = Effect.fn("Adjustments.create")(function* (
  versionId: VersionId,
  { description, applies_to = "turnover", lines }: NewAdjustment
) {
  const sql = yield* Database
  const version = yield* lockVersion(versionId)
  yield* takeEditLock(version)
  const adjustment = yield* oneRow(
    AdjustmentRow,
    sql`
      INSERT INTO adjustments (version_id, description, applies_to, lines, created_by_name)
      VALUES (${versionId}, ${description}, ${applies_to}, ${yield* balanced(lines)}::jsonb, ${(yield* Actor).name})
      RETURNING *`
  )
  yield* recordChange({
    ...adjustmentEvent("ADJUSTMENT_CREATE", version, adjustment),
    after_value: audited(adjustment)
  })
  return adjustment
}, transaction)

export const updateAdjustment = Effect.fn("Adjustments.update")(function* (
  versionId: VersionId,
  id: AdjustmentId,
  changes: AdjustmentChanges
) {
  const sql = yield* Database
  const version = yield* lockVersion(versionId)
  const before = yield* findAdjustment(version, id)
  yield* requireUnchanged(before)
  yield* takeEditLock(version)
  const { description, applies_to, lines } = { ...before, ...changes }
  const after = yield* oneRow(
    AdjustmentRow,
    sql`
      UPDATE adjustments SET description = ${description}, applies_to = ${applies_to}, lines = ${yield* balanced(lines)}::jsonb
      WHERE id = ${id} RETURNING *`
  )
  const changed = changedFields(before, after)
  if (changed !== undefined)
    yield* recordChange({ ...adjustmentEvent("ADJUSTMENT_UPDATE", version, after), ...changed })
  return after
}, transaction)

export const deleteAdjustment = Effect.fn("Adjustments.delete")(function* (versionId: VersionId, id: AdjustmentId) {
  const sql = yield* Database
  const version = yield* lockVersion(versionId)
  const before = yield* findAdjustment(version, id)
  yield* requireUnchanged(before)
  yield* takeEditLock(version)
  yield* sql`DELETE FROM adjustments WHERE id = ${id}`
  yield* recordChange({ ...adjustmentEvent("ADJUSTMENT_DELETE", version, before), before_value: audited(before) })
}, transaction)

/** Gives a version that is being created the adjustments of another. */
export const copyAdjustments = Effect.fnUntraced(function* (sourceId: VersionId, version: Version) {
  const sql = yield* Database
  const entities = yield* Effect.forEach([version, yield* findWholeVersion(sourceId)], readPerimeter)
  yield* Effect.fromResult(
    checkPerimeter(entities.flat(), "Adjustments cannot be copied between them; enter new ones.")
  )
  const copies = yield* allRows(
    AdjustmentRow,
    sql`
      INSERT INTO adjustments (version_id, description, applies_to, lines, created_by_name)
      SELECT ${version.id}::uuid, description, applies_to, lines, ${(yield* Actor).name}::text
      FROM adjustments WHERE version_id = ${sourceId} ORDER BY seq
      RETURNING *`
  )
  yield* recordChanges(
    copies.map((copy) => ({
      ...adjustmentEvent("ADJUSTMENT_CREATE", version, copy),
      after_value: { ...audited(copy), copied_from: sourceId }
    }))
  )
})
