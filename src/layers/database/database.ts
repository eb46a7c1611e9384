import { PgClient, PgTypes } from "@effect/sql-pg"
import { Context, Effect, Layer, Result, type Scope } from "effect"
import { Reactivity } from "effect/reactivity"
import type { SqlClient, SqlError } from "effect/sql"
import type { CommandError } from "../../domain/command-error.ts"
import { Settings } from "../settings/settings.ts"
import { cannotConnect, DatabaseAddress } from "./address.ts"
import { settingEachSession, type SessionSettings } from "./pooler.ts"
import { watchForSilence } from "./silence.ts"

// Moments arrive as the text that the API shows, so one schema describes both a row and a response.
const types = PgTypes.makeRegistry()
types.register<unknown>(PgTypes.OID.timestamptz, {
  encode: (value) => PgTypes.encode(value, PgTypes.OID.timestamptz),
  decode: (bytes) =>
    Result.map(PgTypes.decode(bytes, PgTypes.OID.timestamptz, 1), (moment) =>
      moment instanceof Date ? moment.toJSON() : moment
    )
})

interface PoolOptions {
  readonly name: string
  readonly size: number
  /** PostgreSQL settings for every connection of the pool. */
  readonly parameters?: SessionSettings
  /** In bytes. Unless it is given, the driver stops at 16 MB. */
  readonly largestRow?: number
}

export const openPool = Effect.fnUntraced(function* ({
  name,
  size,
  parameters,
  largestRow
}: PoolOptions): Effect.fn.Return<
  SqlClient.SqlClient,
  SqlError.SqlError,
  Settings | DatabaseAddress | Reactivity.Reactivity | Scope.Scope
> {
  const { dbSchema } = yield* Settings
  const address = yield* DatabaseAddress
  const settings = { search_path: `"${dbSchema}"`, timezone: "UTC", jit: "off", ...parameters }
  const pool = yield* PgClient.make({
    url: address.url,
    ssl: address.ssl,
    stream: yield* watchForSilence(address),
    applicationName: name,
    maxConnections: size,
    connectTimeout: "5 seconds",
    acquireTimeout: "10 seconds",
    maxMessageSize: largestRow,
    types,
    startupParameters: address.isBehindPooler ? {} : settings
  })
  return address.isBehindPooler ? yield* settingEachSession(pool, settings) : pool
}, Effect.provide(Reactivity.layer))

const openCheckedPool = Effect.gen(function* () {
  // A replica that freezes inside a transaction must not hold its locks for ever.
  const sql = yield* openPool({ name: "svod", size: 16, parameters: { idle_in_transaction_session_timeout: "60s" } })
  yield* sql`SELECT 1`
  return sql
}).pipe(Effect.mapError(cannotConnect))

export class Database extends Context.Service<Database, SqlClient.SqlClient>()("svod/Database") {
  static readonly layer: Layer.Layer<Database, CommandError, Settings | DatabaseAddress> = Layer.effect(
    Database,
    openCheckedPool
  )
}
