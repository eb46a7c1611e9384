import { DateTime } from "effect"
import { expect, test } from "vitest"
import { reportLine } from "../../../src/demo/wb/rows.ts"
import { listFor } from "../../../src/demo/wb/seller.ts"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { addDays, datesOfWeek, moscowDay, weekOf } from "../../../src/domain/calendar.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { openAccount } from "../../harness/profit.ts"
import { sale, useWildberries, WEEK } from "../../harness/wildberries.ts"

// The schedule is on, but no fiber keeps it.
const wildberries = useWildberries({ env: { WB_SYNC_CRON: "0 5 * * *" }, streams: ["importRunner"] })
const { service } = wildberries

const today = moscowDay(DateTime.nowUnsafe())
const LATER_WEEKS = { date_from: addDays(WEEK.date_to, 1), date_to: today }

const attention = (client = service.admin) => ok(client.get("/attention"))
const codes = async (client?) => (await attention(client)).items.map(({ code }) => code)
const itemOf = async (wanted: string, client?) => (await attention(client)).items.find(({ code }) => code === wanted)

const fine = (rrdId: number, penalty: string, rrDate = "2025-09-03", bonusTypeName = "Подмена товара") =>
  reportLine({ rrdId, rrDate, sellerOperName: "Штраф", bonusTypeName, penalty })

/** One week of reports, a cost for its article and no sales since: nothing is left to do. */
const settledAccount = async (rows: object = { lines: [sale(1)] }, options?: object) => {
  const account = await openAccount(wildberries, rows, options)
  await account.run()
  await account.setCosts({ nm_id: "501", unit_cost: "30" })
  await ok(service.admin.post(`/wb/accounts/${account.id}/empty-weeks`, LATER_WEEKS))
  return account
}

test("missing weeks and costs are listed until they are supplied", async () => {
  const account = await openAccount(wildberries, { lines: [sale(1), sale(2, { nmId: 502 })] })
  await account.run()
  expect((await attention()).items).toMatchObject([
    {
      key: `REPORTS_MISSING:${account.id}:2025-09-08`,
      severity: "warning",
      fields: { account_id: account.id, account: "Магазин", date_from: "2025-09-08" },
      action: { code: "import_reports", url: expect.stringContaining("from=2025-09-08") }
    },
    {
      code: "ARTICLES_WITHOUT_COST",
      message: expect.stringContaining("2 articles sold in “Магазин”"),
      action: { code: "enter_costs", url: `/wildberries/costs?account=${account.id}` }
    }
  ])
  await account.setCosts({ nm_id: "501", unit_cost: "30" }, { nm_id: "502", unit_cost: "0" })
  await ok(service.admin.post(`/wb/accounts/${account.id}/empty-weeks`, LATER_WEEKS))
  expect(await codes()).toEqual([])
})

test("a report that does not match is listed until it does", async () => {
  const account = await settledAccount({ lines: [sale(1)], reports: listFor([sale(1), sale(2)]) })
  expect((await attention()).items).toMatchObject([{ code: "REPORT_MISMATCHED", severity: "critical", fields: WEEK }])
  account.serve({ lines: [sale(1), sale(2)] })
  await account.run()
  expect(await codes()).toEqual([])
})

test("a failed import stands for its missing week, and a later import settles both", async () => {
  const account = await settledAccount()
  const earlier = datesOfWeek("2025-08-25")
  account.serve({ lines: [sale(1), sale(2, { rrDate: "2025-08-26" })] })
  account.failNext("detailed", { kind: "status", status: 404 })
  const failed = await account.run(earlier)
  expect((await attention()).items).toMatchObject([
    { code: "IMPORT_FAILED", fields: { ...earlier, import_ids: [failed.id] }, action: { code: "retry_imports" } }
  ])
  await service.sql("UPDATE wb_imports SET origin = 'nightly' WHERE id = $1", failed.id)
  expect(await codes()).toEqual(["NIGHTLY_SYNC_FAILED"])
  await account.run(earlier)
  expect(await codes()).toEqual([])
})

test("a refused token is one item, which only an administrator is asked to settle", async () => {
  const account = await settledAccount()
  account.failNext("orders", { kind: "status", status: 401 })
  const failed = await account.run({ kind: "orders", date_from: today, date_to: today })
  expect((await attention()).items).toMatchObject([{ code: "TOKEN_NOT_ACCEPTED", action: { code: "replace_token" } }])
  const accountant = await service.addUser("accountant", [account.entityId])
  expect((await itemOf("TOKEN_NOT_ACCEPTED", accountant)).action).toEqual({
    code: "view",
    url: `/wildberries/accounts?account=${account.id}`
  })

  const replace = (expiresAt: Date) =>
    ok(service.admin.patch(`/wb/accounts/${account.id}`, { token: inventToken({ ...account, expiresAt }) }))
  await replace(new Date(addDays(today, 10)))
  expect(await codes()).toEqual(["IMPORT_INTERRUPTED", "TOKEN_EXPIRES_SOON"])
  await account.retry(failed)
  await service.sql("UPDATE wb_accounts SET token_expires_at = now() - interval '1 minute'")
  expect(await codes()).toEqual(["TOKEN_HAS_EXPIRED"])
  await replace(new Date(addDays(today, 100)))
  expect(await codes()).toEqual([])
})

test("an import that its token may not make asks for another token, and only then for a retry", async () => {
  const account = await settledAccount()
  account.failNext("orders", { kind: "status", status: 403 })
  const failed = await account.run({ kind: "orders", date_from: today, date_to: today })
  expect((await attention()).items).toMatchObject([{ code: "IMPORT_FAILED", action: { code: "replace_token" } }])
  await ok(service.admin.patch(`/wb/accounts/${account.id}`, { token: inventToken(account) }))
  expect((await attention()).items).toMatchObject([{ code: "IMPORT_INTERRUPTED", action: { code: "retry_imports" } }])
  await account.retry(failed)
  expect(await codes()).toEqual([])
})

test("a sync that has not run is noticed, though nothing failed", async () => {
  const account = await settledAccount()
  await service.sql("UPDATE wb_imports SET finished_at = now() - interval '2 days'")
  expect((await attention()).items).toMatchObject([{ code: "NIGHTLY_SYNC_STALLED", fields: { count: 1 } }])
  await account.run()
  expect(await codes()).toEqual([])
})

test("a fine is new until it is marked, also when its report comes again or another is refunded", async () => {
  const lines = [sale(1), fine(2, "500.50"), fine(3, "-900", "2025-09-03", "Возврат штрафа")]
  const account = await settledAccount({ lines })
  const mark = (amount: string) => service.admin.post(`/wb/accounts/${account.id}/seen-fines`, { amount })
  const first = await itemOf("NEW_FINES")
  expect(first.fields).toMatchObject({ amount: "500.50", currency: "RUB", reason: "Подмена товара" })
  await ok(mark("500.50"))
  await account.run()
  expect(await codes()).toEqual([])

  account.serve({ lines: [...lines, fine(4, "100")] })
  await account.run()
  expect((await mark("500.50")).body.code).toBe("FINES_CHANGED")
  const second = await itemOf("NEW_FINES")
  expect(second.fields.amount).toBe("100.00")
  expect(second.key).not.toBe(first.key)
})

test("a viewer is offered no action, and another entity's accountant sees nothing", async () => {
  const account = await openAccount(wildberries, { lines: [sale(1), fine(2, "500")] })
  await account.run()
  const viewer = await attention(await service.addUser("viewer", [account.entityId]))
  expect(viewer.items.map(({ action }) => action.code)).toEqual(["view", "view", "view"])
  expect(viewer.first_steps.flatMap(({ steps }) => steps.map(({ url }) => url))).toEqual(Array(8).fill(null))

  const other = await attention(await service.addUser("accountant", [(await addEntity(service.admin)).id]))
  expect(other).toMatchObject({ items: [], month_profit: [], more_accounts: 0 })
  expect(other.first_steps.map(({ status }) => status)).toEqual(["open", "open"])
})

test("this month's profit is unknown without reports, says what it lacks, and never adds currencies", async () => {
  const account = await settledAccount()
  const month = { date_from: `${today.slice(0, 7)}-01`, date_to: today }
  expect((await attention()).month_profit).toMatchObject([{ ...month, counted_through: null, profit: null }])

  // In a month's first days only a daily report can have come.
  const isWeekOver = weekOf(today) > month.date_from
  const sold = [sale(2, { rrDate: month.date_from, nmId: 502 })]
  const daily = sold.map((line) => ({ ...line, dateFrom: month.date_from, dateTo: month.date_from }))
  account.serve(isWeekOver ? { lines: sold } : { dailyLines: daily })
  await account.run({ date_from: month.date_from, date_to: month.date_from })
  if (today !== month.date_from) {
    const counted_through = isWeekOver ? datesOfWeek(month.date_from).date_to : month.date_from
    expect((await attention()).month_profit).toMatchObject([
      { counted_through, profit: null, profit_with_known_costs: "80.00", articles_without_cost: 1 }
    ])
    await account.setCosts({ nm_id: "502", unit_cost: "25.25" })
    expect((await attention()).month_profit).toMatchObject([{ account_id: null, sales: "100.00", profit: "54.75" }])
  }

  const abroad = await addEntity(service.admin, { name: "ТОО «Алма»", chart: "KZ", currency: "KZT" })
  const second = await openAccount(wildberries, {}, { entityId: abroad.id })
  expect((await attention()).month_profit).toMatchObject([
    { account_id: account.id, currency: "RUB" },
    { account_id: second.id, currency: "KZT", profit: null }
  ])
})
