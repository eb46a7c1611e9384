import { DateTime, Effect, Struct } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import { moscowDay } from "../../../domain/calendar.ts"
import { invalidField, notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import type { PageQuery } from "../../../domain/page.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import { isAbout, type NewUsedAdvance, UsedAdvance } from "../../../domain/wb/profit/advances.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { oneRow, optionalRow, pageOfRows } from "../../../layers/database/rows.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { accountEvent } from "../accounts/event.ts"
import { findAccount } from "../accounts/read.ts"
import { lockFigures } from "../daily-sums.ts"
import { readAdvances } from "./advances.ts"

const UsedAdvanceRow = revisedRow(UsedAdvance)

const audited = (used: UsedAdvance): object => Struct.pick(used, ["paid_on", "amount", "used_up_on"])

const lockAdvances = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const account = yield* findAccount(accountId)
  yield* requireEditor
  yield* lockFigures(accountId)
  return account
})

export const listUsedAdvances = Effect.fn("UsedAdvances.list")(function* (accountId: WbAccountId, query: PageQuery) {
  const sql = yield* Database
  yield* findAccount(accountId)
  return yield* pageOfRows(
    UsedAdvanceRow,
    query,
    (cursor, limit) =>
      sql`SELECT * FROM wb_used_advances WHERE account_id = ${accountId} AND seq > ${cursor ?? "0"} ORDER BY seq LIMIT ${limit}`
  )
}, snapshot)

export const markAdvanceUsed = Effect.fn("UsedAdvances.create")(function* (
  account_id: WbAccountId,
  given: NewUsedAdvance
) {
  const sql = yield* Database
  const account = yield* lockAdvances(account_id)
  const mark = { account_id, ...given }
  if (mark.used_up_on < mark.paid_on) {
    return yield* invalidField("used_up_on", message("DAY_BEFORE_START", { first: mark.paid_on }))
  }
  if (mark.used_up_on > moscowDay(yield* DateTime.now)) {
    return yield* invalidField("used_up_on", message("DAY_IN_FUTURE"))
  }
  const { open } = yield* readAdvances({ accountIds: [account_id] })
  if (!open.some((advance) => isAbout(mark, advance))) {
    return yield* notFound("open advance", `${mark.paid_on} ${mark.amount}`)
  }
  const used = yield* oneRow(UsedAdvanceRow, sql`INSERT INTO wb_used_advances ${sql.insert(mark)} RETURNING *`)
  yield* recordChange({ ...accountEvent("WB_ADVANCE_USE", account), after_value: audited(used) })
  return used
}, transaction)

export const reopenAdvance = Effect.fn("UsedAdvances.remove")(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  const account = yield* lockAdvances(accountId)
  const removed = sql`DELETE FROM wb_used_advances WHERE id = ${id} AND account_id = ${accountId} RETURNING *`
  const used = (yield* optionalRow(UsedAdvanceRow, removed)) ?? (yield* notFound("used-up advance", id))
  yield* requireUnchanged(used)
  yield* recordChange({ ...accountEvent("WB_ADVANCE_REOPEN", account), before_value: audited(used) })
}, transaction)
