import { DateTime, Effect } from "effect"
import { requireEditor } from "../../../domain/access/actor.ts"
import type { AuditAction, Change } from "../../../domain/audit/event.ts"
import { moscowDay } from "../../../domain/calendar.ts"
import type { ImportId, LegalEntityId, WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { requireUnchanged } from "../../../domain/revision.ts"
import {
  grantFor,
  ImportFinished,
  type ImportKind,
  ImportNotRetryable,
  isRetryable,
  isUnfinished,
  type NewImport,
  periodToImport,
  type SingleImport
} from "../../../domain/wb/imports/import.ts"
import { MAX_ATTEMPTS } from "../../../domain/wb/imports/retry.ts"
import { Database } from "../../../layers/database/database.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { recordChange } from "../../audit/record.ts"
import { type AccountRow, findAccount, grantOf } from "../accounts/read.ts"
import { enqueue, lockQueues, wakeRunner } from "./enqueue.ts"
import { countOutcome } from "./metrics.ts"
import { endPages } from "./page.ts"
import { enqueueWithParts } from "./parts.ts"
import { findImport, readImport } from "./read.ts"
import { restartIfReleased } from "./release.ts"

export const importEvent = (action: AuditAction, id: ImportId, entityId: LegalEntityId): Change => ({
  action,
  section: "WILDBERRIES",
  object_type: "wb_import",
  object_id: id,
  legal_entity_ids: [entityId]
})

const requireToken = (account: AccountRow, kind: ImportKind) =>
  Effect.flatMap(DateTime.nowAsDate, (now) => Effect.fromResult(grantFor(kind, grantOf(account), now)))

export const requestImport = Effect.fn("Imports.request")(function* (
  accountId: WbAccountId,
  { date_from, date_to, kind = "report" }: NewImport
) {
  const account = yield* findAccount(accountId, "FOR KEY SHARE")
  yield* requireEditor
  const today = moscowDay(yield* DateTime.now)
  const period = yield* Effect.fromResult(periodToImport(kind, { from: date_from, to: date_to }, today))
  yield* requireToken(account, kind)
  const { id, isNew } =
    kind === "report" ? yield* enqueueWithParts(account, period) : yield* enqueue(accountId, kind, period, "user")
  if (isNew) {
    const after_value = { account_id: accountId, kind, date_from: period.from, date_to: period.to }
    yield* recordChange({ ...importEvent("WB_IMPORT_REQUEST", id, account.legal_entity_id), after_value })
  }
  return yield* readImport(id)
}, transaction)

/** Locks an import that the caller may change, with its parts, and gives them as they are then. */
const lockImport = Effect.fnUntraced(function* (id: ImportId) {
  const sql = yield* Database
  const { account_id } = yield* findImport(id)
  yield* requireEditor
  yield* lockQueues(account_id)
  yield* sql`
    SELECT FROM wb_imports WHERE id = ANY(${id}::uuid || ARRAY(SELECT part_id FROM wb_import_parts WHERE import_id = ${id}))
    FOR NO KEY UPDATE`
  const found = yield* findImport(id)
  yield* requireUnchanged(found)
  const jobs: Array<SingleImport> = [found, ...found.work.parts]
  return { ...found, jobs }
})

/** Keeps the cursors, so each import goes on where it stopped. One that the token no longer allows stays as it is. */
export const retryImport = Effect.fn("Imports.retry")(function* (id: ImportId) {
  const sql = yield* Database
  const { account_id, jobs, legal_entity_id } = yield* lockImport(id)
  const stopped = jobs.filter(isRetryable)
  const [first] = stopped
  if (first === undefined) {
    return yield* new ImportNotRetryable(explained(message("IMPORT_NOT_RETRYABLE")))
  }
  const account = yield* findAccount(account_id)
  const allowed = yield* Effect.filter(stopped, ({ kind, source }) =>
    source === "file" ? Effect.succeed(true) : Effect.isSuccess(requireToken(account, kind))
  )
  if (allowed.length === 0) yield* requireToken(account, first.kind)
  for (const job of allowed) {
    yield* sql`
      UPDATE wb_imports
      SET status = 'queued', origin = 'user', attempt = 0, max_attempts = ${MAX_ATTEMPTS.user}, repeats = 0,
          refused_since = NULL, error_code = NULL, error_message = NULL, error_explanation = NULL, finished_at = NULL
      WHERE id = ${job.id}`
    yield* restartIfReleased(job.id)
  }
  yield* recordChange({
    ...importEvent("WB_IMPORT_RETRY", id, legal_entity_id),
    before_value: { status: first.status, error_code: first.error_code },
    after_value: { status: "queued", error_code: null }
  })
  yield* wakeRunner
  return yield* readImport(id)
}, transaction)

/** Pages that were stored stay; an open one is dropped. */
export const cancelImport = Effect.fn("Imports.cancel")(function* (id: ImportId) {
  const sql = yield* Database
  const { jobs, legal_entity_id, work } = yield* lockImport(id)
  if (!isUnfinished(work)) {
    return yield* new ImportFinished(explained(message("IMPORT_FINISHED")))
  }
  for (const job of jobs.filter(isUnfinished)) {
    yield* sql`
      UPDATE wb_imports
      SET status = 'cancelled', lease = NULL, lease_expires_at = NULL, waiting_for = NULL, next_attempt_at = NULL,
          finished_at = now()
      WHERE id = ${job.id}`
    if (job.status === "running") yield* endPages(sql`id = ${job.id}`)
    yield* sql.afterCommit(countOutcome(job.kind, "cancelled"))
  }
  yield* recordChange({
    ...importEvent("WB_IMPORT_CANCEL", id, legal_entity_id),
    before_value: { status: work.status },
    after_value: { status: "cancelled" }
  })
  yield* wakeRunner
  return yield* readImport(id)
}, transaction)
