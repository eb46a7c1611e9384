import { DateTime, Effect, type Redacted, Result } from "effect"
import type { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import type { Grant } from "../../../domain/wb/account.ts"
import { asImportFailure, ImportFailure, LeaseLost } from "../../../domain/wb/imports/errors.ts"
import { grantFor } from "../../../domain/wb/imports/import.ts"
import { Database } from "../../../layers/database/database.ts"
import { optionalRow } from "../../../layers/database/rows.ts"
import { Secrets } from "../../../layers/secrets.ts"
import type { ClaimedImport } from "../imports/lease.ts"
import { AccountRow, grantOf } from "./read.ts"

export interface Credentials {
  readonly accountId: WbAccountId
  readonly grant: Grant
  readonly token: Redacted.Redacted
  /** As it is stored, which tells this token from one that has replaced it meanwhile. */
  readonly sealedToken: Uint8Array
}

const unreadable = (): ImportFailure =>
  new ImportFailure({
    code: "WB_TOKEN_UNREADABLE",
    message:
      "The token cannot be decrypted. Restore the SVOD_SECRET_KEY that it was stored with, or replace the token.",
    explanation: message("WB_TOKEN_UNREADABLE"),
    final: true
  })

/** The account's token as it is now: it may have been replaced, removed or have expired since the job was queued. */
export const openToken = Effect.fnUntraced(function* ({ accountId, kind }: ClaimedImport) {
  const sql = yield* Database
  const secrets = yield* Secrets
  const account = yield* optionalRow(AccountRow, sql`SELECT * FROM wb_accounts WHERE id = ${accountId}`)
  if (account === undefined) return yield* new LeaseLost()
  const grant = grantFor(kind, grantOf(account), yield* DateTime.nowAsDate)
  if (Result.isFailure(grant)) return yield* asImportFailure(grant.failure, { final: true })
  const sealedToken = account.token_encrypted ?? new Uint8Array()
  const token = yield* Effect.mapError(secrets.open(sealedToken, accountId), unreadable)
  const credentials: Credentials = { accountId, grant: grant.success, token, sealedToken }
  return credentials
})

const noteAnswer = (isRejected: boolean) =>
  Effect.fnUntraced(function* ({ accountId, sealedToken }: Credentials) {
    const sql = yield* Database
    yield* sql`
      UPDATE wb_accounts SET token_rejected = ${isRejected}
      WHERE id = ${accountId} AND token_encrypted = ${sealedToken} AND token_rejected <> ${isRejected}`
  })

/** A revoked token still claims to be valid. Only Wildberries' 401 shows that it is not. */
export const noteRejected = noteAnswer(true)
export const noteAccepted = noteAnswer(false)
