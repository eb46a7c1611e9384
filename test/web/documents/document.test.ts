import { readFile } from "node:fs/promises"
import { expect, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { ok } from "../../harness/client.ts"
import { smallTrialBalance } from "../../harness/files.ts"
import { useService } from "../../harness/service.ts"
import { SELLER } from "../books.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { prepareVersion } from "../prepared.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

test("of 10,000 lines only those in view are drawn, and an issue leads to its own", async () => {
  const rows = Array.from({ length: 10_000 }, (_, index) => ({
    account: "62.01",
    counterparty: `Покупатель ${String(index + 1).padStart(5, "0")}`,
    turnover_debit: "10.00",
    ...(index === 9_500 && { closing_debit: "11.00" })
  }))
  const { entityIds, upload } = await prepareVersion(service, [SELLER])
  const file = await upload(0, trialBalanceFile({ company: SELLER, period: "1 квартал 2026 г.", account: "62", rows }))
  const { issues } = await ok(service.admin.get(`/documents/${file.document_ids[0]}`))
  const { page, signInAs } = await open(service)
  await signInAs("accountant", entityIds)
  await page.goto(`/documents/${file.document_ids[0]}`)
  const lines = page.getByRole("group", { name: "Lines" })
  await row(lines, "Покупатель 00001").waitFor()

  await lines.press("End")
  await row(lines, "Покупатель 10000").waitFor()
  expect(await lines.locator("tr").count()).toBeLessThan(60)

  await press(page, "Collapse all")
  await expect.poll(() => lines.locator("tbody tr").count()).toBe(1)
  await follow(page, `Row ${issues.find((issue) => issue.row > 9_500 && issue.row < 9_600).row}`)
  await lines.locator("tr[aria-current]").getByText("Покупатель 09501").waitFor()
  await expectAccessible(page)

  await page.getByRole("searchbox").fill("покупатель 07777")
  await expect
    .poll(() => lines.locator("tbody th").allInnerTexts())
    .toEqual([expect.stringMatching(/^62\s/u), expect.stringMatching(/^62\.01/u), expect.stringContaining("07777")])
})

test("a second document for one place replaces the first only when asked, and an edit undoes its confirmation", async () => {
  const { entityIds, address, upload, confirmed } = await prepareVersion(service, [SELLER])
  const first = await confirmed(0, smallTrialBalance(100))
  const bytes = smallTrialBalance(200)
  const second = await upload(0, bytes, "ОСВ исправленная.xlsx")
  const { page, signInAs, expectRefusal } = await open(service)
  await signInAs("accountant", entityIds)
  await page.goto(`/documents/${second.document_ids[0]}`)

  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download the original")])
  expect((await readFile(await download.path())).equals(bytes)).toBe(true)

  expectRefusal(409)
  await press(page, "Confirm")
  expect(await page.getByRole("link", { name: "Open the other document" }).getAttribute("href")).toBe(
    `/documents/${first.document_ids[0]}`
  )
  await submit(page)
  await page.goto(`${address}/trial-balance`)
  await expect.poll(() => cellsOf(page, "51 Расчетные")).toEqual(["", "", "200.00", "", "200.00", ""])

  await page.goBack()
  await press(page, "Edit the header")
  await page.getByText("Changing its header undoes the confirmation").waitFor()
  await page.getByLabel("Quarter").selectOption("Q2")
  await submit(page)
  await page.getByText("Confirmation undone").waitFor()
  expectRefusal(409)
  await press(page, "Confirm")
  await page.getByText("but its consolidation covers").waitFor()
})

test("a dialog is opened, left and returned from by keyboard alone", async () => {
  const { entityIds, upload } = await prepareVersion(service, [SELLER])
  const file = await upload(0, smallTrialBalance(300))
  const { page, signInAs } = await open(service)
  await signInAs("accountant", entityIds)
  await page.goto(`/documents/${file.document_ids[0]}`)

  await page.getByRole("button", { name: "Edit the header" }).press("Enter")
  await page.getByRole("dialog").locator(":focus").waitFor()
  await page.keyboard.press("Escape")
  await page.getByRole("dialog").waitFor({ state: "detached" })
  await expect.poll(() => page.locator(":focus").allInnerTexts()).toEqual(["Edit the header"])
})
