import { expect, test } from "vitest"
import { ok } from "../../../harness/client.ts"
import { openAccount, storage } from "../../../harness/profit.ts"
import { sale, useWildberries } from "../../../harness/wildberries.ts"

const wildberries = useWildberries()

const open = async (vat_rate: string, amounts: Array<string>) => {
  const account = await openAccount(wildberries)
  const lines = amounts.map((retailAmount, index) =>
    sale(index + 1, { rrDate: `2025-09-0${index + 1}`, techSize: `size ${index}`, retailAmount, forPay: retailAmount })
  )
  await account.upload([...lines, storage(9, "6")])
  const rates = { vat_rate, tax_base: "income", tax_rate: "6" }
  await ok(wildberries.service.admin.put(`/legal-entities/${account.entityId}/tax-settings/2025-01-01`, rates))
  return account
}

test("days and an article's sizes add up to the VAT of the whole", async () => {
  // Each sale holds 4.7619 of VAT.
  const account = await open("5", ["100", "100", "100"])
  const dates = { date_to: "2025-09-03" }
  const parts = [{ vat: "4.77" }, { vat: "4.76" }, { vat: "4.76" }]
  expect(await account.summary({ ...dates, group_by: "day" })).toMatchObject({ vat: "14.29", periods: parts })
  const article = await ok(wildberries.service.admin.get(`/digitization/profit/501?${account.query(dates)}`))
  expect(article).toMatchObject({ vat: "14.29", sizes: parts })
})

test("a true half of a kopeck rounds up, however the days are grouped", async () => {
  // A sixth of 600.03 is 100.005, and a sixth of each day's sales has no last digit.
  const account = await open("20", ["200", "200", "200.03"])
  for (const grouping of [{}, { group_by: "day" }]) {
    expect((await account.summary({ date_to: "2025-09-03", ...grouping })).vat).toBe("100.01")
  }
})
