import { Effect } from "effect"
import type { SqlError, Statement } from "effect/sql"
import { Database } from "./database.ts"

const lockKey = (sql: Database["Service"], name: string): Statement.Fragment =>
  sql`hashtextextended(current_setting('search_path') || ${name}, 0)`

/** Takes this schema's lock of that name until the transaction ends. */
export const advisoryLock = (name: string): Effect.Effect<void, SqlError.SqlError, Database> =>
  Database.use((sql) => Effect.asVoid(sql`SELECT pg_advisory_xact_lock(${lockKey(sql, name)})`))

/** The same without waiting: false if another transaction holds it. */
export const tryAdvisoryLock = (name: string): Effect.Effect<boolean, SqlError.SqlError, Database> =>
  Database.use((sql) =>
    Effect.map(sql`SELECT 1 WHERE pg_try_advisory_xact_lock(${lockKey(sql, name)})`, (rows) => rows.length > 0)
  )
