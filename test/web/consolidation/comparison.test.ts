import { expect, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { recognized } from "../../harness/files.ts"
import { openVersion, posted } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

const books = (period: string, cash: number, sales: number) => ({
  period,
  rows: posted([
    ["51", "80", cash, "opening"],
    ["51", "90.01", sales],
    ["90.02", "51", 400_000]
  ])
})

test("August starts from July with one click, and its change in revenue leads to the two files", async () => {
  const { admin } = service
  const cedar = await addEntity(admin, { name: "ООО «Кедр»" })
  const july = await openVersion(admin, [cedar], { date_from: "2025-07-01", date_to: "2025-07-31" })
  await july.add(cedar, books("Июль 2025 г.", 100_000, 1_000_000))
  await july.waiveAll()
  await ok(july.verify())
  const { page, signInAs } = await open(service, { viewport: { width: 1280, height: 800 } })
  await signInAs("admin")

  await page.goto(`/consolidations/${july.consolidationId}`)
  await page.getByRole("button", { name: "Start August 2025" }).waitFor()
  await press(page, "Start August 2025")
  await page.getByText("(July 2025)").waitFor()
  const consolidation_id = /consolidations\/([\w-]+)/u.exec(page.url())[1]
  const bytes = trialBalanceFile({ company: cedar.name, ...books("Август 2025 г.", 700_000, 1_250_000) })
  const file = await recognized(admin, bytes, { legal_entity_id: cedar.id, consolidation_id })
  await ok(admin.post(`/documents/${file.document_ids[0]}/confirm`))

  await page.goto(`/consolidations/${consolidation_id}`)
  await page.getByText("The figures", { exact: true }).click()
  const history = page.getByRole("table", { name: "Period by period" })
  expect(await cellsOf(history, "July 2025")).toEqual(["1,000,000.00", "600,000.00", "700,000.00"])
  await expectAccessible(page)

  await page.getByLabel("Compare with").selectOption({ label: "July 2025 · Группа «Лес»" })
  await page.getByRole("button", { name: "+250,000.00" }).first().waitFor()
  const income = page.getByRole("table", { name: "Income statement" })
  expect(await cellsOf(income, "Revenue")).toEqual(["2110", "1,250,000.00", "1,000,000.00", "+250,000.00", "+25.0%"])
  await expectAccessible(page)
  await press(row(income, "Revenue"), "+250,000.00")
  const company = row(page.getByRole("dialog"), "ООО «Кедр»")
  await company.waitFor()
  expect(await company.getByRole("link").count()).toBe(2)
  await expectAccessible(page)

  await company.getByRole("link").first().click()
  await press(page, "Edit the header")
  await page.getByLabel("Last month").selectOption("December")
  await submit(page)
  await page.getByText("August – December 2025").first().waitFor()

  await follow(page, "Consolidations")
  await press(page, "New consolidation")
  await page.getByLabel("Year", { exact: true }).fill("2025")
  await page.getByLabel("Quarter or months").selectOption("Months…")
  await page.getByLabel("First month").selectOption("September")
  await page.getByLabel("Last month").selectOption("December")
  await submit(page)
  await page.getByRole("heading", { name: "September – December 2025" }).waitFor()
})
