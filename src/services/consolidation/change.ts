import { Effect, Schema } from "effect"
import { requireEditor } from "../../domain/access/actor.ts"
import { changedFields, type AuditAction, type Change } from "../../domain/audit/event.ts"
import { sameDates } from "../../domain/calendar.ts"
import {
  ConsolidationInUse,
  consolidationPeriod,
  type ConsolidationChanges,
  type NewConsolidation
} from "../../domain/consolidation/consolidation.ts"
import { Forbidden } from "../../domain/errors.ts"
import type { ConsolidationId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { NO_PERIOD, periodFieldsOf, withoutQuarterDates } from "../../domain/ledger/period.ts"
import { explained } from "../../domain/problem.ts"
import { requireUnchanged } from "../../domain/revision.ts"
import { Database } from "../../layers/database/database.ts"
import { oneRow } from "../../layers/database/rows.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { visibleEntity } from "../access/visibility.ts"
import { recordChange } from "../audit/record.ts"
import { ConsolidationRow, findConsolidation } from "./read.ts"
import { keepingTypedAmounts } from "./versions/currency.ts"

const consolidationEvent = (action: AuditAction, id: ConsolidationId): Change => ({
  action,
  section: "CONSOLIDATION",
  object_type: "consolidation",
  object_id: id,
  legal_entity_ids: []
})

/** Locks the consolidation, which keeps new files and versions out, for an editor who sees all that is in it. */
const lockForChange = Effect.fnUntraced(function* (id: ConsolidationId) {
  const sql = yield* Database
  const consolidation = yield* findConsolidation(id, "FOR UPDATE")
  yield* requireEditor
  const { isEmpty, seesAll } = yield* oneRow(
    Schema.Struct({ isEmpty: Schema.Boolean, seesAll: Schema.Boolean }),
    sql`
      SELECT count(*) = 0 AS "isEmpty", coalesce(bool_and(${yield* visibleEntity("legal_entity_id")}), true) AS "seesAll"
      FROM (SELECT legal_entity_id FROM stored_files WHERE live_consolidation_id = ${id}
            UNION
            SELECT legal_entity_id FROM version_entities JOIN versions v ON v.id = version_id
            WHERE v.consolidation_id = ${id}) entities`
  )
  if (!seesAll) {
    return yield* new Forbidden(explained(message("NEEDS_ALL_OF_CONSOLIDATION")))
  }
  yield* requireUnchanged(consolidation)
  return { consolidation, isEmpty }
})

export const createConsolidation = Effect.fn("Consolidations.create")(function* (input: NewConsolidation) {
  const period = yield* Effect.fromResult(consolidationPeriod(NO_PERIOD, input))
  yield* requireEditor
  const sql = yield* Database
  const consolidation = yield* oneRow(
    ConsolidationRow,
    sql`INSERT INTO consolidations ${sql.insert({ ...input, ...period })} RETURNING *, NULL AS current_version_id`
  )
  yield* recordChange({ ...consolidationEvent("CONSOLIDATION_CREATE", consolidation.id), after_value: input })
  return consolidation
}, transaction)

export const updateConsolidation = Effect.fn("Consolidations.update")(function* (
  id: ConsolidationId,
  changes: ConsolidationChanges
) {
  const sql = yield* Database
  const { consolidation: before, isEmpty } = yield* lockForChange(id)
  const period = yield* Effect.fromResult(consolidationPeriod(periodFieldsOf(before), changes))
  const after = { ...before, ...changes, ...period }
  const changed = changedFields(withoutQuarterDates(before), withoutQuarterDates(after))
  if (changed === undefined) return before
  if (!isEmpty && !sameDates(before, after)) {
    return yield* new ConsolidationInUse(explained(message("CONSOLIDATION_PERIOD_IN_USE")))
  }
  const update = sql`UPDATE consolidations SET ${sql.update({ ...changes, ...period })} WHERE id = ${id}`
  yield* keepingTypedAmounts(id, "currency", update)
  yield* recordChange({ ...consolidationEvent("CONSOLIDATION_UPDATE", id), ...changed })
  return yield* findConsolidation(id)
}, transaction)

export const deleteConsolidation = Effect.fn("Consolidations.delete")(function* (id: ConsolidationId) {
  const sql = yield* Database
  const { consolidation, isEmpty } = yield* lockForChange(id)
  if (!isEmpty) {
    return yield* new ConsolidationInUse(explained(message("CONSOLIDATION_NOT_EMPTY")))
  }
  yield* sql`DELETE FROM consolidations WHERE id = ${id}`
  return yield* recordChange({ ...consolidationEvent("CONSOLIDATION_DELETE", id), before_value: consolidation })
}, transaction)
