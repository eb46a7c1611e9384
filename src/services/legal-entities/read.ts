import { Effect } from "effect"
import { notFound } from "../../domain/errors.ts"
import type { LegalEntityId } from "../../domain/ids.ts"
import { LegalEntity } from "../../domain/legal-entity.ts"
import type { PageQuery } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { contentsDigest, revisedRow } from "../../layers/database/revisions.ts"
import { optionalRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { visibleEntity } from "../access/visibility.ts"

export const LegalEntityRow = revisedRow(LegalEntity)

export const CONTENTS_DIGEST = contentsDigest(
  "SELECT * FROM expenses WHERE legal_entity_id = legal_entities.id",
  "SELECT * FROM tax_settings WHERE legal_entity_id = legal_entities.id",
  "SELECT account_code, item, debit_line, credit_line FROM account_rules WHERE legal_entity_id = legal_entities.id",
  "SELECT * FROM wb_rules WHERE legal_entity_id = legal_entities.id"
)

/** The entity, if the caller may see it. A lock lasts until the caller's transaction ends. */
export const findLegalEntity = Effect.fnUntraced(function* (
  id: LegalEntityId,
  lock: "" | "FOR KEY SHARE" | "FOR NO KEY UPDATE" = ""
) {
  const sql = yield* Database
  const entity = yield* optionalRow(
    LegalEntityRow,
    sql`
      SELECT *, ${sql.literal(CONTENTS_DIGEST)} FROM legal_entities
      WHERE id = ${id} AND ${yield* visibleEntity("id")} ${sql.literal(lock)}`
  )
  return entity ?? (yield* notFound("legal entity", id))
})

export const getLegalEntity = Effect.fn("LegalEntities.get")((id: LegalEntityId) => findLegalEntity(id), snapshot)

export const listLegalEntities = Effect.fn("LegalEntities.list")(function* (query: PageQuery) {
  const sql = yield* Database
  const visible = yield* visibleEntity("id")
  return yield* pageOfRows(
    LegalEntityRow,
    query,
    (cursor, limit) => sql`
      SELECT *, ${sql.literal(CONTENTS_DIGEST)} FROM legal_entities
      WHERE ${visible} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)
