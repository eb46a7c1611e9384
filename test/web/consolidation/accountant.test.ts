import { readFile } from "node:fs/promises"
import { read, utils } from "@e965/xlsx"
import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { issueSetupToken } from "../../../src/services/access/first-run.ts"
import { useService } from "../../harness/service.ts"
import { BUYER, buyerRows, SELLER, sellerRows, workbook } from "../books.ts"
import { expectAccessible, PASSWORD, useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"

const service = useService({ env: { RECOGNITION_MAX_ATTEMPTS: "2" } })
const open = useBrowser()

const upload = (name: string, bytes: Uint8Array) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(bytes)
})

const sellerFile = upload("seller.xlsx", workbook(SELLER, sellerRows, "62"))
const buyerFile = upload(
  "buyer.xlsx",
  workbook(BUYER, buyerRows, "60", { period: { from: "2026-01-01", to: "2026-03-30" } })
)
const brokenFile = upload("scan.pdf", Buffer.from("%PDF-1.7\n"))

const setUp = async (page: Page) => {
  await page.goto("/")
  await page.getByText("Open the one-time link").waitFor()
  await page.goto(`/setup#token=${await service.run(issueSetupToken)}`)
  await page.getByLabel("Your name").fill("Chief accountant")
  await page.getByLabel("Email").fill("chief@example.com")
  await page.getByLabel("Password").fill(PASSWORD)
  await expectAccessible(page)
  await press(page, "Create the administrator")

  await follow(page, "Consolidations")
  await follow(page, "Go to legal entities")
  for (const name of [SELLER, BUYER]) {
    await press(page, "Add a legal entity")
    await page.getByRole("textbox", { name: "Name", exact: true }).fill(name)
    await submit(page)
  }

  await follow(page, "Consolidations")
  await page.getByText("No consolidations yet").waitFor()
  await press(page, "New consolidation")
  await page.getByLabel("Year", { exact: true }).fill("2026")
  await page.getByLabel("Quarter").selectOption("Q1")
  await expectAccessible(page)
  await submit(page)
  await page.getByRole("heading", { name: "Blockers · 2" }).waitFor()
}

const uploadAndRetry = async (page: Page) => {
  await row(page, SELLER).getByRole("link", { name: "Missing" }).click()
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose files")])
  await chooser.setFiles([sellerFile, brokenFile, buyerFile])
  await row(page, "scan.pdf").getByText("Will not be uploaded").waitFor()
  await row(page, "scan.pdf").getByRole("checkbox").check()
  await submit(page)
  await page.getByLabel("Legal entity").selectOption("")
  await row(page, "scan.pdf").getByText("The file is a PDF, which Svod cannot read").waitFor()
  await row(page, "buyer.xlsx").getByText("account 60").first().waitFor()
  await expectAccessible(page)

  await press(row(page, "scan.pdf"), "Retry")
  await row(page, "scan.pdf").getByText("Attempt 2 of 2").waitFor()
  await press(page, "Retry all failed")
  await page.getByRole("dialog").getByRole("link", { name: "scan.pdf" }).waitFor()
  await page.getByRole("dialog").getByText("This file has used all its attempts").waitFor()
  await page.keyboard.press("Escape")

  await page.getByText("Drop trial balances here").drop({ files: sellerFile })
  await submit(page)
  await page.getByText("This file was uploaded before").waitFor()
}

const confirm = async (page: Page) => {
  await press(page, "Confirm")
  await page.getByText("Confirmed", { exact: true }).waitFor()
  await page.goBack()
}

const correctAndConfirm = async (page: Page) => {
  for (const [file, document] of [
    ["seller.xlsx", "all accounts"],
    ["seller.xlsx", "account 62"],
    ["buyer.xlsx", "all accounts"]
  ] as const) {
    await follow(row(page, file).last(), `Trial balance, ${document}`)
    await confirm(page)
  }

  await follow(row(page, "buyer.xlsx").last(), "Trial balance, account 60")
  await page.getByText("is not whole months of one year").waitFor()
  await press(page, "Edit the header")
  await page.getByLabel("Year", { exact: true }).fill("2026")
  await page.getByLabel("Quarter").selectOption("Q1")
  await expectAccessible(page)
  await submit(page)
  await page.getByText("as read: No period").waitFor()
  await row(page, "Chief accountant").getByText("Year: — → 2026").waitFor()
  await expectAccessible(page)
  await confirm(page)
}

const matchAndAdjust = async (page: Page) => {
  await follow(page, "Intercompany")
  await press(row(page, "АО «Ромашка»"), "Add this name")
  await page.getByRole("link", { name: "Differs by 100.10" }).click()
  await expect
    .poll(() => cellsOf(page.getByRole("dialog"), "Closing balance"))
    .toEqual(["1,000.10", "900.00", "900.00", "100.10"])
  await expectAccessible(page)
  await page.keyboard.press("Escape")

  await follow(page, "Adjustments")
  await press(page, "New adjustment")
  await page.getByLabel("Description").fill("Revenue within the group")
  await page.getByLabel("Account, line 1").fill("41")
  await page.getByLabel("Debit, line 1").fill("-900")
  await page.getByLabel("Account, line 2").fill("90,01")
  await page.getByText("Debit and credit differ by 900.00").waitFor()
  await page.getByLabel("Credit, line 2").fill("-900,0")
  await expectAccessible(page)
  await submit(page)
  await expect.poll(() => cellsOf(page, "90.01")).toEqual(["0.00", "−900.00"])

  await follow(page, "Group entries")
  await page.getByText("The adjustment “Revenue within the group” may remove the same thing").waitFor()
  await press(page, "Reject")
  await page.getByText("Rejected, not in the statements").waitFor()
}

const traceToSource = async (page: Page) => {
  await follow(page, "Trial balance")
  await expect.poll(() => cellsOf(page, "90.01 Выручка")).toEqual(["", "", "", "350.10", "", "350.10"])
  await expectAccessible(page)
  await press(page, "Total")
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^buyer\.xlsx/u })
    .first()
    .waitFor()
  await press(page, "Close")
  await row(page, "62.01 Расчеты").getByRole("button", { name: "250.00" }).last().click()
  // The dialog has an address of its own.
  await page.reload()
  await page
    .getByRole("dialog")
    .getByRole("link", { name: /^seller\.xlsx, sheet .+, row \d+$/u })
    .last()
    .click()
  await page.locator("tr[aria-current]").getByText("Василек ООО").waitFor()
  await follow(page, "Q1 2026")
}

test("an accountant takes an empty service to a verified, exported consolidation", { timeout: 600_000 }, async () => {
  const { page, expectRefusal } = await open(service)
  await setUp(page)
  await uploadAndRetry(page)
  await correctAndConfirm(page)
  await matchAndAdjust(page)
  await traceToSource(page)

  await press(page, "Verify")
  expectRefusal(409)
  await press(page.getByRole("dialog"), "Verify")
  await page.getByText("This version still has blockers").waitFor()
  await press(page, "Cancel")
  await follow(page, "See the findings")
  await press(page, "Waive")
  await page.getByLabel("Reason").fill("Nothing was posted on 31 March")
  await submit(page)
  await page.getByText("Nothing blocks this version").waitFor()
  await expectAccessible(page)
  await press(page, "Verify")
  await page
    .getByRole("dialog")
    .getByText(/^\d+ warnings? may affect the figures/u)
    .waitFor()
  await submit(page)
  await page.getByText("Verified", { exact: true }).waitFor()
  expect(await page.getByRole("button", { name: /Verify|Withdraw|Retry/u }).count()).toBe(0)

  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Export to Excel")])
  const { Sheets } = read(await readFile(await download.path()))
  const cells = Object.values(Sheets).flatMap((sheet) => utils.sheet_to_json(sheet, { header: 1 }).flat())
  expect(cells).toEqual(expect.arrayContaining([350.1, "Revenue within the group", "seller.xlsx"]))

  await follow(page, "Documents")
  await page.locator("tbody a[href^='/documents/']").first().click()
  await page.getByText("A verified version holds this document").waitFor()
  expect(await page.getByRole("button", { name: /^(?:Edit the header|Delete)$/u }).count()).toBe(0)
})
