import { Effect, Schema } from "effect"
import { notFound } from "../../../domain/errors.ts"
import { type ImportId, LegalEntityId, type WbAccountId } from "../../../domain/ids.ts"
import { Import, type ImportQuery } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { findAccount } from "../accounts/read.ts"
import { queueHeads } from "./claim.ts"

// An import changes when it ends or is retried. Its progress is no reason to refuse a Cancel.
const ending = ({ id, finished_at }: Import): unknown => [id, finished_at]
const ImportRow = revisedRow(Import, ending)

const imports = `(
  SELECT job.id, job.seq, account_id, legal_entity_id, kind, source, origin, date_from, date_to, status, attempt,
         max_attempts, pages, lines, next_attempt_at, error_code, error_message, job.created_at, started_at, finished_at,
         file_name, note, outcomes, gaps, replaces,
         CASE WHEN status NOT IN ('queued', 'waiting') THEN NULL
              WHEN job.id NOT IN (SELECT id FROM (${queueHeads}) head) THEN 'another_import'
              ELSE coalesce(waiting_for, 'worker') END AS waiting_for
  FROM wb_imports job JOIN wb_accounts account ON account.id = job.account_id
) job`

/** An import that is known to exist and to be the caller's. */
export const readImport = Effect.fnUntraced(function* (id: ImportId) {
  const sql = yield* Database
  return yield* oneRow(ImportRow, sql`SELECT * FROM ${sql.literal(imports)} WHERE id = ${id}`)
})

/** The import with its legal entity, if the caller may see it. */
export const findImport = Effect.fnUntraced(function* (id: ImportId) {
  const sql = yield* Database
  const found = yield* optionalRow(
    revisedRow(Schema.Struct({ ...Import.fields, legal_entity_id: LegalEntityId }), ending),
    sql`SELECT * FROM ${sql.literal(imports)} WHERE id = ${id} AND ${yield* visibleEntity("legal_entity_id")}`
  )
  return found ?? (yield* notFound("import", id))
})

export const getImport = Effect.fn("Imports.get")((id: ImportId) => findImport(id), snapshot)

const newestFirst = Effect.fnUntraced(function* ({ account_id, kind, status, ...page }: ImportQuery) {
  const sql = yield* Database
  const filters = Object.entries({ account_id, kind, status }).flatMap(([column, value]) =>
    value === undefined ? [] : [sql`${sql(column)} = ${value}`]
  )
  const wanted = sql.and([yield* visibleEntity("legal_entity_id"), ...filters])
  return yield* pageOfRows(
    ImportRow,
    page,
    (cursor, limit) => sql`
      SELECT * FROM ${sql.literal(imports)}
      WHERE ${wanted} AND (${cursor}::bigint IS NULL OR seq < ${cursor}::bigint)
      ORDER BY seq DESC LIMIT ${limit}`
  )
})

export const listImports = Effect.fn("Imports.list")((query: ImportQuery) => newestFirst(query), snapshot)

export const listAccountImports = Effect.fn("Imports.listOfAccount")(
  (id: WbAccountId, query: ImportQuery) => Effect.andThen(findAccount(id), newestFirst({ ...query, account_id: id })),
  snapshot
)
