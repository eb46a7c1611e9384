import { readdir, readFile } from "node:fs/promises"
import { Effect, Schema } from "effect"
import type { SqlError } from "effect/sql"
import { CommandError } from "../../domain/command-error.ts"
import { Settings } from "../settings/settings.ts"
import { Database } from "./database.ts"
import { advisoryLock } from "./locks.ts"
import { allRows } from "./rows.ts"
import { sqlMessage } from "./sql-errors.ts"

const FOLDER = new URL("../../../migrations/", import.meta.url)

export interface MigrationStatus {
  readonly applied: ReadonlyArray<string>
  readonly pending: ReadonlyArray<string>
}

const knownSteps = Effect.promise(async () =>
  (await readdir(FOLDER)).flatMap((file) => /^(\d{4}_\w+)\.up\.sql$/u.exec(file)?.[1] ?? []).toSorted()
)

const appliedSteps = Effect.gen(function* () {
  const sql = yield* Database
  if ((yield* sql`SELECT WHERE to_regclass('schema_migrations') IS NOT NULL`).length === 0) return []
  const rows = yield* allRows(Schema.Struct({ name: Schema.String }), sql`SELECT name FROM schema_migrations`)
  return rows.map((row) => row.name).toSorted()
})

const readStatus = Effect.gen(function* () {
  const known = yield* knownSteps
  const applied = yield* appliedSteps
  const foreign = applied.find((name) => !known.includes(name))
  if (foreign !== undefined) {
    return yield* new CommandError({
      message: `The database has the step ${foreign} from a newer release of Svod and was left untouched. Run that release.`
    })
  }
  const skipped = known.slice(0, applied.length).find((name) => !applied.includes(name))
  if (skipped !== undefined) {
    return yield* new CommandError({
      message: `The database lacks the step ${skipped} but has later ones, and was left untouched. Restore it from a backup.`
    })
  }
  return { applied, pending: known.slice(applied.length) }
})

const failedTo =
  (what: string) =>
  (error: SqlError.SqlError): Effect.Effect<never, CommandError> =>
    Effect.fail(new CommandError({ message: `Cannot ${what}: ${sqlMessage(error)}.` }))

const runScript = Effect.fnUntraced(function* (step: string, direction: "up" | "down") {
  const sql = yield* Database
  const script = yield* Effect.promise(() => readFile(new URL(`${step}.${direction}.sql`, FOLDER), "utf8"))
  // The driver sends one statement a call; EXECUTE takes a whole script.
  yield* sql
    .unsafe(`DO $step$ BEGIN EXECUTE $script$\n${script}\n$script$; END $step$`)
    .unprepared.pipe(Effect.catch(failedTo(`${direction === "up" ? "apply" : "undo"} ${step}`)))
})

/** One step is one transaction, and replicas that start together take turns. */
const underLock = <A, R>(
  work: Effect.Effect<A, SqlError.SqlError | CommandError, R>
): Effect.Effect<A, CommandError, R | Database> =>
  Database.use((sql) => sql.withTransaction(Effect.andThen(advisoryLock("migrations"), work))).pipe(
    Effect.catchTag("SqlError", failedTo("migrate the database"))
  )

export const migrationStatus: Effect.Effect<MigrationStatus, CommandError, Database> = underLock(readStatus)

export const requireCurrentSchema: Effect.Effect<void, CommandError, Database> = Effect.gen(function* () {
  const { pending } = yield* migrationStatus
  if (pending.length > 0) {
    return yield* new CommandError({ message: "The database is not up to date. Run `svod migrate up` first." })
  }
})

// Behind a pooler that dropped the search path, release 0.1 left the schema empty and put its tables into public.
const refuseSecondInstallation = Effect.gen(function* () {
  const sql = yield* Database
  const { dbSchema } = yield* Settings
  if ((yield* sql`SELECT WHERE to_regclass('public.wb_lines') IS NOT NULL`).length === 0) return
  return yield* new CommandError({
    message:
      `The schema ${dbSchema} is empty, and the schema public holds a Svod installation. Set DB_SCHEMA=public to use ` +
      `it. To start another beside it, drop the empty schema ${dbSchema}, or name another.`
  })
})

const createSchema = Effect.gen(function* () {
  const sql = yield* Database
  const { dbSchema } = yield* Settings
  // Checked first: IF NOT EXISTS needs the right to create schemas even when an operator has made this one.
  const exists = (yield* sql`SELECT FROM pg_namespace WHERE nspname = ${dbSchema}`).length > 0
  yield* exists ? refuseSecondInstallation : sql`CREATE SCHEMA ${sql(dbSchema)}`
})

/** Steps name no schema, so with any other search path they would change somebody else's tables. */
const requireOwnSchema = Effect.gen(function* () {
  const sql = yield* Database
  const { dbSchema } = yield* Settings
  if ((yield* sql`SELECT WHERE current_schema() = ${dbSchema}::text`).length > 0) return
  return yield* new CommandError({
    message:
      `The connection does not work in the schema ${dbSchema} (DB_SCHEMA), so the database was left untouched. ` +
      "Check that the user of DATABASE_URL may use that schema, and that no pooler drops search_path."
  })
})

/** Applies the next step and gives its name, or undefined when there is none. */
export const applyNextStep: Effect.Effect<string | undefined, CommandError, Database | Settings> = underLock(
  Effect.gen(function* () {
    const sql = yield* Database
    const { applied, pending } = yield* readStatus
    const step = pending[0]
    if (step === undefined) return undefined
    if (applied.length === 0) yield* createSchema
    yield* requireOwnSchema
    yield* sql`
      CREATE TABLE IF NOT EXISTS schema_migrations (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())`
    yield* runScript(step, "up")
    yield* sql`INSERT INTO schema_migrations (name) VALUES (${step})`
    return step
  })
)

export const migrateUp: Effect.Effect<ReadonlyArray<string>, CommandError, Database | Settings> = Effect.gen(
  function* () {
    const steps: Array<string> = []
    for (let step = yield* applyNextStep; step !== undefined; step = yield* applyNextStep) steps.push(step)
    return steps
  }
)

/** Undoes the last step and gives its name, or undefined when there is none. */
export const undoLastStep: Effect.Effect<string | undefined, CommandError, Database | Settings> = underLock(
  Effect.gen(function* () {
    const sql = yield* Database
    const step = (yield* readStatus).applied.at(-1)
    if (step === undefined) return undefined
    yield* requireOwnSchema
    yield* runScript(step, "down")
    yield* sql`DELETE FROM schema_migrations WHERE name = ${step}`
    return step
  })
)
