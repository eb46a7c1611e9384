import { Effect, Schema } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import type { AuditAction } from "../../../domain/audit/event.ts"
import { type Dates, Day, sundayOf, weekOf, weeksOfDays } from "../../../domain/calendar.ts"
import { notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { periodOf } from "../../../domain/wb/profit/range.ts"
import { canBeEmpty } from "../../../domain/wb/reports/coverage.ts"
import { EmptyWeek } from "../../../domain/wb/reports/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { accountEvent } from "../accounts/event.ts"
import { type AccountRow, findAccount } from "../accounts/read.ts"
import { lockFigures } from "../daily-sums.ts"
import { readCoverage } from "./coverage.ts"

const EmptyWeekRow = revisedRow(EmptyWeek)

const COLUMNS = "week AS date_from, week + 6 AS date_to, confirmed_at"

const recordWeeks = (action: AuditAction, account: AccountRow, weeks: ReadonlyArray<Day>) => {
  const [first, last] = [weeks[0], weeks.at(-1)]
  if (first === undefined || last === undefined) return Effect.void
  return recordChange({
    ...accountEvent(action, account),
    after_value: { date_from: first, date_to: sundayOf(last), weeks: weeks.length }
  })
}

export const listEmptyWeeks = Effect.fn("EmptyWeeks.list")(function* (accountId: WbAccountId, query: PageQuery) {
  const sql = yield* Database
  yield* findAccount(accountId)
  return yield* pageOfRows(
    EmptyWeekRow,
    query,
    (cursor, limit) => sql`
      SELECT to_char(week, 'YYYYMMDD')::bigint AS seq, ${sql.literal(COLUMNS)} FROM wb_empty_weeks
      WHERE account_id = ${accountId} AND to_char(week, 'YYYYMMDD')::bigint > ${cursor ?? "0"} ORDER BY week LIMIT ${limit}`
  )
}, snapshot)

/** Only finished weeks that lack a report and have no other fault: a listed report is never confirmed away. */
export const confirmEmptyWeeks = Effect.fn("EmptyWeeks.confirm")(function* (accountId: WbAccountId, dates: Dates) {
  const sql = yield* Database
  const account = yield* findAccount(accountId)
  yield* requireEditor
  const period = yield* Effect.fromResult(periodOf(dates))
  yield* lockFigures(accountId)
  const { gaps } = (yield* readCoverage({ accountIds: [accountId], period }))(period)
  const items = yield* allRows(
    EmptyWeekRow,
    sql`
      INSERT INTO wb_empty_weeks (account_id, week)
      SELECT id, unnest(${weeksOfDays(gaps.filter(canBeEmpty))}::date[]) FROM wb_accounts WHERE id = ${accountId}
      ON CONFLICT DO NOTHING RETURNING ${sql.literal(COLUMNS)}`
  )
  yield* recordWeeks("WB_EMPTY_WEEKS_CONFIRM", account, weeksOfDays(items))
  return { items }
}, transaction)

/** Takes back the confirmation of a day's week, and of the later ones up to `lastDay`. */
export const withdrawEmptyWeeks = Effect.fn("EmptyWeeks.withdraw")(function* (
  accountId: WbAccountId,
  day: Day,
  lastDay: Day = day
) {
  const sql = yield* Database
  const account = yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  const first = yield* optionalRow(
    EmptyWeekRow,
    sql`SELECT ${sql.literal(COLUMNS)} FROM wb_empty_weeks WHERE account_id = ${accountId} AND week = ${weekOf(day)}`
  )
  if (first === undefined) return yield* notFound("confirmation for the week of", day)
  yield* requireUnchanged(first)
  const rows = yield* allRows(
    Schema.Struct({ week: Day }),
    sql`
      DELETE FROM wb_empty_weeks
      WHERE account_id = ${accountId} AND week BETWEEN ${first.date_from} AND ${lastDay > day ? lastDay : day} RETURNING week`
  )
  yield* recordWeeks("WB_EMPTY_WEEKS_WITHDRAW", account, rows.map(({ week }) => week).sort())
}, transaction)
