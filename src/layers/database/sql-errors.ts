import { Predicate } from "effect"
import { SqlError } from "effect/sql"

export const sqlState = ({ reason }: SqlError.SqlError): string | undefined =>
  Predicate.hasProperty(reason.cause, "code") && typeof reason.cause.code === "string" ? reason.cause.code : undefined

/** PostgreSQL's own words, without the driver's wrapping. */
export const sqlMessage = ({ reason }: SqlError.SqlError): string =>
  reason.cause instanceof Error && reason.cause.message !== "" ? reason.cause.message : reason.message

// The server is stopping or starting, has no connection or disk space to spare, or has ended a session that stood still.
const OUTAGE_STATES = /^(57P0[1-5]|53100|53300|25P03)$/u

export const isOutage = (error: SqlError.SqlError): boolean =>
  error.reason._tag === "ConnectionError" || OUTAGE_STATES.test(sqlState(error) ?? "")

export const lacksDiskSpace = (error: SqlError.SqlError): boolean => sqlState(error) === "53100"

export const violatesUnique =
  (constraint: string) =>
  (error: unknown): boolean =>
    SqlError.isSqlError(error) && error.reason._tag === "UniqueViolation" && error.reason.constraint === constraint

/** PostgreSQL 18 reports ON DELETE RESTRICT under a state of its own. */
export const violatesForeignKey = (error: unknown): boolean =>
  SqlError.isSqlError(error) && /^(23503|23001)$/u.test(sqlState(error) ?? "")

/** A value is out of range, breaks a constraint or is too large: the same data would be refused again. */
export const refusesData = (error: SqlError.SqlError): boolean => /^(22|23|54)/u.test(sqlState(error) ?? "")
