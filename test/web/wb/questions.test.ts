import { readFile } from "node:fs/promises"
import { Effect } from "effect"
import type { Page } from "playwright-core"
import { beforeAll, expect, test } from "vitest"
import { asDaily } from "../../../src/demo/wb/issuing.ts"
import { chargeRow, reportLine, storageRow } from "../../../src/demo/wb/rows.ts"
import { addDays } from "../../../src/domain/calendar.ts"
import { readWorkbook } from "../../../src/formats/spreadsheet/workbook.ts"
import { today, usualPeriods } from "../../../web/wb/periods.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { workbook } from "../../harness/profit.ts"
import { sale, useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"
import { lastWeek, weekOfLines } from "./shop.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const yesterday = usualPeriods.yesterday().from
const weekAgo = (weeks: number) => ({ from: addDays(lastWeek.from, -7 * weeks), to: addDays(lastWeek.to, -7 * weeks) })
const [week, earlier] = [weekAgo(1), weekAgo(2)]
const day = addDays(week.from, 1)

const lamp = {
  nmId: 501,
  title: "Лампа",
  brandName: "Свет",
  retailPriceWithDisc: "1250",
  retailAmount: "1000",
  forPay: "800"
}
const plate = {
  nmId: 502,
  title: "Тарелка",
  brandName: "Стол",
  retailPriceWithDisc: "500",
  retailAmount: "500",
  forPay: "450"
}
const charge = (rrdId: number, fields: object) => reportLine({ rrdId, rrDate: day, ...fields })

/** A lamp earns 500 and a plate 350 in both weeks. In the later one the lamp bears 900 of advertising and storage. */
let shop: Awaited<ReturnType<typeof connect>>
beforeAll(async () => {
  shop = await connect({
    lines: [
      sale(1, { ...lamp, rrDate: earlier.from }),
      sale(2, { ...plate, rrDate: earlier.from }),
      sale(3, { ...lamp, rrDate: day }),
      sale(4, { ...plate, rrDate: day }),
      charge(5, { sellerOperName: "Удержание", bonusTypeName: "Оказание услуг «WB Продвижение»", deduction: "700" }),
      charge(6, { sellerOperName: "Хранение", paidStorage: "200" }),
      charge(7, {
        nmId: 502,
        title: "Тарелка",
        sellerOperName: "Штраф",
        bonusTypeName: "Нет маркировки, акт №4471",
        penalty: "60"
      }),
      charge(8, {
        nmId: 502,
        title: "Тарелка",
        sellerOperName: "Штраф",
        bonusTypeName: "Подмена товара",
        penalty: "40"
      })
    ],
    dailyLines: [asDaily(sale(9, { ...plate, rrDate: yesterday }))],
    campaigns: [{ advertId: 1, status: 9, days: [{ day, nmId: 501, views: 90, clicks: 9, orders: 1, sum: 710 }] }],
    charges: [chargeRow({ updTime: `${day}T12:00:00+03:00`, updSum: 700 })],
    storage: [storageRow({ date: day, nmId: 501, warehousePrice: 200 })]
  })
  const items = [
    { nm_id: "501", unit_cost: "300" },
    { nm_id: "502", unit_cost: "100" }
  ]
  await ok(service.admin.post(`/wb/accounts/${shop.id}/costs`, { items }))
  await ok(
    service.admin.post(`/legal-entities/${shop.entityId}/expenses`, {
      category: "Упаковка",
      amount: "30",
      date_from: day
    })
  )
  await shop.run({ date_from: earlier.from, date_to: today() })
})

const openShop = async ({ from, to }: typeof week) => {
  const { page, signInAs } = await open(service)
  await signInAs("viewer", [shop.entityId])
  await page.goto(`/wildberries?from=${from}&to=${to}`)
  return page
}

const card = (page: Page, name: string) => page.getByRole("group", { name, exact: true })
const table = (page: Page, name: string) => page.getByRole("table", { name, exact: true })

test("which articles lose money, and why", async () => {
  const page = await openShop(week)
  const losing = table(page, "Articles that lose money")
  expect(await losing.innerText()).toMatch(/Лампа.*advertising: 700\.00.*earns 500\.00 before.*−400\.00/su)
  expect(await losing.getByRole("row").count()).toBe(1)
  // 250 of discount and 250 of commission, out of 1,750.
  expect(await card(page, "Wildberries keeps").innerText()).toContain("28.57")
  await expectAccessible(page)

  await follow(losing, "Лампа")
  const unit = table(page, "One unit, from your price to profit")
  await unit.waitFor()
  expect(await cellsOf(unit, "Sales at the seller's price")).toContain("1,250.00")
  expect(await cellsOf(unit, "Storage")).toContain("−200.00")
  expect(await cellsOf(unit, "−400.00")).toContain("−32.0%")
  await expectAccessible(page)

  await follow(page, "All articles")
  await page.getByLabel("Rows").selectOption("brand")
  await row(page, "Свет").getByText("Eaten by advertising").waitFor()
  expect(await page.locator("tbody th").last().innerText()).toContain("No article")
  await follow(page, "Стол")
  await row(page, "Тарелка").getByText("250.00").waitFor()
  expect(await page.locator("tbody tr").count()).toBe(1)
})

test("what changed against the period before, which is never compared silently across a gap", async () => {
  const page = await openShop(week)
  await table(page, "Articles that changed most").waitFor()
  const effects = await table(page, "What changed").locator("tbody tr").allInnerTexts()
  expect(effects.map((text) => text.replace(/\s.*\s/su, " "))).toEqual([
    "Advertising −700.00",
    "Storage −200.00",
    "Penalties −100.00",
    "Profit −1,000.00"
  ])
  expect(await card(page, "Profit").innerText()).toContain("−117.6% on the period before")
  await follow(page, "Compare all articles")
  await table(page, "Profit by article").waitFor()
  expect(await page.locator("tbody tr").first().innerText()).toMatch(/Лампа.*−900\.00\s+Advertising −700\.00/su)
  await expectAccessible(page)

  // The two weeks before these begin with one that was never imported.
  await page.goto(`/wildberries?from=${week.from}&to=${lastWeek.to}`)
  const warning = page.getByRole("status").filter({ hasText: "cannot be compared fairly" })
  expect(await warning.innerText()).toContain("not imported")
  expect(await page.getByText("on the period before").count()).toBe(0)
})

test("what a fine and the expenses were for, and what was earned yesterday", async () => {
  const page = await openShop(week)
  const dialog = page.getByRole("dialog")
  expect(await card(page, "Yesterday's profit").innerText()).toMatch(/350\.00.*Provisional/su)

  await press(page, "Penalties")
  await row(dialog, "Подмена товара").getByText("40.00").waitFor()
  await expectAccessible(page)
  await press(dialog, "Нет маркировки, акт")
  expect(await table(page, "Report lines").locator("tbody").innerText()).toMatch(
    /^[^\n]+\n.*Тарелка.*акт №4471.*60\.00\s*$/su
  )
  await expectAccessible(page)
  const [file] = await Promise.all([page.waitForEvent("download"), follow(dialog, "Export to Excel")])
  const cells = JSON.stringify(await Effect.runPromise(readWorkbook(await readFile(await file.path()))))
  expect([cells.includes("акт №4471"), cells.includes("Подмена")]).toEqual([true, false])
  await press(dialog, "Close")

  await press(page, "Expenses")
  await row(dialog, "Упаковка").getByText("30.00").waitFor()
})

test("the page opens on uploaded older weeks, and net profit leads to what it waits for", async () => {
  const entity = await addEntity(service.admin)
  await ok(service.admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Без токена" }))
  const rates = { vat_rate: "0", tax_base: "profit", tax_rate: "15" }
  await ok(service.admin.put(`/legal-entities/${entity.id}/tax-settings/2025-01-01`, rates))
  const { page, signInAs } = await open(service)
  await signInAs("accountant", [entity.id])

  await page.goto("/wildberries")
  await press(page, "Upload a report")
  const buffer = Buffer.from(await workbook(weekOfLines("2025-03-03")))
  await page.getByLabel(/^File/u).setInputFiles({ name: "март.xlsx", mimeType: "application/octet-stream", buffer })
  await page.getByLabel("A main report").check()
  await submit(page)
  await page.waitForURL(/from=2025-03-03&to=2025-03-09/u)

  await page.goto("/wildberries")
  await card(page, "Sales").getByText("2,500.00").waitFor()
  expect(await card(page, "Yesterday's profit").innerText()).toMatch(/—.*need a token/su)
  await card(page, "Net profit").getByRole("link", { name: "Needs the cost of" }).click()
  await page.getByText("The articles' profits are too high").waitFor()
  await follow(page, "All articles")
  await table(page, "Profit by article").waitFor()
  // Logistics, then the storage that nothing has shared out, then advertising.
  expect((await cellsOf(page, "Тарелка")).slice(-4, -1)).toEqual(["0.00", "—", "0.00"])
  await page.goBack()
  await page.getByLabel(/^Unit cost of/u).fill("300")
  await page.keyboard.press("Enter")
  await card(page, "Profit").waitFor()
  await card(page, "Net profit").getByRole("link", { name: "Needs the report for" }).click()
  await page.waitForURL(/wildberries\?.*from=2024-12-30&to=2025-01-05/u)
  await page.getByRole("button", { name: "Nothing was sold" }).waitFor()
})
