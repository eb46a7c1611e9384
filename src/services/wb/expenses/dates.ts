import type { Statement } from "effect/sql"
import type { DateRange } from "../../../domain/calendar.ts"
import type { Database } from "../../../layers/database/database.ts"

/** A condition on `expenses`: some of the expense's days lie in the range. */
export const expenseFallsIn = (sql: Database["Service"], { from, to }: DateRange): Statement.Fragment => sql`
  date_from <= ${to} AND coalesce(date_to, CASE WHEN repeats IS NULL THEN date_from ELSE 'infinity' END) >= ${from}`
