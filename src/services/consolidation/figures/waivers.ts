import { Effect, Struct } from "effect"
import { Actor } from "../../../domain/access/actor.ts"
import type { AuditAction, Change } from "../../../domain/audit/event.ts"
import {
  subjectToWaive,
  Waiver,
  type NewWaiver,
  type WaiverId
} from "../../../domain/consolidation/readiness/waiver.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { notClosed } from "../../access/deleted.ts"
import { recordChange } from "../../audit/record.ts"
import { lockVersion, requireEditable } from "../versions/edit-lock.ts"
import { versionEvent } from "../versions/event.ts"
import { findWholeVersion } from "../versions/read.ts"
import { openFigures } from "./open.ts"

const WaiverRow = revisedRow(Waiver)

const waiverEvent = (action: AuditAction, version: Version, { id }: Waiver): Change => ({
  ...versionEvent(action, version),
  object_type: "waiver",
  object_id: id
})

const audited = (waiver: Waiver): object =>
  Struct.pick(waiver, [
    "version_id",
    "code",
    waiver.document_id === null ? "legal_entity_ids" : "document_id",
    "reason"
  ])

export const listWaivers = Effect.fn("Waivers.list")(function* (versionId: VersionId, query: PageQuery) {
  const sql = yield* Database
  yield* findWholeVersion(versionId)
  const open = yield* notClosed("document_id")
  return yield* pageOfRows(
    WaiverRow,
    query,
    (cursor, limit) =>
      sql`SELECT * FROM waivers WHERE version_id = ${versionId} AND ${open} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

export const createWaiver = Effect.fn("Waivers.create")(function* (versionId: VersionId, input: NewWaiver) {
  const sql = yield* Database
  const version = yield* lockVersion(versionId)
  yield* requireEditable(version)
  const { results } = yield* openFigures(version)
  const subject = yield* Effect.fromResult(subjectToWaive(input, yield* results.readiness))
  const { code, document_id = null, legal_entity_ids = [], account_codes } = subject
  // The blocker stands, so any waiver of it was for fewer accounts.
  const outgrown = yield* optionalRow(
    WaiverRow,
    sql`
      DELETE FROM waivers
      WHERE version_id = ${versionId} AND code = ${code} AND document_id IS NULL AND legal_entity_ids = ${legal_entity_ids}::uuid[]
      RETURNING *`
  )
  const waiver = yield* oneRow(
    WaiverRow,
    sql`
      INSERT INTO waivers (version_id, code, document_id, legal_entity_ids, account_codes, reason, created_by_name)
      VALUES (${versionId}, ${code}, ${document_id}, ${legal_entity_ids}::uuid[], ${account_codes}::text[], ${input.reason}, ${(yield* Actor).name})
      RETURNING *`
  )
  yield* recordChange({
    ...waiverEvent("WAIVER_CREATE", version, waiver),
    ...(outgrown && { before_value: audited(outgrown) }),
    after_value: audited(waiver)
  })
  return waiver
}, transaction)

export const deleteWaiver = Effect.fn("Waivers.delete")(function* (versionId: VersionId, id: WaiverId) {
  const sql = yield* Database
  const version = yield* lockVersion(versionId)
  const removed = sql`DELETE FROM waivers WHERE id = ${id} AND version_id = ${versionId} RETURNING *`
  const waiver = (yield* optionalRow(WaiverRow, removed)) ?? (yield* notFound("waiver", id))
  yield* requireUnchanged(waiver)
  yield* requireEditable(version)
  yield* recordChange({ ...waiverEvent("WAIVER_DELETE", version, waiver), before_value: audited(waiver) })
}, transaction)
