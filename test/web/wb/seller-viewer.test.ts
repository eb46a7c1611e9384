import { expect, test } from "vitest"
import { saleRow } from "../../../src/demo/wb/rows.ts"
import { today } from "../../../web/wb/periods.ts"
import { ok } from "../../harness/client.ts"
import { useWildberries } from "../../harness/wildberries.ts"
import { useBrowser } from "../browser.ts"
import { expectReadOnly, hostile } from "../hostile.ts"
import { lastWeek, MUG, weekOfLines } from "./shop.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

/** The headings that sort the articles, and the steps that open their lines. */
const READING =
  /^(Open the calendar|Article|Units sold|Buy-out rate, %|Sales|Commission|Logistics|Storage|Payout|Cost of goods|Profit|Margin, %|Advertising, of sales|VAT|Tax)\*?$/u

test(
  "on a phone, a viewer reads Wildberries' names as text and finds nothing to change",
  { timeout: 600_000 },
  async () => {
    const sold = saleRow({ date: `${today()}T00:00:01`, saleID: "S1", finishedPrice: 777 })
    const seller = await connect({ lines: weekOfLines(lastWeek.from), sales: [sold] })
    const { admin } = service
    const account = `/wb/accounts/${seller.id}`
    const entity = `/legal-entities/${seller.entityId}`
    await seller.run({ date_from: lastWeek.from, date_to: lastWeek.to })
    await seller.run({ kind: "sales", date_from: lastWeek.from, date_to: today() })
    seller.failNext("orders", { kind: "status", status: 403 })
    await seller.run({ kind: "orders", date_from: lastWeek.from, date_to: today() })
    await ok(admin.patch(account, { name: hostile("Shop") }))
    await ok(admin.patch(entity, { name: hostile("Entity") }))
    await ok(admin.post(`${account}/costs`, { items: [{ nm_id: "502", unit_cost: "120" }] }))
    await ok(admin.put(`${entity}/tax-settings/2024-01-01`, { vat_rate: "0", tax_base: "income", tax_rate: "6" }))

    const { page, signInAs } = await open(service, { viewport: { width: 390, height: 844 } })
    await signInAs("viewer", [seller.entityId])
    for (const [address, text] of [
      ["/wildberries", "1 article has no unit cost"],
      ["/wildberries/articles", MUG],
      ["/wildberries/articles/501", MUG],
      ["/wildberries/week", "777.00"],
      ["/wildberries/reports", "Matches"],
      ["/wildberries/imports", "The token may not read this data."],
      ["/wildberries/costs", MUG],
      ["/wildberries/tax", hostile("Entity")],
      ["/wildberries/accounts", hostile("Shop")],
      ["/legal-entities", hostile("Entity")],
      ["/audit", hostile("Shop")]
    ] as const) {
      await expectReadOnly(page, address, text, READING)
    }
    expect(await page.locator("a[href='/users']").count()).toBe(0)
  }
)
