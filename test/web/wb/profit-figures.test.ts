import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { ok } from "../../harness/client.ts"
import { useWildberries } from "../../harness/wildberries.ts"
import { useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"
import { lastWeek, weekOfLines } from "./shop.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

/** 1,850 paid out, less two mugs at 500 and a plate at 193.78: a profit of 656.22, or 26.2488% of the sales. */
const openProfit = async () => {
  const seller = await connect({ lines: weekOfLines(lastWeek.from) })
  await seller.run({ date_from: lastWeek.from, date_to: lastWeek.to })
  const setCost = (nm_id: string, unit_cost: string) =>
    ok(
      service.admin.post(`/wb/accounts/${seller.id}/costs`, { items: [{ nm_id, unit_cost, valid_from: "2025-01-01" }] })
    )
  await setCost("501", "500.00")
  await setCost("502", "193.78")
  const { page, signInAs } = await open(service)
  await signInAs("accountant", [seller.entityId])
  await page.goto(`/wildberries?from=${lastWeek.from}&to=${lastWeek.to}`)
  const card = page.getByRole("group", { name: "Profit", exact: true })
  await card.getByText("656.22").waitFor()
  return { page, card, setCost }
}

/** Keeps the summary from the page until the result is called. */
const holdSummary = async (page: Page) => {
  const held = Promise.withResolvers<void>()
  await page.route(/summary\?/u, (route) => held.promise.then(() => route.continue()))
  return held.resolve
}

test("the margin is rounded once, wherever it is shown", async () => {
  const { page, card } = await openProfit()
  expect(await card.innerText()).toContain("Margin 26.2%")
  expect(await cellsOf(page.getByRole("table", { name: "From sales to profit" }), "656.22")).toContain("26.2%")
  expect(await page.getByText("26.3%").count()).toBe(0)
})

test("after a change of costs, Profit loads and does not show the old figures", async () => {
  const { page, card } = await openProfit()
  await follow(page, "Unit costs")
  await press(row(page, "Тарелка"), "Edit")
  await page
    .getByRole("dialog")
    .getByLabel(/^Unit cost/u)
    .fill("100")
  await submit(page)
  await row(page, "Тарелка").getByText("100.00").waitFor()

  const release = await holdSummary(page)
  await Promise.all([page.waitForRequest(/summary\?/u), follow(page, "Profit")])
  await page.getByRole("status", { name: "Loading" }).waitFor()
  expect(await page.getByText("656.22").count()).toBe(0)
  release()
  await card.getByText("750.00").waitFor()
})

test("after a colleague's change, Profit says that the figures on it are being renewed", async () => {
  const { page, card, setCost } = await openProfit()
  await follow(page, "Unit costs")
  await row(page, "Тарелка").waitFor()
  await setCost("502", "100.00")

  const release = await holdSummary(page)
  await follow(page, "Profit")
  await page.getByText("Updating…").waitFor()
  release()
  await card.getByText("750.00").waitFor()
  await expect.poll(() => page.getByText("Updating…").count()).toBe(0)
})
