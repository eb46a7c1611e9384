import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { ok } from "../../harness/client.ts"
import { allReports, openPair, openVersion, posted, Q3, type Entry } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

/** Кедр owns three quarters of Липа, and sells it for 1,000 goods that cost 600. Липа sells half of them on for 900. */
const cedar: Array<Entry> = [
  ["51", "80", 1000, "opening"],
  ["58.01 ООО «Липа»", "51", 300, "opening"],
  ["41", "51", 600],
  ["62.01 ООО «Липа»", "90.01", 1000],
  ["90.02", "41", 600],
  ["90.09", "99", 400]
]
const lime: Array<Entry> = [
  ["51", "80", 400, "opening"],
  ["41", "60.01 ООО «Кедр»", 1000],
  ["51", "90.01", 900],
  ["90.02", "41", 500],
  ["90.09", "99", 400]
]

const openAt = async ({ consolidationId }: { consolidationId: string }) => {
  const user = await open(service, { viewport: { width: 1280, height: 800 } })
  await user.signInAs("admin")
  await user.page.goto(`/consolidations/${consolidationId}`)
  return user
}

const headline = (page: Page, name: string) => page.getByRole("group", { name, exact: true }).getByRole("button")

const expectHeadline = (page: Page, name: string, amount: string) =>
  headline(page, name).filter({ hasText: amount }).waitFor()

const expectToFit = async (page: Page) => {
  await expectAccessible(page)
  const tooWide = await page
    .locator(".table-frame, main nav")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.ariaLabel))
  expect(tooWide).toEqual([])
}

const reviewEntries = async (page: Page) => {
  await follow(page, "Review the entries")
  const sales = page.getByRole("article", { name: "Sales: ООО «Кедр» → ООО «Липа»" })
  await sales.getByText("Remove sales of 1,000.00 without VAT from the income of ООО «Кедр»").waitFor()
  await page.getByText("The owner's share is 75%").waitFor()
  await expectToFit(page)

  await press(page, "Accept all")
  await page.getByRole("dialog").getByText("No profit in stock is entered").waitFor()
  await submit(page)
  await page.getByRole("article").getByText("Accepted").first().waitFor()
  await press(sales, "Answer")
  await page.getByText("The seller's average: 40%").waitFor()
  await page.getByLabel("Unsold, % of the amount").fill("50")
  await page.getByLabel("Seller's margin").fill("40")
  expect(await page.getByLabel("Profit in stock at the end").inputValue()).toBe("200.00")
  await expectAccessible(page)
  await submit(page)
  await sales.getByText("Accepted").waitFor()
  await expect.poll(() => cellsOf(sales, "1210 Inventories")).toEqual(["−200.00", ""])
}

const mapAccount = async (page: Page) => {
  await page.getByText("These accounts have no line in the statements: 79.").waitFor()
  await press(row(page, "Accounts with no line"), "50.00")
  await press(page.getByRole("dialog"), "Choose a line")
  await page.getByLabel("Line for the debit, account 79").selectOption("1260")
  await press(page, "Save")
  await page.getByText("No account and no entry adds to this figure").waitFor()
  await press(page, "Close")
  await expect.poll(() => cellsOf(page, "Other current assets")).toEqual(["1260", "50.00", "0.00"])
}

test("an accountant gets from confirmed documents to verified statements, and down to a file's row", async () => {
  const version = await openPair(service.admin, [...cedar, ["79", "51", 50]], lime)
  const { page } = await openAt(version)
  await expectHeadline(page, "Revenue", "900.00")
  await page.getByText("2 entries remove dealings within the group").waitFor()
  await expectToFit(page)
  await reviewEntries(page)

  await follow(page, "Statements")
  await mapAccount(page)
  await expectHeadline(page, "Net profit", "600.00")
  await expectHeadline(page, "Net assets", "1,700.00")
  expect(await cellsOf(page, "Outside shareholders")).toEqual(["", "200.00", "100.00"])
  expect(await cellsOf(page, "Sales and profit in stock")).toEqual(["", "−200.00"])
  await page.getByRole("switch", { name: "Show the companies" }).click()
  await expect
    .poll(() => cellsOf(page, "Revenue"))
    .toEqual(["2110", "1,000.00", "900.00", "1,900.00", "−1,000.00", "900.00"])
  await expectToFit(page)

  await press(page, "Verify the statements")
  await page.getByRole("dialog").getByText("1,700.00").waitFor()
  await submit(page)
  await page.getByText("Verified", { exact: true }).waitFor()
  expect((await version.read("statements")).headline.net_profit).toBe("600.00")

  await headline(page, "Net profit").click()
  const dialog = page.getByRole("dialog")
  await press(row(dialog, "2110 Revenue"), "900.00")
  await dialog
    .getByRole("group", { name: /^Sales:/u })
    .getByText("−1,000.00")
    .waitFor()
  // The figure has an address of its own.
  await page.reload()
  await dialog.getByRole("group", { name: "ООО «Липа» · 90.01 Выручка" }).getByText("Rows of the files").click()
  const source = dialog.getByRole("link", { name: /^ОСВ\.xlsx, sheet .+, row \d+$/u })
  await source.waitFor()
  await expectToFit(page)
  await source.click()
  await page.locator("tr[aria-current]", { hasText: "90.01" }).getByText("900.00").first().waitFor()
})

test("a share and a VAT rate that the books do not show are asked for", async () => {
  const buyerOfLime: Array<Entry> = [
    ["51", "80", 1000, "opening"],
    ["58.01 ООО «Липа»", "51", 900, "opening"],
    ["62.01 ООО «Липа»", "91.01", 122]
  ]
  const version = await openPair(service.admin, buyerOfLime, [
    ["51", "80", 400, "opening"],
    ["90.02", "60.01 ООО «Кедр»", 122]
  ])
  const { page } = await openAt(version)
  await follow(page, "Group entries")
  const investment = page.getByRole("article", { name: /^Investment/u })
  await press(investment, "Fill in")
  await page.getByLabel("The owner's share, %").fill("80")
  await page.getByLabel("The company's net assets when it was acquired").fill("400")
  await expectAccessible(page)
  await submit(page)
  await investment.getByText("Accepted").waitFor()
  await expect.poll(() => cellsOf(investment, "Goodwill")).toContain("580.00")

  const sales = page.getByRole("article", { name: /^Sales/u })
  await press(sales, "Fill in")
  await page.getByLabel("VAT rate, %").fill("22")
  await submit(page)
  await sales.getByText("Remove sales of 100.00 without VAT").waitFor()
})

test("an entry that a colleague rejects behind the statements is not frozen unseen", async () => {
  const version = await openPair(service.admin, cedar, lime)
  const { items } = await version.read("group-entries")
  await ok(service.admin.post(`${version.path}/group-entries/accept`, { ids: items.map(({ id }) => id) }))
  await ok(service.admin.delete(`${version.path}/lock`))
  const { page, expectRefusal } = await openAt(version)
  await expectHeadline(page, "Revenue", "900.00")
  await page.waitForLoadState("networkidle")
  const sales = items.find(({ kind }) => kind === "sales")
  await ok(service.admin.patch(`${version.path}/group-entries/${sales.id}`, { status: "rejected" }))
  await ok(service.admin.delete(`${version.path}/lock`))

  await press(page, "Verify the statements")
  const dialog = page.getByRole("dialog")
  expectRefusal(412)
  await press(dialog, "Verify")
  await dialog.getByText("Not verified: the figures have changed").waitFor()
  await row(dialog, "2110 Revenue").waitFor()
  expect((await cellsOf(dialog, "2110 Revenue")).slice(1)).toEqual(["900.00", "1,900.00"])
  expect((await ok(service.admin.get(version.path))).status).toBe("DRAFT")
})

test("the last quarter continues the one before, and takes the filed profit in place of an estimate", async () => {
  const third = await openPair(service.admin, [["51", "80", 100, "opening"]], [["51", "80", 100, "opening"]])
  const { page } = await openAt(third)
  await page.getByText("These are combined statements").waitFor()
  await follow(page, "Adjustments")
  await press(page, "New adjustment")
  await page.getByLabel("Description").fill("A late invoice")
  await page.getByLabel("Post to, line 1").selectOption("2220")
  await page.getByLabel("Debit, line 1").fill("30")
  await page.getByLabel("Post to, line 2").selectOption("1520")
  await page.getByLabel("Credit, line 2").fill("30")
  await page.getByLabel("Undo it in the next period").check()
  await expectAccessible(page)
  await submit(page)
  await page.getByText("Undone in the next period").waitFor()
  await press(page, "Verify")
  await submit(page)

  const fourth = await openVersion(service.admin, [third.cedar, third.lime], { ...Q3, period_quarter: "Q4" })
  const closedYear: Array<Entry> = [
    ["51", "80", 100, "opening"],
    ["51", "90.01", 500],
    ["90.09", "99", 500],
    ["90.01", "90.09", 500],
    ["99", "84", 500]
  ]
  for (const [entity, entries] of [
    [third.cedar, closedYear],
    [third.lime, closedYear.slice(0, 1)]
  ] as const) {
    await fourth.add(
      entity,
      ...allReports(posted(entries)).map((report) => ({ ...report, period: "4 квартал 2025 г." }))
    )
  }
  await page.goto(`/consolidations/${fourth.consolidationId}`)
  await page.getByRole("link", { name: "Группа «Лес», version 1" }).waitFor()
  await expectHeadline(page, "Net profit", "530.00")
  await press(page, "Enter the filed profit")
  await press(page, "Enter")
  await page.getByLabel(/^Net profit for/u).fill("480")
  await page.getByText("line 2460 will change by −20.00").waitFor()
  await press(page, "Save")
  await page.getByText("as filed").waitFor()
  await press(page, "Close")
  await expectHeadline(page, "Net profit", "510.00")

  await follow(page, "Adjustments")
  await page.getByText("Carried into the opening balances").waitFor()
  await page.getByText("Undone in this period").waitFor()
  await press(page, "More")
  await page.getByRole("menuitem", { name: "The previous period's version" }).click()
  await page.getByLabel("This version continues").selectOption("")
  await submit(page)
  await page.getByText("continues no earlier version").waitFor()
  await follow(page, "Statements")
  await expectHeadline(page, "Net profit", "480.00")
})

test("a rule moves an account to another line, and deleting it moves the account back", async () => {
  const { page } = await openAt(await openPair(service.admin, [["55.01", "80", 70]], [["51", "80", 30]]))
  await expectHeadline(page, "Cash", "100.00")
  await follow(page, "Accounts and lines")
  await press(page, "Add a rule")
  await page.getByLabel("Account", { exact: true }).fill("55,01")
  await page.getByLabel("Line for the debit").selectOption("1240")
  await submit(page)
  await row(page.getByRole("table", { name: "Your rules" }), "55.01").waitFor()
  await expectToFit(page)
  await follow(page, "Statements")
  await expectHeadline(page, "Cash", "30.00")

  await follow(page, "Accounts and lines")
  await press(row(page.getByRole("table", { name: "Your rules" }), "55.01"), "Delete")
  await submit(page)
  await follow(page, "Statements")
  await expectHeadline(page, "Cash", "100.00")
})
