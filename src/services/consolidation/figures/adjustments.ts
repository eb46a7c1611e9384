import { Effect, Struct } from "effect"
import { Actor } from "../../../domain/access/actor.ts"
import { changedFields, type AuditAction, type Change } from "../../../domain/audit/event.ts"
import { checkPostable } from "../../../domain/consolidation/adjustment-accounts.ts"
import {
  Adjustment,
  type AdjustmentChanges,
  type AdjustmentId,
  type AdjustmentLine,
  checkBalanced,
  checkHasAmounts,
  type NewAdjustment,
  storedLines
} from "../../../domain/consolidation/adjustment.ts"
import { copiedInto } from "../../../domain/consolidation/carry-forward.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { accountsOf } from "../../../domain/consolidation/work-out.ts"
import { notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange, recordChanges } from "../../audit/record.ts"
import { requireSameCurrency } from "../versions/currency.ts"
import { lockVersion, takeEditLock } from "../versions/edit-lock.ts"
import { versionEvent } from "../versions/event.ts"
import { datesOfVersion, readPreviousId } from "../versions/previous.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readAdjustmentChain } from "./adjustment-chain.ts"
import { readWorkingInputs } from "./inputs.ts"

const AdjustmentRow = revisedRow(Adjustment)

const adjustmentEvent = (action: AuditAction, version: Version, { id }: Adjustment): Change => ({
  ...versionEvent(action, version),
  object_type: "adjustment",
  object_id: id
})

const audited = (adjustment: Adjustment): object =>
  Struct.pick(adjustment, ["version_id", "description", "applies_to", "reverses", "lines"])

const findAdjustment = Effect.fnUntraced(function* (version: Version, id: AdjustmentId) {
  const sql = yield* Database
  const query = sql`SELECT * FROM adjustments WHERE id = ${id} AND version_id = ${version.id}`
  return (yield* optionalRow(AdjustmentRow, query)) ?? (yield* notFound("adjustment", id))
})

/** An account that the adjustment already has is not checked again: it may date from other documents or older rules. */
const checkedLines = Effect.fnUntraced(function* (
  version: Version,
  typed: NewAdjustment["lines"],
  stored: ReadonlyArray<AdjustmentLine> = []
) {
  const lines = storedLines(typed)
  yield* Effect.fromResult(checkBalanced(lines))
  yield* Effect.fromResult(checkHasAmounts(lines))
  const added = lines
    .flatMap(({ account_code }) => account_code ?? [])
    .filter((code) => !stored.some(({ account_code }) => account_code === code))
  if (added.length === 0) return lines
  const accounts = accountsOf(yield* readWorkingInputs(version))
  for (const code of new Set(added)) yield* Effect.fromResult(checkPostable(accounts(code), code))
  return lines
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
  { description, applies_to = "turnover", reverses = false, lines: typed }: NewAdjustment
) {
  const sql = yield* Database
  const version = yield* lockVersion(versionId)
  yield* takeEditLock(version)
  const lines = JSON.stringify(yield* checkedLines(version, typed))
  const adjustment = yield* oneRow(
    AdjustmentRow,
    sql`
      INSERT INTO adjustments (version_id, description, applies_to, reverses, lines, created_by_name)
      VALUES (${versionId}, ${description}, ${applies_to}, ${reverses}, ${lines}::jsonb, ${(yield* Actor).name})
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
  const { description, applies_to, reverses } = { ...before, ...changes }
  const lines = changes.lines === undefined ? before.lines : yield* checkedLines(version, changes.lines, before.lines)
  const after = yield* oneRow(
    AdjustmentRow,
    sql`
      UPDATE adjustments
      SET description = ${description}, applies_to = ${applies_to}, reverses = ${reverses}, lines = ${JSON.stringify(lines)}::jsonb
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
  const source = yield* findWholeVersion(sourceId)
  yield* requireSameCurrency("copy_adjustments_from", source, version)
  const { own, earlier } = yield* readAdjustmentChain(source, yield* readPreviousId(source))
  const copied = yield* Effect.fromResult(copiedInto(yield* datesOfVersion(version), own, earlier))
  const copies = yield* allRows(
    AdjustmentRow,
    sql`
      INSERT INTO adjustments (version_id, description, applies_to, reverses, lines, copy_of, created_by_name)
      SELECT ${version.id}::uuid, copied.*, ${(yield* Actor).name}::text
      FROM jsonb_to_recordset(${JSON.stringify(copied)}::jsonb)
        AS copied (description text, applies_to text, reverses boolean, lines jsonb, origin_id uuid)
      RETURNING *`
  )
  yield* recordChanges(
    copies.map((copy) => ({
      ...adjustmentEvent("ADJUSTMENT_CREATE", version, copy),
      after_value: { ...audited(copy), copied_from: sourceId }
    }))
  )
})
