import { expect, test } from "vitest"
import { ok } from "../../harness/client.ts"
import { sale, useWildberries } from "../../harness/wildberries.ts"
import { useBrowser } from "../browser.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const csv = (text: string) => ({ name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(text) })

test("a seller chooses a list's columns, sees what waits, and enters expenses", { timeout: 600_000 }, async () => {
  const seller = await connect({ lines: [sale(1, { vendorCode: "MUG" })] })
  await seller.run()
  await ok(service.admin.post("/wb/accounts", { legal_entity_id: seller.entityId, name: "Outlet" }))
  const { page, signInAs, expectRefusal } = await open(service)
  await signInAs("accountant", [seller.entityId])
  const dialog = page.getByRole("dialog")
  const press = (name: string, within = page) => within.getByRole("button", { name, exact: true }).click()
  const upload = async (button: string, table: string) => {
    await press(button)
    await dialog.locator("input[type=file]").setInputFiles(csv(table))
    await press("Upload", dialog)
  }

  await page.goto("/wildberries/costs")
  expectRefusal(422)
  await upload("Upload a list", "Thing;Sold at;Bought at\nMUG;900;70\nVASE;500;40")
  await dialog.getByLabel("Column A").selectOption("Seller's article")
  await dialog.getByLabel("Column C").selectOption("Unit cost")
  await press("Upload", dialog)
  await page.getByRole("row", { name: /VASE Waits for a report 40\.00/u }).waitFor()

  await page.goto("/wildberries/expenses?from=2025-09-01&to=2025-09-07")
  await press("Add an expense")
  await dialog.getByLabel("Category").fill("Rent")
  await dialog.getByLabel("Amount").fill("3 000")
  await dialog.getByLabel("Repeats every month").check()
  await dialog.getByLabel("First day").fill("2025-01-01")
  await press("Save", dialog)
  const categories = page.getByRole("table", { name: "By category" })
  await categories.getByRole("row", { name: "Rent 700.00" }).waitFor()

  expectRefusal(422)
  await upload("Upload a table", "Category;Amount;Date;Repeats\nRent;6000;2025-01-01;yes\nPhotos;250;2025-09-02;")
  await dialog.getByLabel("Corrections: replace the stored expenses").check()
  await press("Upload", dialog)
  await categories.getByRole("row", { name: "Total 1,650.00" }).waitFor()
  expect((await ok(service.admin.get(`/legal-entities/${seller.entityId}/expenses`))).items).toHaveLength(2)
})
