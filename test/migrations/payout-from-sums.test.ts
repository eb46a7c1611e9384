import { expect, test } from "vitest"
import { applyNextStep, undoLastStep } from "../../src/layers/database/migrations.ts"
import { openDatabase, steps } from "./database.ts"

test("a report keeps every value, and gets its payout back, when the step is applied and undone", async () => {
  await using database = openDatabase()
  for (const _ of steps.filter((step) => step < "0018")) await database.run(applyNextStep)
  await database.sql("INSERT INTO legal_entities (name, chart, currency) VALUES ('Ромашка', 'RU', 'RUB')")
  await database.sql(`
    INSERT INTO wb_accounts (legal_entity_id, name, seller_id, token_encrypted, token_type, token_scopes, token_expires_at)
    SELECT id, 'shop', 'shop', 'x', 'personal', 0, '2100-01-01' FROM legal_entities`)
  await database.sql(`
    INSERT INTO wb_reports (account_id, source, week, date_from, date_to, for_pay, logistics, reconciliation, fingerprint,
                            workbook_fingerprints, other_charge_parts, dated_by, is_counted, lacking_columns)
    SELECT id, 'file', '2025-09-01', '2025-09-01', '2025-09-07', 100, 30.5, 'matched', 'ab', '{a,b}', '{1,-1}', 'week',
           false, '{penalty}'
    FROM wb_accounts`)
  const reports = () => database.sql("SELECT payout, report::text FROM wb_reports report")
  const before = await reports()
  expect(before).toMatchObject([{ payout: "69.5" }])

  await database.run(applyNextStep)
  await database.run(undoLastStep)

  expect(await reports()).toEqual(before)
})
