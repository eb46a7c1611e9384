import { DateTime, Effect, Redacted, Struct } from "effect"
import { requireAdmin, requireEditor } from "../../../domain/access/actor.ts"
import { changedFields } from "../../../domain/audit/event.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { explained } from "../../../domain/problem.ts"
import { requireUnchanged, requireUnchangedWithContents } from "../../../domain/revision.ts"
import {
  type AccountChanges,
  admitToken,
  type NewAccount,
  OtherSeller,
  SellerConnected,
  type WbAccount
} from "../../../domain/wb/account.ts"
import { tidyToken } from "../../../domain/wb/token.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { violatesUnique } from "../../../layers/database/sql-errors.ts"
import { transaction } from "../../../layers/database/transaction.ts"
import { Secrets } from "../../../layers/secrets.ts"
import { recordChange } from "../../audit/record.ts"
import { findLegalEntity } from "../../legal-entities/read.ts"
import { lockFigures } from "../daily-sums.ts"
import { endPages } from "../imports/page.ts"
import { releaseUploadedFiles } from "../portal/kept-files.ts"
import { accountEvent } from "./event.ts"
import { AccountRow, describeAccount, findAccount } from "./read.ts"

const audited = (account: WbAccount): object => Struct.omit(account, ["contents", "token_lacks", "revision"])

const admit = Effect.fnUntraced(function* (pasted: string) {
  const token = tidyToken(pasted)
  return { token, grant: yield* Effect.fromResult(admitToken(token, yield* DateTime.nowAsDate)) }
})

const storeToken = Effect.fnUntraced(function* (
  account: AccountRow,
  { grant, token }: Effect.Success<ReturnType<typeof admit>>
) {
  const sql = yield* Database
  const secrets = yield* Secrets
  const connected = new SellerConnected(explained(message("WB_SELLER_CONNECTED")))
  yield* sql`
    UPDATE wb_accounts
    SET seller_id = ${grant.sellerId}, token_encrypted = ${secrets.seal(Redacted.make(token), account.id)},
        token_type = ${grant.type}, token_scopes = ${grant.scopes}, token_expires_at = ${grant.expiresAt},
        token_rejected = false
    WHERE id = ${account.id}`.pipe(
    Effect.mapError((error) => (violatesUnique("wb_accounts_seller_id_key")(error) ? connected : error))
  )
  // The new token may have a shorter pause than the one that these are waiting out.
  yield* sql`UPDATE wb_imports SET next_attempt_at = now() WHERE account_id = ${account.id} AND waiting_for = 'rate_limit'`
})

export const createAccount = Effect.fn("WbAccounts.create")(function* ({ legal_entity_id, name, token }: NewAccount) {
  const sql = yield* Database
  yield* findLegalEntity(legal_entity_id, "FOR KEY SHARE")
  yield* token === undefined ? requireEditor : requireAdmin
  const row = yield* oneRow(
    AccountRow,
    sql`INSERT INTO wb_accounts ${sql.insert({ legal_entity_id, name })} RETURNING *`
  )
  if (token !== undefined) yield* storeToken(row, yield* admit(token))
  const account = yield* describeAccount(yield* findAccount(row.id))
  yield* recordChange({ ...accountEvent("WB_ACCOUNT_CREATE", row), after_value: audited(account) })
  return account
}, transaction)

export const updateAccount = Effect.fn("WbAccounts.update")(function* (
  id: WbAccountId,
  { name, token }: AccountChanges
) {
  const sql = yield* Database
  const row = yield* findAccount(id, "FOR NO KEY UPDATE")
  yield* token === undefined ? requireEditor : requireAdmin
  yield* requireUnchanged(yield* describeAccount(row))
  if (name !== undefined) yield* sql`UPDATE wb_accounts SET name = ${name} WHERE id = ${id}`
  if (token === null) {
    yield* sql`
      UPDATE wb_accounts
      SET token_encrypted = NULL, token_type = NULL, token_scopes = NULL, token_expires_at = NULL, token_rejected = false
      WHERE id = ${id}`
  } else if (token !== undefined) {
    const admitted = yield* admit(token)
    if (row.seller_id !== null && row.seller_id !== admitted.grant.sellerId) {
      return yield* new OtherSeller(explained(message("WB_OTHER_SELLER")))
    }
    yield* storeToken(row, admitted)
  }

  const account = yield* describeAccount(yield* findAccount(id))
  const changed = changedFields(audited(yield* describeAccount(row)), audited(account))
  if (token !== undefined) yield* recordChange({ ...accountEvent("WB_TOKEN_CHANGE", row), ...changed })
  else if (changed !== undefined) yield* recordChange({ ...accountEvent("WB_ACCOUNT_UPDATE", row), ...changed })
  return account
}, transaction)

export const deleteAccount = Effect.fn("WbAccounts.delete")(function* (id: WbAccountId) {
  const sql = yield* Database
  const row = yield* findAccount(id)
  yield* requireAdmin
  // Checked twice: ending the pages cannot be rolled back, and must come before the lock.
  yield* requireUnchangedWithContents(yield* describeAccount(row))
  yield* endPages(sql`account_id = ${id} AND status = 'running'`)
  // A page that slips in commits either before this lock, and is removed below, or after it, when it has no lease.
  yield* lockFigures(id)
  yield* requireUnchangedWithContents(yield* describeAccount(yield* findAccount(id, "FOR UPDATE")))
  yield* sql`DELETE FROM wb_seen_lines WHERE import_id IN (SELECT id FROM wb_imports WHERE account_id = ${id})`
  yield* releaseUploadedFiles(id)
  yield* sql`DELETE FROM wb_accounts WHERE id = ${id}`
  for (const table of [
    "wb_lines",
    "wb_article_days",
    "wb_article_shares",
    "wb_article_months",
    "wb_account_days",
    "wb_charge_days"
  ]) {
    yield* sql`DELETE FROM ${sql(table)} WHERE account_id = ${id}`
  }
  yield* recordChange({ ...accountEvent("WB_ACCOUNT_DELETE", row), before_value: audited(yield* describeAccount(row)) })
}, transaction)
