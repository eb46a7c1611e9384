import { Effect } from "effect"
import { requireAdmin } from "../../domain/access/actor.ts"
import { changedFields, type AuditAction, type Change } from "../../domain/audit/event.ts"
import type { LegalEntityId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import {
  chartCurrency,
  LegalEntityInUse,
  type LegalEntityChanges,
  type NewLegalEntity
} from "../../domain/legal-entity.ts"
import { explained } from "../../domain/problem.ts"
import { requireUnchanged, requireUnchangedWithContents } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { oneRow } from "../../layers/database/rows.ts"
import { violatesForeignKey } from "../../layers/database/sql-errors.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { CONTENTS_DIGEST, LegalEntityRow, findLegalEntity } from "./read.ts"

const entityEvent = (action: AuditAction, id: LegalEntityId): Change => ({
  action,
  section: "LEGAL_ENTITIES",
  object_type: "legal_entity",
  object_id: id,
  legal_entity_ids: [id]
})

export const createLegalEntity = Effect.fn("LegalEntities.create")(function* (input: NewLegalEntity) {
  yield* requireAdmin
  const sql = yield* Database
  const { name, tax_id = null, chart = "RU", currency = chartCurrency[chart], aliases = [] } = input
  const entity = yield* oneRow(
    LegalEntityRow,
    sql`
      INSERT INTO legal_entities ${sql.insert({ name, tax_id, chart, currency, aliases })}
      RETURNING *, ${sql.literal(CONTENTS_DIGEST)}`
  )
  yield* recordChange({ ...entityEvent("LEGAL_ENTITY_CREATE", entity.id), after_value: entity })
  return entity
}, transaction)

export const updateLegalEntity = Effect.fn("LegalEntities.update")(function* (
  id: LegalEntityId,
  changes: LegalEntityChanges
) {
  const sql = yield* Database
  const before = yield* findLegalEntity(id, "FOR NO KEY UPDATE")
  yield* requireAdmin
  yield* requireUnchanged(before)
  const after = { ...before, ...changes }
  const changed = changedFields(before, after)
  if (changed === undefined) return before
  yield* sql`UPDATE legal_entities SET ${sql.update(changes)} WHERE id = ${id}`
  yield* recordChange({ ...entityEvent("LEGAL_ENTITY_UPDATE", id), ...changed })
  return yield* findLegalEntity(id)
}, transaction)

export const deleteLegalEntity = Effect.fn("LegalEntities.delete")(function* (id: LegalEntityId) {
  const sql = yield* Database
  const entity = yield* findLegalEntity(id, "FOR NO KEY UPDATE")
  yield* requireAdmin
  // Read again: a statement that waited for the lock does not see the rates that were saved meanwhile.
  yield* requireUnchangedWithContents(yield* findLegalEntity(id))
  const inUse = new LegalEntityInUse(explained(message("LEGAL_ENTITY_IN_USE")))
  yield* sql`DELETE FROM legal_entities WHERE id = ${id}`.pipe(
    Effect.mapError((error) => (violatesForeignKey(error) ? inUse : error))
  )
  yield* recordChange({ ...entityEvent("LEGAL_ENTITY_DELETE", id), before_value: entity })
}, transaction)
