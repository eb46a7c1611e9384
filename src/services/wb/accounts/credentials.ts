import { DateTime, Effect, Result, Schema } from "effect"
import { ImportFailure } from "../../../domain/wb/errors.ts"
import { grantFor } from "../../../domain/wb/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { Secrets } from "../../../layers/secrets.ts"
import { type Job, LeaseLost } from "../job.ts"
import { AccountRow, grantOf } from "./read.ts"

const WithToken = Schema.Struct({ ...AccountRow.fields, token_encrypted: Schema.NullOr(Schema.Uint8Array) })

const unreadable = (): ImportFailure =>
  new ImportFailure({
    code: "WB_TOKEN_UNREADABLE",
    message:
      "The token cannot be decrypted. Restore the SVOD_SECRET_KEY that it was stored with, or replace the token.",
    final: true
  })

/** The account's token as it is now: it may have been replaced, removed or have expired since the job was queued. */
export const openToken = Effect.fnUntraced(function* ({ accountId, kind }: Job) {
  const sql = yield* Database
  const secrets = yield* Secrets
  const account = yield* optionalRow(WithToken, sql`SELECT * FROM wb_accounts WHERE id = ${accountId}`)
  if (account === undefined) return yield* new LeaseLost()
  const grant = grantFor(kind, grantOf(account), yield* DateTime.nowAsDate)
  if (Result.isFailure(grant)) {
    return yield* new ImportFailure({ code: grant.failure.code, message: grant.failure.detail, final: true })
  }
  const token = yield* Effect.mapError(secrets.open(account.token_encrypted ?? new Uint8Array(), accountId), unreadable)
  return { grant: grant.success, token }
})
