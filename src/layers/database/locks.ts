import { Effect } from "effect"
import type { SqlError } from "effect/sql"
import { Database } from "./database.ts"

/** Takes this schema's lock of that name until the transaction ends. */
export const advisoryLock = (name: string): Effect.Effect<void, SqlError.SqlError, Database> =>
  Database.use((sql) =>
    Effect.asVoid(sql`SELECT pg_advisory_xact_lock(hashtextextended(current_setting('search_path') || ${name}, 0))`)
  )
