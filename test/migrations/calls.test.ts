import { expect, test } from "vitest"
import { applyNextStep } from "../../src/layers/database/migrations.ts"
import { openDatabase, steps } from "./database.ts"

test("an upgrade keeps stored charges, and marks only the tokens whose last answer was 401", async () => {
  await using database = openDatabase()
  for (const _ of steps.filter((step) => step < "0012")) await database.run(applyNextStep)
  await database.sql("INSERT INTO legal_entities (name, chart, currency) VALUES ('Ромашка', 'RU', 'RUB')")
  await database.sql(`
    INSERT INTO wb_accounts (legal_entity_id, name, seller_id, token_encrypted, token_type, token_scopes, token_expires_at)
    SELECT id, account, account, 'x', 'personal', 0, '2100-01-01'
    FROM legal_entities, unnest('{recovered,replaced,revoked,unused}'::text[]) account`)
  await database.sql(`
    INSERT INTO wb_imports (account_id, kind, date_from, date_to, status, error_code, finished_at)
    SELECT id, 'report', '2025-09-01', '2025-09-07', status, code, finished::timestamptz
    FROM wb_accounts JOIN (VALUES
      ('recovered', 'failed', 'WB_UNAUTHORIZED', '2025-09-10'), ('recovered', 'succeeded', NULL, '2025-09-11'),
      ('replaced', 'failed', 'WB_UNAUTHORIZED', '2025-09-10'),
      ('revoked', 'succeeded', NULL, '2025-09-10'), ('revoked', 'failed', 'WB_UNAUTHORIZED', '2025-09-11')
    ) ended (name, status, code, finished) USING (name)`)
  await database.sql(`
    INSERT INTO audit_events (action, section, object_type, object_id, legal_entity_ids, actor_id, actor_name)
    SELECT 'WB_TOKEN_CHANGE', 'WILDBERRIES', 'wb_account', id, '{}', id, 'admin' FROM wb_accounts WHERE name = 'replaced'`)
  await database.sql(`
    INSERT INTO wb_advert_charges (account_id, day, advert_id, payment_type, amount)
    SELECT id, unnest('{2025-05-31,2025-06-01,2025-06-01}'::date[]), 1, 'Счёт', 50 FROM wb_accounts WHERE name = 'unused'`)

  await database.run(applyNextStep)

  expect(await database.sql("SELECT name FROM wb_accounts WHERE token_rejected")).toEqual([{ name: "revoked" }])
  expect(await database.sql("SELECT listed_in::text AS months FROM wb_advert_charges ORDER BY day")).toEqual(
    ["{2025-05-01}", "{2025-06-01}", "{2025-06-01}"].map((months) => ({ months }))
  )
})
