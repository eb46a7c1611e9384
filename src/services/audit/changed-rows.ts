// A list can change 100,000 rows. Its event stays small, and the rows are kept beside it.
import { randomUUID } from "node:crypto"
import { Array as Arr, Effect, Schema } from "effect"
import { type Change, ChangedRow } from "../../domain/audit/event.ts"
import { notFound } from "../../domain/errors.ts"
import type { PageQuery } from "../../domain/page.ts"
import { Database } from "../../layers/database/database.ts"
import { optionalRow, pageOfRows } from "../../layers/database/rows.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { visibleEvent } from "./list.ts"
import { recordChange } from "./record.ts"

const ROWS_IN_AN_EVENT = 10
const ROWS_IN_A_STATEMENT = 2000

/** Records the first rows under `field`. If there are more, the event gives their number as `changed_rows`. */
export const recordChangedRows = Effect.fnUntraced(function* (
  change: Change,
  field: string,
  rows: ReadonlyArray<ChangedRow>
) {
  if (rows.length === 0) return
  const sql = yield* Database
  const id = randomUUID()
  const first = rows.slice(0, ROWS_IN_AN_EVENT)
  const isLong = rows.length > first.length
  yield* recordChange({
    ...change,
    id,
    before_value: { [field]: first.flatMap(({ before_value }) => before_value ?? []) },
    after_value: { [field]: first.map(({ after_value }) => after_value), ...(isLong && { changed_rows: rows.length }) }
  })
  if (!isLong) return
  const numbered = rows.map((row, index) => ({ ...row, position: index + 1 }))
  for (const batch of Arr.chunksOf(numbered, ROWS_IN_A_STATEMENT)) {
    yield* sql`
      INSERT INTO audit_event_rows (event_id, position, before_value, after_value)
      SELECT ${id}::uuid, * FROM jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
        AS changed (position integer, before_value jsonb, after_value jsonb)`
  }
})

export const listChangedRows = Effect.fn("Audit.rows")(function* (id: string, query: PageQuery) {
  const sql = yield* Database
  const event = yield* optionalRow(
    Schema.Struct({ id: Schema.String }),
    sql`SELECT id FROM audit_events WHERE id = ${id} AND ${yield* visibleEvent}`
  )
  if (event === undefined) return yield* notFound("audit event", id)
  return yield* pageOfRows(
    ChangedRow,
    query,
    (cursor, limit) => sql`
      SELECT position::bigint AS seq, before_value, after_value FROM audit_event_rows
      WHERE event_id = ${id} AND position > ${cursor ?? "0"}::bigint ORDER BY position LIMIT ${limit}`
  )
}, snapshot)
