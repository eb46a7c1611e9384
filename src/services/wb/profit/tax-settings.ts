import { Effect } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import type { AuditAction, Change } from "../../../domain/audit/event.ts"
import type { Day } from "../../../domain/calendar.ts"
import { notFound } from "../../../domain/errors.ts"
import type { LegalEntityId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { type TaxRates, TaxSetting } from "../../../domain/wb/profit/tax.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"

const TaxSettingRow = revisedRow(TaxSetting)

const settingEvent = (action: AuditAction, id: LegalEntityId): Change => ({
  action,
  section: "WILDBERRIES",
  object_type: "legal_entity",
  object_id: id,
  legal_entity_ids: [id]
})

export const listTaxSettings = Effect.fn("TaxSettings.list")(function* (id: LegalEntityId, query: PageQuery) {
  const sql = yield* Database
  yield* findLegalEntity(id)
  return yield* pageOfRows(
    TaxSettingRow,
    query,
    (cursor, limit) => sql`
      SELECT * FROM tax_settings, LATERAL (SELECT to_char(valid_from, 'YYYYMMDD')::bigint AS seq) position
      WHERE legal_entity_id = ${id} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

const takeSetting = Effect.fnUntraced(function* (id: LegalEntityId, validFrom: Day) {
  const sql = yield* Database
  yield* findLegalEntity(id, "FOR NO KEY UPDATE")
  yield* requireEditor
  return yield* optionalRow(
    TaxSettingRow,
    sql`DELETE FROM tax_settings WHERE legal_entity_id = ${id} AND valid_from = ${validFrom} RETURNING *`
  )
})

export const setTaxSetting = Effect.fn("TaxSettings.set")(function* (
  id: LegalEntityId,
  validFrom: Day,
  rates: TaxRates
) {
  const sql = yield* Database
  const before = yield* takeSetting(id, validFrom)
  yield* requireUnchanged(before)
  const after = yield* oneRow(
    TaxSettingRow,
    sql`INSERT INTO tax_settings ${sql.insert({ legal_entity_id: id, valid_from: validFrom, ...rates })} RETURNING *`
  )
  if (JSON.stringify(before) !== JSON.stringify(after)) {
    yield* recordChange({
      ...settingEvent("TAX_SETTING_SET", id),
      ...(before && { before_value: before }),
      after_value: after
    })
  }
  return after
}, transaction)

export const deleteTaxSetting = Effect.fn("TaxSettings.delete")(function* (id: LegalEntityId, validFrom: Day) {
  const before = (yield* takeSetting(id, validFrom)) ?? (yield* notFound("tax setting from", validFrom))
  yield* requireUnchanged(before)
  yield* recordChange({ ...settingEvent("TAX_SETTING_DELETE", id), before_value: before })
}, transaction)
