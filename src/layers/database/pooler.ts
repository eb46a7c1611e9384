import { PgClient, PgConnection } from "@effect/sql-pg"
import { Effect, Predicate } from "effect"
import type { Reactivity } from "effect/reactivity"
import { SqlClient, SqlError } from "effect/sql"

export type SessionSettings = Readonly<Record<string, string>>

/** A pooler refuses settings in the start-up message or, when told to ignore them, drops them without a word. */
export const keepsStartupSettings = (config: PgConnection.Config): Effect.Effect<boolean> =>
  PgConnection.make({ ...config, startupParameters: { search_path: "svod_probe", jit_above_cost: "7" } }).pipe(
    Effect.flatMap((connection) =>
      connection.query(
        "SELECT WHERE current_setting('search_path') = 'svod_probe' AND current_setting('jit_above_cost') = '7'",
        [],
        false
      )
    ),
    Effect.scoped,
    Effect.match({ onSuccess: ({ rows }) => rows.length > 0, onFailure: () => false })
  )

/** In transaction or statement mode, two connections meet the same server process, or one meets several. */
export const givesOwnSessions = Effect.fnUntraced(function* (config: PgConnection.Config) {
  const [first, second] = yield* Effect.all([PgConnection.make(config), PgConnection.make(config)])
  const [before, again, other, after] = yield* Effect.forEach([first, first, second, first], (connection) =>
    Effect.map(connection.queryValues("SELECT pg_backend_pid()", [], false), (rows) => rows[0]?.[0])
  )
  return before === again && before === after && before !== other
}, Effect.scoped)

const SET_ALL = "SELECT set_config(key, value, false) FROM json_each_text($1::text::json)"

const rolledBack = new SqlError.SqlError({
  reason: new SqlError.UnknownError({ cause: undefined, message: "COMMIT rolled back a failed transaction" })
})

/** The same pool, with the settings made each time that a connection is taken: the driver cannot say which is new. */
export const settingEachSession = (
  pool: SqlClient.SqlClient,
  settings: SessionSettings
): Effect.Effect<SqlClient.SqlClient, never, Reactivity.Reactivity> =>
  SqlClient.make({
    acquirer: Effect.tap(pool.reserve, (connection) => connection.executeRaw(SET_ALL, [JSON.stringify(settings)])),
    compiler: PgClient.makeCompiler(),
    driver: pool.driver,
    spanAttributes: [["db.system.name", "postgresql"]],
    releaseSavepoint: (name) => `RELEASE SAVEPOINT ${name}`,
    commit: (connection) =>
      Effect.flatMap(connection.executeRaw("COMMIT", []), (result) =>
        Predicate.hasProperty(result, "command") && result.command === "COMMIT" ? Effect.void : rolledBack
      )
  })
