import { PgClient, PgTypes } from "@effect/sql-pg"
import { Context, Effect, Layer, Result, type Scope } from "effect"
import { Reactivity } from "effect/reactivity"
import type { SqlError } from "effect/sql"
import { CommandError } from "../../domain/command-error.ts"
import { Settings } from "../settings/settings.ts"
import { DatabaseAddress } from "./address.ts"
import { watchForSilence } from "./silence.ts"
import { sqlMessage } from "./sql-errors.ts"

// Moments arrive as the text that the API shows, so one schema describes both a row and a response.
const types = PgTypes.makeRegistry()
types.register<unknown>(PgTypes.OID.timestamptz, {
  encode: (value) => PgTypes.encode(value, PgTypes.OID.timestamptz),
  decode: (bytes) =>
    Result.map(PgTypes.decode(bytes, PgTypes.OID.timestamptz, 1), (moment) =>
      moment instanceof Date ? moment.toJSON() : moment
    )
})

/** The largest row that a pool reads, in bytes. Unless it is given, the driver stops at 16 MB. */
export const LargestRow = Context.Reference<number | undefined>("svod/LargestRow", { defaultValue: () => undefined })

interface PoolOptions {
  readonly name: string
  readonly size: number
  /** PostgreSQL settings for every connection of the pool. */
  readonly parameters?: Readonly<Record<string, string>>
}

export const openPool = Effect.fnUntraced(function* ({
  name,
  size,
  parameters
}: PoolOptions): Effect.fn.Return<Database["Service"], SqlError.SqlError, Settings | DatabaseAddress | Scope.Scope> {
  const { dbSchema } = yield* Settings
  const url = yield* DatabaseAddress
  return yield* PgClient.make({
    url,
    stream: yield* watchForSilence(url),
    applicationName: name,
    maxConnections: size,
    connectTimeout: "5 seconds",
    acquireTimeout: "10 seconds",
    maxMessageSize: yield* LargestRow,
    types,
    startupParameters: { search_path: `"${dbSchema}"`, timezone: "UTC", jit: "off", ...parameters }
  }).pipe(Effect.provide(Reactivity.layer))
})

const openCheckedPool = Effect.gen(function* () {
  // A replica that freezes inside a transaction must not hold its locks for ever.
  const sql = yield* openPool({ name: "svod", size: 16, parameters: { idle_in_transaction_session_timeout: "60s" } })
  yield* sql`SELECT 1`
  return sql
}).pipe(
  Effect.mapError(
    (error) => new CommandError({ message: `Cannot connect to PostgreSQL (DATABASE_URL): ${sqlMessage(error)}` })
  )
)

export class Database extends Context.Service<Database, Effect.Success<ReturnType<typeof PgClient.make>>>()(
  "svod/Database"
) {
  static readonly layer: Layer.Layer<Database, CommandError, Settings | DatabaseAddress> = Layer.effect(
    Database,
    openCheckedPool
  )
}
