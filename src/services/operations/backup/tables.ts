import { join } from "node:path"
import { Effect, FileSystem, Schema, Stream } from "effect"
import type { SqlError } from "effect/sql"
import { CommandError } from "../../../domain/command-error.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { DatabaseCopy } from "./manifest.ts"

// A table's file has one JSON array of PostgreSQL row literals a line. Only PostgreSQL parses a value, so none is
// rounded, and the text opens on any processor and in any later server version.
const Batch = Schema.fromJsonString(Schema.Array(Schema.String))

const Named = Schema.Struct({ name: Schema.String })

const tableNames = Database.use((sql) =>
  allRows(
    Named,
    sql`
      SELECT tablename::text AS name FROM pg_tables
      WHERE schemaname = current_schema() AND tablename <> 'schema_migrations' ORDER BY 1`
  )
)

// A line is restored by one statement and is held in memory whole, so it ends at either bound.
const BATCH_ROWS = 500
const BATCH_CHARACTERS = 1_000_000

interface OpenBatch {
  readonly rows: Array<string>
  characters: number
}

const emptyBatch = (): OpenBatch => ({ rows: [], characters: 0 })

const inBatches = <E, R>(rows: Stream.Stream<string, E, R>): Stream.Stream<ReadonlyArray<string>, E, R> =>
  Stream.mapAccum(
    rows,
    emptyBatch,
    (batch, row): [OpenBatch, Array<Array<string>>] => {
      batch.rows.push(row)
      batch.characters += row.length
      const isFull = batch.rows.length === BATCH_ROWS || batch.characters >= BATCH_CHARACTERS
      return isFull ? [emptyBatch(), [batch.rows]] : [batch, []]
    },
    { onHalt: (batch) => (batch.rows.length === 0 ? [] : [batch.rows]) }
  )

// The driver reads hundreds of rows ahead, whatever their size.
const LONG_ROW_BYTES = 16_384

/** Short rows as they stream, and then the long ones one by one, by their address in the snapshot. */
const rowsOf = (sql: Database["Service"], table: string): Stream.Stream<string, SqlError.SqlError> => {
  const longRows: Array<string> = []
  const short = sql`
    SELECT CASE WHEN octet_length(line) <= ${LONG_ROW_BYTES} THEN line ELSE '@' || address END AS line
    FROM (SELECT whole_row::text AS line, ctid AS address FROM ONLY ${sql(table)} AS whole_row OFFSET 0) AS rows`.stream.pipe(
    Stream.map((row) => String(row["line"])),
    Stream.filter((line) => {
      if (line.startsWith("@")) longRows.push(line.slice(1))
      return !line.startsWith("@")
    })
  )
  const readLong = (address: string) =>
    oneRow(
      Schema.Struct({ line: Schema.String }),
      sql`SELECT whole_row::text AS line FROM ONLY ${sql(table)} AS whole_row WHERE ctid = ${address}::text::tid`
    )
  const long = Stream.suspend(() => Stream.fromIterable(longRows)).pipe(
    Stream.mapEffect(readLong),
    Stream.map(({ line }) => line)
  )
  return Stream.concat(short, long)
}

const dumpTable = Effect.fnUntraced(function* (folder: string, name: string) {
  const sql = yield* Database
  const fs = yield* FileSystem.FileSystem
  let rows = 0
  yield* rowsOf(sql, name).pipe(
    inBatches,
    Stream.map((batch) => {
      rows += batch.length
      return `${JSON.stringify(batch)}\n`
    }),
    Stream.encodeText,
    Stream.run(fs.sink(join(folder, `${name}.jsonl`)))
  )
  return { name, rows }
})

/** Call it in a snapshot, to have every table as of one moment whatever the service does meanwhile. */
export const dumpTables = Effect.fnUntraced(function* (folder: string) {
  const sql = yield* Database
  const tables = yield* Effect.forEach(yield* tableNames, ({ name }) => dumpTable(folder, name))
  const sequences = yield* allRows(
    DatabaseCopy.fields.sequences.value,
    sql`
      SELECT sequencename::text AS name, last_value::text AS value FROM pg_sequences
      WHERE schemaname = current_schema() AND last_value IS NOT NULL`
  )
  return { tables, sequences }
})

const loadTable = Effect.fnUntraced(function* (folder: string, { name, rows }: DatabaseCopy["tables"][number]) {
  const sql = yield* Database
  const fs = yield* FileSystem.FileSystem
  const { columns } = yield* oneRow(
    Schema.Struct({ columns: Schema.String }),
    sql`
      SELECT string_agg(quote_ident(attname), ', ') AS columns FROM pg_attribute
      WHERE attrelid = ${name}::text::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`
  )
  yield* fs.stream(join(folder, `${name}.jsonl`)).pipe(
    Stream.decodeText(),
    Stream.splitLines,
    Stream.mapEffect((line) => Schema.decodeEffect(Batch)(line)),
    Stream.runForEach(
      (batch) => sql`
        INSERT INTO ${sql(name)} (${sql.literal(columns)}) OVERRIDING SYSTEM VALUE
        SELECT ${sql.literal(columns)} FROM unnest(${batch}::text[]::${sql(name)}[])`
    )
  )
  const loaded = yield* oneRow(Schema.Struct({ count: Schema.BigInt }), sql`SELECT count(*) FROM ONLY ${sql(name)}`)
  if (loaded.count !== BigInt(rows)) {
    return yield* new CommandError({ message: `The backup is damaged: ${name} has ${loaded.count} of ${rows} rows.` })
  }
})

/** Fills a database that has just been migrated to the backup's steps. */
export const loadTables = Effect.fnUntraced(function* (folder: string, { tables, sequences }: DatabaseCopy) {
  const sql = yield* Database
  // The rows were consistent when they were written; this lets them arrive in any order, with no trigger firing.
  yield* sql`SET LOCAL session_replication_role = replica`
  for (const table of tables) {
    yield* sql`DELETE FROM ONLY ${sql(table.name)}`
    yield* loadTable(folder, table)
    // By name: a bare ANALYZE would lock every table of the database until the commit.
    yield* sql`ANALYZE ${sql(table.name)}`
  }
  for (const { name, value } of sequences) yield* sql`SELECT setval(${name}::text::regclass, ${value}::bigint)`
}, transaction)
