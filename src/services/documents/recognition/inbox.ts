import { createHash } from "node:crypto"
import { Effect } from "effect"
import { storable } from "../../../domain/documents/recognition/outcome.ts"
import type { JobId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { countReply } from "./metrics.ts"

interface Entry {
  readonly message_id: string
  readonly job_id: JobId | null
  readonly outcome: "applied" | "ignored" | "undecodable"
  readonly detail: string | null
}

/** Notes a message in the caller's transaction, and says whether this is its first arrival. */
export const recordMessage = Effect.fnUntraced(function* (entry: Entry) {
  const sql = yield* Database
  const inserted = yield* sql`INSERT INTO inbox ${sql.insert({ ...entry })} ON CONFLICT DO NOTHING RETURNING 1`
  yield* sql.afterCommit(countReply(inserted.length > 0 ? entry.outcome : "duplicate"))
  return inserted.length > 0
})

/** Filed under its hash: an id that it may carry stays free for a corrected message. */
export const recordUndecodable = Effect.fn("Recognition.recordUndecodable")(function* (message: string, cause: string) {
  yield* Effect.logWarning(`A recognizer's reply cannot be decoded and is skipped: ${storable(cause)}`)
  yield* recordMessage({
    message_id: `undecodable ${createHash("sha256").update(message).digest("hex")}`,
    job_id: null,
    outcome: "undecodable",
    detail: `${storable(cause)}\n${storable(message)}`
  })
}, transaction)

/** Forgetting is safe: by then the job is final, and a reply for a final job changes nothing. */
export const forgetOldMessages = Effect.fn("Recognition.forgetOldMessages")(function* () {
  const sql = yield* Database
  yield* sql`DELETE FROM inbox WHERE received_at < now() - interval '7 days'`
}, transaction)
