import { expect, test } from "vitest"
import { applyNextStep } from "../../src/layers/database/migrations.ts"
import { ok } from "../harness/client.ts"
import { figuresOf } from "../harness/profit.ts"
import { startService } from "../harness/service.ts"
import { openDatabase, steps } from "./database.ts"

const SALE = { doc_type_name: "Продажа", seller_oper_name: "Продажа", quantity: 1, retail_amount: 100, for_pay: 80 }
const RETURN = { ...SALE, doc_type_name: "Возврат", seller_oper_name: "Возврат" }
const STORAGE = { seller_oper_name: "Хранение", paid_storage: 5 }
const POINTS = { cashback_amount: 10 }
const off = (figure: string, lines: string, wildberries: string) => ({ figure, lines, wildberries, difference: "0.00" })

/** Reports as release 0.1 stored them: each for its whole week, with loyalty points added on returns too. */
const REPORTS = [
  {
    week: "2025-03-03",
    source: "api",
    report_id: 11,
    status: "mismatched",
    reconciliation: "mismatched",
    differences: [off("other_charges", "30.00", "10.00"), off("payout", "50.00", "70.00")],
    lines: [SALE, SALE, RETURN].map((line) => ({ ...line, ...POINTS }))
  },
  { week: "2025-03-10", source: "api", report_id: 21, status: "mismatched", reconciliation: "matched", lines: [SALE] },
  {
    week: "2025-03-10",
    source: "api",
    report_id: 22,
    status: "mismatched",
    reconciliation: "mismatched",
    differences: [off("for_pay", "80.00", "80.01"), off("payout", "80.00", "80.01")],
    lines: [SALE]
  },
  { week: "2025-03-17", source: "file", report_id: 10020020250317, lines: [SALE] },
  { week: "2025-03-17", source: "file", report_id: 31, lines: [SALE, SALE] },
  {
    week: "2025-03-24",
    source: "file",
    report_id: 41,
    lines: [SALE, { seller_oper_name: "Сумма баллов, удержанных" }]
  },
  { week: "2025-03-31", source: "file", report_id: 52, lines: [SALE, { ...STORAGE, rr_date: "2025-04-06" }] },
  { week: "2025-04-07", source: "api", report_id: 61, status: "partial", isUnclosed: true, lines: [SALE] }
]

const storeAsReleased = async ({ sql }, account: string) => {
  const insert = (table: string, row: object) =>
    sql(
      `INSERT INTO ${table} (${Object.keys(row).join()}) SELECT ${Object.keys(row).join()} FROM jsonb_populate_record(NULL::${table}, $1::jsonb)
       ON CONFLICT DO NOTHING`,
      JSON.stringify(row)
    )
  const all = (value: unknown, names: string) => Object.fromEntries(names.split(/\s+/u).map((name) => [name, value]))
  const blank = {
    ...all(
      0,
      `quantity retail_amount for_pay delivery_service paid_storage paid_acceptance penalty deduction
      additional_payment cashback_amount cashback_discount cashback_commission_change payment_schedule`
    ),
    ...all("", "doc_type_name bonus_type_name vendor_code title brand_name subject_name sku srid"),
    account_id: account,
    nm_id: 0,
    is_compensation: false,
    deduction_kind: "other"
  }
  const signed = (column: string) => `sum(CASE doc_type_name WHEN 'Возврат' THEN -${column} ELSE ${column} END)`
  const sums = `count(*), 0, 0, ${signed("retail_amount")}, ${signed("for_pay")}, 0, sum(paid_storage), 0, 0, 0, 0, 0, sum(cashback_amount), 0`
  let rrd_id = 0
  for (const {
    week,
    source,
    report_id,
    status,
    lines,
    isUnclosed,
    reconciliation = "unavailable",
    differences = []
  } of REPORTS) {
    const id = crypto.randomUUID()
    const [{ sunday }] = await sql("SELECT $1::date + 6 AS sunday", week)
    const origin = () =>
      source === "api" ? { rrd_id: ++rrd_id, report_type: 1, currency: "RUB" } : { file_report: id }
    for (const line of lines) {
      await insert("wb_lines", {
        ...blank,
        report_id,
        report_from: week,
        report_to: sunday,
        rr_date: week,
        ...origin(),
        ...line
      })
    }
    if (status) await insert("wb_weeks", { account_id: account, week, status, first_day: week, last_day: week })
    if (isUnclosed) continue
    await sql(
      `INSERT INTO wb_reports SELECT $1::uuid, account_id, $2, report_id, report_type, report_from, report_from, report_to, currency, ${sums}
       FROM wb_lines WHERE report_id = $3::bigint GROUP BY account_id, report_id, report_type, report_from, report_to, currency`,
      id,
      source,
      String(report_id)
    )
    await sql(
      "UPDATE wb_reports SET reconciliation = $2, differences = $3::jsonb WHERE id = $1",
      id,
      reconciliation,
      JSON.stringify(differences)
    )
  }
  await sql(`INSERT INTO wb_article_days SELECT 0, account_id, rr_date, ${sums} FROM wb_lines GROUP BY 2, 3`)
  await sql(`INSERT INTO wb_account_days SELECT account_id, rr_date, ${sums} FROM wb_lines GROUP BY 1, 2`)
}

test("an upgrade mends the sums and the coverage of stored reports", async () => {
  await using database = openDatabase()
  for (const _ of steps.filter((step) => step < "0012")) await database.run(applyNextStep)
  await database.sql("INSERT INTO legal_entities (name, chart, currency) VALUES ('Ромашка', 'RU', 'RUB')")
  const [{ id }] = await database.sql(
    "INSERT INTO wb_accounts (legal_entity_id, name) SELECT id, name FROM legal_entities RETURNING id"
  )
  await storeAsReleased(database, id)

  await using service = await startService({ env: database.env, streams: [] })

  const range = { date_from: "2025-03-03", date_to: "2025-04-13", group_by: "week" }
  expect((await figuresOf(service.admin, id).summary(range)).periods).toMatchObject([
    { other_charges: "10.00", payout: "70.00", gaps: [] },
    { sales: "100.00", gaps: [{ reason: "mismatched" }] },
    { sales: "200.00", gaps: [] },
    { sales: "100.00", gaps: [{ reason: "unread_column" }] },
    { payout: "75.00", gaps: [{ date_from: "2025-03-31", date_to: "2025-03-31" }] },
    { sales: "100.00", gaps: [{ reason: "partial" }] }
  ])
  const { items } = await ok(service.admin.get(`/wb/accounts/${String(id)}/reports?date_to=2025-03-03`))
  expect(items).toMatchObject([{ payout: "70.00", reconciliation: "matched", differences: [] }])
})
