import { expect, test } from "vitest"
import { orderRow } from "../../../src/demo/wb/rows.ts"
import { today } from "../../../web/wb/periods.ts"
import { useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { lastWeek, weekOfLines } from "./shop.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const orders = (lastMonday: number, thisDay: number) => [
  orderRow({ srid: "a", date: `${lastWeek.from}T10:00:00`, priceWithDisc: lastMonday }),
  orderRow({ srid: "b", date: `${today()}T00:00:00`, priceWithDisc: thisDay })
]

test("This week adds up each account's own days without a report, and marks what is not imported", async () => {
  const reported = await connect({ lines: weekOfLines(lastWeek.from), orders: orders(7000, 100) })
  const waiting = await connect({ orders: orders(500, 30) })
  const dates = { date_from: lastWeek.from, date_to: today() }
  await reported.run({ date_from: lastWeek.from, date_to: lastWeek.to })
  await reported.run({ ...dates, kind: "orders" })
  const { page, signInAs } = await open(service)
  await signInAs("viewer", [reported.entityId, waiting.entityId])
  const ordered = async (query = "") => {
    await page.goto(`/wildberries/week${query}`)
    return page.getByRole("group", { name: "Ordered" }).innerText()
  }

  expect(await ordered()).toMatch(/\b100\.00.*Incomplete/su)
  expect(await page.getByRole("table").innerText()).not.toContain("100.00")
  await expectAccessible(page)

  await waiting.run({ ...dates, kind: "orders" })
  expect(await ordered(`?account=${reported.id}`)).toMatch(/\b100\.00.*Preliminary/su)
  expect(await ordered(`?account=${waiting.id}`)).toMatch(/\b530\.00.*Preliminary/su)
  expect(await ordered()).toMatch(/\b630\.00.*Preliminary/su)
})

test("a token that Wildberries rejects is announced like an expired one, and no longer called valid", async () => {
  const seller = await connect()
  seller.failNext("orders", { kind: "status", status: 401 })
  await seller.run({ kind: "orders", date_from: lastWeek.from, date_to: lastWeek.to })
  const { page, signInAs } = await open(service)
  await signInAs("viewer", [seller.entityId])

  for (const tab of ["week", "accounts"]) {
    await page.goto(`/wildberries/${tab}`)
    await page.getByText("Nothing is imported until an administrator replaces it.").waitFor()
  }
  const card = await page.getByRole("article").innerText()
  expect(card).toContain("Expired or revoked")
  expect(card).not.toContain("Valid until")
})
