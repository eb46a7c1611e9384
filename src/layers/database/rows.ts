import { Effect, Schema } from "effect"
import { SchemaJITCompiler } from "effect/schema"
import type { SqlError } from "effect/sql"
import { DEFAULT_PAGE_SIZE, type Page, type PageQuery } from "../../domain/page.ts"

type Query = Effect.Effect<ReadonlyArray<unknown>, SqlError.SqlError>
type Rows<A> = Effect.Effect<A, SqlError.SqlError>

/** From so many rows on, compiling their decoder takes less time than it saves. */
const ROWS_WORTH_COMPILING = 1000

/** A row that does not fit its schema is a defect: the schema and the SQL are both ours. */
export const allRows = <A>(row: Schema.Decoder<A>, query: Query): Rows<ReadonlyArray<A>> =>
  Effect.map(query, (rows) => {
    if (rows.length >= ROWS_WORTH_COMPILING) SchemaJITCompiler.enable(row.ast)
    const decode = Schema.decodeUnknownSync(row)
    return rows.map((columns) => decode(columns))
  })

export const optionalRow = <A>(row: Schema.Decoder<A>, query: Query): Rows<A | undefined> =>
  Effect.map(allRows(row, query), (rows) => rows[0])

export const oneRow = <A>(row: Schema.Decoder<A>, query: Query): Rows<A> =>
  Effect.flatMap(optionalRow(row, query), (found) =>
    found === undefined
      ? Effect.die(new Error("A query that always returns a row returned none"))
      : Effect.succeed(found)
  )

const Position = Schema.Struct({ seq: Schema.BigInt })

/** One page of a list. The query selects a bigint `seq`, sorts by it and starts past `cursor`, if there is one. */
export const pageOfRows = Effect.fnUntraced(function* <A>(
  row: Schema.Decoder<A>,
  { limit = DEFAULT_PAGE_SIZE, cursor }: PageQuery,
  query: (cursor: string | null, limit: number) => Query
): Effect.fn.Return<Page<A>, SqlError.SqlError> {
  const rows = yield* query(cursor ?? null, limit + 1)
  const items = yield* allRows(row, Effect.succeed(rows.slice(0, limit)))
  const last = rows.length > limit ? Schema.decodeUnknownSync(Position)(rows[limit - 1]) : undefined
  return { items, next_cursor: last === undefined ? null : String(last.seq) }
})
