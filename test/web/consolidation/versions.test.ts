import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"
import { BUYER, SELLER, sellerRows, workbook } from "../books.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { prepareVersion } from "../prepared.ts"
import { follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

const choose = async (page: Page, name: string) => {
  await press(page, "More")
  await page.getByRole("menuitem", { name }).click()
}

test("a version is changed, copied and deleted, and at last its consolidation", async () => {
  const { entityIds, address, route } = await prepareVersion(service, [SELLER, BUYER])
  const lines = [
    { account_code: "41", debit: "1234.50" },
    { account_code: "60", credit: "1234.50" }
  ]
  await ok(service.admin.post(`${route}/adjustments`, { description: "Goods in transit", lines }))
  await ok(service.admin.delete(`${route}/lock`))
  const { page, signInAs } = await open(service)
  await signInAs("accountant", entityIds)
  await page.goto(address)

  await choose(page, "Change the perimeter")
  await page.getByLabel(BUYER).uncheck()
  await submit(page)
  await page.getByText("1 legal entity").waitFor()
  await choose(page, "Send for review")
  await submit(page)
  await page.getByText("In review").waitFor()

  await choose(page, "New version")
  await submit(page)
  await page.getByText("Version 2 ·").waitFor()
  await follow(page, "Adjustments")
  await press(page, "Edit")
  await page.getByLabel("Description").fill("Goods on the way")
  await submit(page)
  await page.getByRole("article").filter({ hasText: "Goods on the way" }).getByText("1,234.50").first().waitFor()

  await choose(page, "Delete the version")
  await submit(page)
  await page.getByText("Version 1 ·").waitFor()
  await choose(page, "Delete the version")
  await submit(page)
  await page.getByText("No versions yet").waitFor()
  await press(page, "Delete")
  await submit(page)
  await page.waitForURL("/consolidations")
  await expectAccessible(page)
})

test("a document is left out and put back, and the settlement accounts are edited", async () => {
  const { address, confirmed } = await prepareVersion(service, [SELLER])
  await confirmed(0, workbook(SELLER, sellerRows, "62"))
  const { page, signInAs } = await open(service)
  await signInAs("admin")
  await page.goto(`${address}/documents`)
  await press(row(page, "account 62"), "Leave out")
  await row(page, "account 62").getByText("Left out").waitFor()
  await expectAccessible(page)
  await press(page, "Put back")
  await row(page, "account 62").getByText("Included").waitFor()

  await follow(page, "Intercompany")
  await press(page, "Edit")
  await page.getByRole("combobox", { name: "Trade debts" }).fill("79")
  await page.keyboard.press("Enter")
  await expectAccessible(page)
  await submit(page)
  await page.getByText("60, 62, 75, 76, 79").waitFor()
})

test("someone else's edit lock hides the changes until an administrator releases it", async () => {
  const { entityIds, address, route } = await prepareVersion(service, [SELLER])
  const colleague = await service.addUser("accountant", entityIds)
  await ok(colleague.patch(route, { status: "IN_REVIEW" }))
  const { page, signInAs } = await open(service)
  await signInAs("admin")
  await page.goto(address)
  await page.getByText("accountant is editing this version until").waitFor()
  expect(await page.getByRole("button", { name: "Verify" }).count()).toBe(0)
  await press(page, "Release the lock")
  await page.getByRole("button", { name: "Verify" }).waitFor()
})

test("a user who has part of the perimeter gets its files and no group figures", async () => {
  const { entityIds, address } = await prepareVersion(service, [SELLER, BUYER])
  const { page, signInAs } = await open(service)
  await signInAs("accountant", entityIds.slice(0, 1))
  await page.goto(`${address}/trial-balance`)
  await page.waitForURL(`${address}/files`)
  await page.getByText("You can see only a part of this version's perimeter").waitFor()
  expect(await page.getByRole("navigation", { name: "Sections" }).getByRole("link").allInnerTexts()).toEqual([
    "Files",
    "Documents"
  ])
})
