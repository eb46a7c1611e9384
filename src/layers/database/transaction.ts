import { Cause, Effect } from "effect"
import { SqlClient, SqlError } from "effect/sql"
import type { ServiceUnavailable } from "../../domain/errors.ts"
import { reportOutage } from "../outage.ts"
import { Database } from "./database.ts"
import { isOutage, lacksDiskSpace, sqlMessage } from "./sql-errors.ts"

type UseCase<A, E, R> = Effect.Effect<A, Exclude<E, SqlError.SqlError> | ServiceUnavailable, R | Database>

const isOwnError = <E>(error: E | SqlError.SqlError): error is Exclude<E, SqlError.SqlError> =>
  !SqlError.isSqlError(error)

// Looks at every defect: a failed ROLLBACK arrives as one, together with the error that led to it.
const outageIn = <E>({ reasons }: Cause.Cause<E>): SqlError.SqlError | undefined =>
  reasons
    .filter(Cause.isDieReason)
    .map(({ defect }) => defect)
    .filter((error) => SqlError.isSqlError(error))
    .find(isOutage)

/** An outage is an answer that the caller can act on; any other SQL error is a defect of ours. */
export const settleSqlErrors = <A, E, R>(
  work: Effect.Effect<A, E | SqlError.SqlError, R>
): Effect.Effect<A, Exclude<E, SqlError.SqlError> | ServiceUnavailable, R> =>
  work.pipe(
    Effect.catch((error) => (isOwnError(error) ? Effect.fail(error) : Effect.die(error))),
    Effect.catchCause((cause): Effect.Effect<never, Exclude<E, SqlError.SqlError> | ServiceUnavailable> => {
      const outage = outageIn(cause)
      if (outage === undefined) return Effect.failCause(cause)
      return reportOutage(lacksDiskSpace(outage) ? "disk" : "database")(sqlMessage(outage))
    })
  )

const within = <A, E, R>(
  statement: string,
  work: Effect.Effect<A, E, R>
): Effect.Effect<A, E | SqlError.SqlError, R | Database> =>
  Database.use((sql) => Effect.provideService(sql.withTransaction(work), SqlClient.BeginTransaction, statement))

const begin =
  (statement: string) =>
  <A, E, R>(work: Effect.Effect<A, E, R>): UseCase<A, E, R> =>
    settleSqlErrors<A, E, R | Database>(within(statement, work))

/** Makes a use case one transaction. The lock order relies on each statement seeing the latest commits. */
export const transaction = begin("BEGIN ISOLATION LEVEL READ COMMITTED")

const expireSoon = Database.use((sql) => sql`SET LOCAL idle_in_transaction_session_timeout = '10s'`)

/** For work that a queue waits behind. If its process freezes or is cut off, PostgreSQL soon frees its locks. */
export const briefTransaction = <A, E, R>(work: Effect.Effect<A, E | SqlError.SqlError, R>): UseCase<A, E, R> =>
  transaction(Effect.andThen(expireSoon, work))

/** Makes a use case that only reads see one moment of the database throughout. */
export const snapshot = begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

const lostToAnotherWriter = (error: unknown): boolean =>
  SqlError.isSqlError(error) && error.reason._tag === "SerializationError"

/**
 * A use case that writes, and sees one moment of the database throughout. That moment is its first query, so it must
 * take its lock before, with `LOCK TABLE`. It starts again if a row that it locks has changed since.
 */
export const snapshotTransaction = <A, E, R>(work: Effect.Effect<A, E, R>): UseCase<A, E, R> =>
  settleSqlErrors<A, E, R | Database>(
    Effect.retry(within("BEGIN ISOLATION LEVEL REPEATABLE READ", work), { while: lostToAnotherWriter, times: 3 })
  )
