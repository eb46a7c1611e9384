import { Effect, Schema } from "effect"
import { notFound } from "../../../domain/errors.ts"
import { ImportId, LegalEntityId, type WbAccountId } from "../../../domain/ids.ts"
import { DetailKind, type Import, type ImportQuery, SingleImport } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { allRows, oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { findAccount } from "../accounts/read.ts"
import { queueHeads } from "./claim.ts"
import { readWork, type Whole } from "./work.ts"

const ImportRow = Schema.Struct({
  ...SingleImport.fields,
  legal_entity_id: LegalEntityId,
  left_out: Schema.Array(DetailKind)
})
type ImportRow = typeof ImportRow.Type

const imports = `(
  SELECT job.id, job.seq, account_id, legal_entity_id, kind, source, origin, date_from, date_to, status, attempt,
         max_attempts, pages, lines, next_attempt_at, error_code, error_message, error_explanation, job.created_at,
         started_at, finished_at, file_name, note, outcomes, gaps, replaces, left_out,
         (SELECT whole.id FROM wb_import_parts JOIN wb_imports whole ON whole.id = import_id
          WHERE part_id = job.id ORDER BY whole.seq DESC LIMIT 1) AS part_of,
         CASE WHEN status NOT IN ('queued', 'waiting') THEN NULL
              WHEN job.id NOT IN (SELECT id FROM (${queueHeads}) head) THEN 'another_import'
              ELSE coalesce(waiting_for, 'worker') END AS waiting_for
  FROM wb_imports job JOIN wb_accounts account ON account.id = job.account_id
) job`

/** Reads the parts of these imports, and gives the function that adds its work to each. */
const readWholes = Effect.fnUntraced(function* (rows: ReadonlyArray<ImportRow>) {
  const sql = yield* Database
  const allParts = yield* allRows(
    Schema.Struct({ ...SingleImport.fields, import_id: ImportId }),
    sql`
      SELECT * FROM wb_import_parts JOIN ${sql.literal(imports)} ON id = part_id
      WHERE import_id = ANY(${rows.map(({ id }) => id)}::uuid[])
      ORDER BY array_position(${DetailKind.literals}::text[], kind)`
  )
  const wholeOf = (job: ImportRow): Whole => ({
    job,
    parts: allParts.filter(({ import_id }) => import_id === job.id),
    leftOut: job.left_out
  })
  const workOf = yield* readWork(rows.map(wholeOf))
  return (row: ImportRow): Import & { readonly legal_entity_id: LegalEntityId } => {
    const work = workOf(wholeOf(row))
    // Work changes when it ends or is retried. Its progress is no reason to refuse a Cancel.
    return withRevision({ ...row, work }, [row.id, work.finished_at])
  }
})

const describe = (row: ImportRow) => Effect.map(readWholes([row]), (withWork) => withWork(row))

/** An import that is known to exist and to be the caller's. */
export const readImport = Effect.fnUntraced(function* (id: ImportId) {
  const sql = yield* Database
  return yield* describe(yield* oneRow(ImportRow, sql`SELECT * FROM ${sql.literal(imports)} WHERE id = ${id}`))
})

/** The import with its legal entity, if the caller may see it. */
export const findImport = Effect.fnUntraced(function* (id: ImportId) {
  const sql = yield* Database
  const found = yield* optionalRow(
    ImportRow,
    sql`SELECT * FROM ${sql.literal(imports)} WHERE id = ${id} AND ${yield* visibleEntity("legal_entity_id")}`
  )
  return yield* describe(found ?? (yield* notFound("import", id)))
})

export const getImport = Effect.fn("Imports.get")((id: ImportId) => findImport(id), snapshot)

const newestFirst = Effect.fnUntraced(function* ({ account_id, grouped, kind, status, ...page }: ImportQuery) {
  const sql = yield* Database
  const filters = Object.entries({ account_id, kind, status }).flatMap(([column, value]) =>
    value === undefined ? [] : [sql`${sql(column)} = ${value}`]
  )
  const wanted = sql.and([
    yield* visibleEntity("legal_entity_id"),
    ...filters,
    ...(grouped ? [sql`part_of IS NULL`] : [])
  ])
  const { items, next_cursor } = yield* pageOfRows(
    ImportRow,
    page,
    (cursor, limit) => sql`
      SELECT * FROM ${sql.literal(imports)}
      WHERE ${wanted} AND (${cursor}::bigint IS NULL OR seq < ${cursor}::bigint)
      ORDER BY seq DESC LIMIT ${limit}`
  )
  return { items: items.map(yield* readWholes(items)), next_cursor }
})

export const listImports = Effect.fn("Imports.list")((query: ImportQuery) => newestFirst(query), snapshot)

export const listAccountImports = Effect.fn("Imports.listOfAccount")(
  (id: WbAccountId, query: ImportQuery) => Effect.andThen(findAccount(id), newestFirst({ ...query, account_id: id })),
  snapshot
)
