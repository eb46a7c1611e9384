import { expect, test } from "vitest"
import { applyNextStep, undoLastStep } from "../../src/layers/database/migrations.ts"
import { openDatabase, steps } from "./database.ts"

const SUMS = `lines, units_sold, units_returned, sales, for_pay, logistics, storage, acceptance, penalties, deductions,
  advertising, loan_principal, other_charges, compensations`
const STORED = "5, 0, 0, 0, 0, 0, 0, 0, 0, 127, 0, 0, 0, 0"
const TABLES = ["wb_reports", "wb_article_days", "wb_account_days"]

test("stored deductions get their kinds from their words, and their new fields stay unknown", async () => {
  await using database = openDatabase()
  const { sql } = database
  for (const _ of steps.filter((step) => step < "0026")) await database.run(applyNextStep)
  await sql("INSERT INTO legal_entities (name, chart, currency) VALUES ('Ромашка', 'RU', 'RUB')")
  await sql(`
    INSERT INTO wb_accounts (legal_entity_id, name, seller_id, token_encrypted, token_type, token_scopes, token_expires_at)
    SELECT id, 'shop', 'shop', 'x', 'personal', 0, '2100-01-01' FROM legal_entities`)
  await sql(`
    INSERT INTO wb_lines (account_id, rrd_id, report_id, nm_id, report_from, report_to, rr_date, quantity, is_compensation,
      deduction_kind, doc_type_name, seller_oper_name, retail_amount, for_pay, delivery_service, paid_storage,
      paid_acceptance, penalty, deduction, additional_payment, cashback_amount, cashback_discount,
      cashback_commission_change, payment_schedule, bonus_type_name, vendor_code, title, brand_name, subject_name, sku, srid,
      is_set_aside)
    SELECT id, number, 1, 0, '2025-09-01', '2025-09-07', '2025-09-02', 0, false, 'other', '', 'Удержание', 0, 0, 0, 0, 0, 0,
      amount, 0, 0, 0, 0, 0, words, '', '', '', '', '', '', number = 6
    FROM wb_accounts, (VALUES
      (1, 500, 'Аванс за услугу "Баллы за отзывы"'), (2, -400, 'Возврат остатка аванса за услугу «Баллы за отзывы»'),
      (3, 30, 'Оказание услуг «WB Медиа»'), (4, -8, 'Добровольная выплата за товары'), (5, 5, ''), (6, 1000, 'WB Медиа')
    ) line (number, amount, words)`)
  await sql(`
    INSERT INTO wb_reports (account_id, source, report_id, week, date_from, date_to, ${SUMS})
    SELECT id, 'api', 1, '2025-09-01', '2025-09-01', '2025-09-07', ${STORED} FROM wb_accounts`)
  await sql(
    `INSERT INTO wb_account_days (account_id, day, ${SUMS}) SELECT id, '2025-09-02', ${STORED} FROM wb_accounts`
  )
  await sql(
    `INSERT INTO wb_article_days (nm_id, account_id, day, ${SUMS}) SELECT 0, account_id, day, ${SUMS} FROM wb_account_days`
  )
  const everything = () =>
    Promise.all(["wb_lines", ...TABLES].map((table) => sql(`SELECT t::text FROM ${table} t ORDER BY 1`)))
  const before = await everything()

  await database.run(applyNextStep)
  for (const table of TABLES) {
    expect(await sql(`TABLE ${table}`)).toMatchObject([
      { deductions: "127", advances: "100", advertising: "30", compensations: "8", lines_without_price: 5n }
    ])
  }
  expect(
    await sql("SELECT deduction_kind || ' ' || amount AS sum, advances::text FROM wb_charge_days ORDER BY amount")
  ).toEqual([
    { sum: "advance_refund -400", advances: "{-400}" },
    { sum: "compensation -8", advances: null },
    { sum: "other 5", advances: null },
    { sum: "media 30", advances: null },
    { sum: "advance 500", advances: "{500}" }
  ])

  await database.run(undoLastStep)
  expect(await everything()).toEqual(before)
})
