import { randomUUID } from "node:crypto"
import { readFile } from "node:fs/promises"
import { Effect } from "effect"
import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { givenSeller } from "../../../src/demo/wb/seller.ts"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { readWorkbook } from "../../../src/formats/spreadsheet/workbook.ts"
import { useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"
import { lastWeek, MUG, weekBefore, weekOfLines } from "./shop.ts"

const { service, simulator } = useWildberries()
const open = useBrowser()

const card = (page: Page, name: string) => page.getByRole("group", { name, exact: true })

const download = async (page: Page, link: string) => {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, link)])
  const sheets = await Effect.runPromise(readWorkbook(await readFile(await file.path())))
  return sheets.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells))
}

test(
  "from an empty service, a seller connects, imports, enters costs and reads the profit",
  { timeout: 600_000 },
  async () => {
    const sellerId = randomUUID()
    simulator.setSeller(
      sellerId,
      givenSeller({ lines: [...weekOfLines(weekBefore.from), ...weekOfLines(lastWeek.from, 11)] })
    )
    const { page, signInAs, expectRefusal } = await open(service)
    const dialog = page.getByRole("dialog")
    await signInAs("admin")

    await page.goto("/wildberries")
    await page.getByRole("main").getByRole("link").click()
    await press(page, "Add a legal entity")
    await dialog.getByLabel(/^Name/u).fill("ООО «Ромашка»")
    await submit(page)

    await follow(page, "Wildberries")
    await press(page, "Connect an account")
    await dialog.getByLabel("Name").fill("Магазин")
    await dialog.getByLabel("API token").fill(inventToken({ sellerId, type: "test" }))
    expectRefusal(422)
    await press(dialog, "Connect")
    await dialog.getByText("This is a test token").waitFor()
    await expectAccessible(page)
    await dialog.getByLabel("API token").fill(inventToken({ sellerId, categories: ["finance", "statistics"] }))
    await submit(page)
    await page.getByText("Personal, read-only").waitFor()
    await page.getByText("Without the Promotion category").waitFor()

    await press(page, "Import")
    await dialog.getByLabel("From").fill(lastWeek.from)
    expect(await dialog.getByLabel("Advertising").isDisabled()).toBe(true)
    await expectAccessible(page)
    await submit(page)
    await row(page, "Sales reports").getByText("Done").waitFor()
    await row(page, "Sales reports").getByText("5 lines").waitFor()

    await follow(page, "Profit")
    await page.getByText("some days are missing or in doubt").waitFor()
    await page.getByLabel("From", { exact: true }).fill(weekBefore.from)
    await page.getByText("not imported").waitFor()
    await card(page, "Sales").getByText("Incomplete").waitFor()
    await expectAccessible(page)
    await press(page, "Import these weeks")
    await submit(page)
    await follow(page, "Profit")
    await card(page, "Sales").getByText("5,000.00").waitFor()
    expect(await page.getByText("Incomplete").count()).toBe(0)

    await page.getByText("2 articles have no unit cost").waitFor()
    expect(await card(page, "Profit").count()).toBe(0)
    await follow(page, "Enter costs")
    await page.getByLabel(`Unit cost of ${MUG}`).fill("300,5")
    await expectAccessible(page)
    await page.keyboard.press("Enter")
    await page.getByText("1 article has no unit cost").waitFor()
    expect(await download(page, "Download the template")).toContain("PLATE")
    await press(page, "Upload a list")
    const chooseList = (line: string) =>
      dialog.getByLabel("File").setInputFiles({
        name: "costs.csv",
        mimeType: "text/csv",
        buffer: Buffer.from(`Артикул продавца;Себестоимость\n${line}\n`)
      })
    await chooseList("PLATE;много")
    expectRefusal(422)
    await press(dialog, "Upload")
    await dialog.getByText(/^Row 2: cell B2 .*«много»/u).waitFor()
    await chooseList("PLATE;120")
    await submit(page)
    await row(page, "Тарелка").getByText("120.00").waitFor()

    // 3,700 paid out, less four mugs at 300.50 and two plates at 120.
    await follow(page, "Profit")
    await card(page, "Profit").getByText("2,258.00").waitFor()
    await page.getByText("Advertising has not been imported").waitFor()
    await follow(page, "Needs tax rates")
    await press(page, "Add rates")
    await dialog.getByLabel("VAT, %").fill("0")
    await dialog.getByLabel("Tax, %").fill("7,5")
    await submit(page)
    await follow(page, "Profit")
    await card(page, "Net profit").getByText("1,883.00").waitFor()
    expect(await cellsOf(page.getByRole("table", { name: "From sales to profit" }), "Logistics")).toEqual([
      "",
      "−200.00",
      "−4.0%"
    ])
    await expectAccessible(page)
    expect(await download(page, "Export to Excel")).toEqual(expect.arrayContaining(["Net profit", 1883]))

    await follow(page, "Articles")
    const profits = () => page.locator("tbody tr td:nth-of-type(1)").allInnerTexts()
    await expect.poll(profits).toEqual(["1,798.00", "560.00", "−100.00"])
    await page.getByRole("button", { name: "Sales", exact: true }).press("Enter")
    await expect.poll(profits).toEqual(["560.00", "1,798.00", "−100.00"])
    await page.keyboard.press("Enter")
    await expect.poll(profits).toEqual(["1,798.00", "560.00", "−100.00"])
    await expectAccessible(page)
    await page.getByRole("searchbox").fill("тарел")
    await page.waitForURL(/search=/u)
    await page.reload()
    await expect.poll(profits).toEqual(["560.00"])
  }
)
