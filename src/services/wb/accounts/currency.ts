import { Effect, Schema } from "effect"
import { LegalEntityId, WbAccountId } from "../../../domain/ids.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"

/** Accounts with the currency of their latest report, or else of their entity. */
export const ACCOUNT_CURRENCIES = `(
  SELECT account.id, account.seq, account.name, account.legal_entity_id, coalesce(
    (SELECT currency FROM wb_reports WHERE account_id = account.id AND is_counted AND currency ~ '^[A-Z]{3}$'
     ORDER BY week DESC, report_type LIMIT 1),
    entity.currency) AS currency
  FROM wb_accounts account JOIN legal_entities entity ON entity.id = account.legal_entity_id
)`

const AccountCurrency = Schema.Struct({
  id: WbAccountId,
  name: Schema.String,
  legal_entity_id: LegalEntityId,
  currency: Schema.String
})

/** All the accounts of these entities, oldest first. */
export const readAccountCurrencies = Effect.fnUntraced(function* (entityIds: ReadonlyArray<LegalEntityId>) {
  const sql = yield* Database
  return yield* allRows(
    AccountCurrency,
    sql`SELECT * FROM ${sql.literal(ACCOUNT_CURRENCIES)} account WHERE legal_entity_id = ANY(${entityIds}::uuid[]) ORDER BY seq`
  )
})
