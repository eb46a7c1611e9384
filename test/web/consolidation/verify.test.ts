import { expect, test } from "vitest"
import { trialBalanceFile } from "../../../src/demo/trial-balance/file.ts"
import { ok } from "../../harness/client.ts"
import { recognized } from "../../harness/files.ts"
import { acceptEntries } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { BUYER, buyerRows, SELLER, sellerRows, workbook } from "../books.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { prepareVersion } from "../prepared.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

const preparePair = async (title?: string) => {
  const version = await prepareVersion(service, [SELLER, BUYER], title)
  await version.confirmed(0, workbook(SELLER, sellerRows, "62"))
  await version.confirmed(1, workbook(BUYER, buyerRows, "60"))
  await acceptEntries(service.admin, version.route)
  await ok(service.admin.delete(`${version.route}/lock`))
  return version
}

const sellersReport = (rows = sellerRows) => trialBalanceFile([{ company: SELLER, period: "1 квартал 2026 г.", rows }])

test.each(["/trial-balance", "/readiness"])(
  "figures that a colleague changes behind the tab '%s' are not frozen unseen",
  async (tab) => {
    const { entityIds, address, route } = await preparePair()
    const { page, signInAs, expectRefusal } = await open(service)
    await signInAs("accountant", entityIds)
    const amountsRead = page.waitForResponse(`**${route}/trial-balance*`)
    await page.goto(address + tab)
    await amountsRead
    await page.getByRole("table").first().waitFor()

    // The buyer's misspelling now names the seller, so 900.00 of the debt is eliminated.
    const colleague = await service.addUser("admin")
    await ok(colleague.patch(`/legal-entities/${entityIds[0]}`, { aliases: ["АО «Ромашка»"] }))

    await press(page, "Verify")
    const dialog = page.getByRole("dialog")
    expectRefusal(412)
    await press(dialog, "Verify")
    await dialog.getByText("Not verified: the figures have changed").waitFor()
    expect((await ok(colleague.get(route))).status).toBe("DRAFT")
    const closingDebits = await Promise.all(
      [row(dialog, "Total"), row(dialog, "was").last()].map((line) =>
        line.locator("[data-field=closing_debit]").innerText()
      )
    )
    expect(closingDebits).toEqual(["1,250.10", "2,150.10"])
    await expectAccessible(page)

    await submit(page)
    expect((await ok(colleague.get(route))).status).toBe("VERIFIED")
  }
)

test.each(["/adjustments", "/documents", "/files"])(
  "an adjustment that a colleague changes behind the tab '%s' is not frozen unseen",
  async (tab) => {
    const { entityIds, address, route } = await preparePair()
    const lines = (amount: string) => [
      { account_code: "51", debit: amount },
      { account_code: "80", credit: amount }
    ]
    const { id } = await ok(
      service.admin.post(`${route}/adjustments`, { description: "Capital", lines: lines("100.00") })
    )
    await ok(service.admin.delete(`${route}/lock`))
    const { page, signInAs, expectRefusal } = await open(service)
    await signInAs("accountant", entityIds)
    const amountsRead = page.waitForResponse(`**${route}/trial-balance*`)
    await page.goto(address + tab)
    await amountsRead
    await ok(service.admin.patch(`${route}/adjustments/${id}`, { lines: lines("700.00") }))
    await ok(service.admin.delete(`${route}/lock`))

    await press(page, "Verify")
    const dialog = page.getByRole("dialog")
    expectRefusal(412)
    await press(dialog, "Verify")
    await dialog.getByText("Not verified: the figures have changed").waitFor()
    await row(dialog, "700.00").first().waitFor()
    expect((await ok(service.admin.get(route))).status).toBe("DRAFT")
    await submit(page)
    expect((await ok(service.admin.get(route))).status).toBe("VERIFIED")
  }
)

test("a version that a colleague has verified is said to be verified already", async () => {
  const { entityIds, address, route } = await preparePair()
  const { page, signInAs, expectRefusal } = await open(service)
  await signInAs("accountant", entityIds)
  await page.goto(address)
  await press(page, "Verify")
  await ok(service.admin.patch(route, { status: "VERIFIED" }))
  const dialog = page.getByRole("dialog")
  expectRefusal(412)
  await press(dialog, "Verify")
  await dialog.getByText("This version is verified already").waitFor()
  expect(await dialog.innerText()).not.toContain("changed")
})

test("verifying names who drops out, and the earlier version keeps its names on every tab", async () => {
  const { entityIds, address, route } = await preparePair()
  const { admin } = service
  await ok(admin.patch(`/legal-entities/${entityIds[0]}`, { aliases: ["АО «Ромашка»"] }))
  const { consolidation_id } = await ok(admin.patch(route, { status: "VERIFIED" }))
  await ok(admin.post(`/consolidations/${consolidation_id}/versions`, { legal_entity_ids: [entityIds[0]] }))
  await ok(admin.patch(`/legal-entities/${entityIds[1]}`, { name: "АО «Ясень»" }))
  await ok(admin.patch(`/consolidations/${consolidation_id}`, { name: "Renamed" }))
  const { page, signInAs } = await open(service)
  await signInAs("accountant", entityIds)

  for (const tab of ["/statements", "/readiness", "/files", "/documents", "/trial-balance", "/intercompany"]) {
    await page.goto(address + tab)
    await page.getByRole("heading", { name: "Q1 2026" }).waitFor()
    await page.getByRole("table").getByText(BUYER).first().waitFor()
    await page.waitForLoadState("networkidle")
    expect(await page.getByRole("main").textContent(), tab).not.toContain("Ясень")
  }

  await page.goto(`/consolidations/${consolidation_id}/versions/2/documents`)
  await press(page, "Verify")
  await page.getByRole("dialog").getByText("takes out of the group's figures: АО «Ясень»").waitFor()
  expect(await cellsOf(page.getByRole("dialog"), "Total")).toContain("1,250.10")
  await submit(page)
})

test("a waiting correction blocks, and replacing names the other consolidation that loses the document", async () => {
  const { entityIds, address, upload } = await prepareVersion(service, [SELLER], "Management")
  await prepareVersion(service, [{ id: entityIds[0]! }], "For the bank")
  const shared = await recognized(service.admin, sellersReport(), { legal_entity_id: entityIds[0]! })
  await ok(service.admin.post(`/documents/${shared.document_ids[0]}/confirm`))
  await upload(0, sellersReport(sellerRows.toReversed()), "corrected.xlsx")
  const { page, signInAs, expectRefusal } = await open(service)
  await signInAs("accountant", entityIds)

  await page.goto(`${address}/documents`)
  await press(page, "Leave out")
  await page.getByText("locked for others until").waitFor()
  await follow(page, "Readiness")
  await page.getByText("was left out of this version. Put it back.").waitFor()
  await follow(page, "Go to the documents")
  await press(page, "Put back")
  await follow(page, "Readiness")
  await page.getByText("A document from corrected.xlsx waits to replace the confirmed one").waitFor()

  await follow(row(page, SELLER), "Recognized")
  expectRefusal(409)
  await press(page, "Confirm")
  const losses = page.getByRole("dialog").getByRole("listitem")
  await losses.first().waitFor()
  expect(await losses.allInnerTexts()).toEqual([
    expect.stringMatching(/^Management, version 1\s+.* gives way to this document/u),
    expect.stringMatching(/^For the bank, version 1\s+.* nothing takes its place/u)
  ])
  await expectAccessible(page)
})
