import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { addEntity, ok } from "../harness/client.ts"
import { recognized, smallTrialBalance } from "../harness/files.ts"
import { useService } from "../harness/service.ts"
import { expectAccessible, PASSWORD, useBrowser } from "./browser.ts"
import { prepareVersion } from "./prepared.ts"
import { cellsOf, follow, press, row, submit } from "./steps.ts"

const service = useService()
const open = useBrowser()

const COMPANY = 'ООО "Ромашка"'
const read = (path: string) => ok(service.admin.get(path))

const userAt = async (address: string, entityIds: Array<string>, role = "accountant") => {
  const user = await open(service)
  await user.signInAs(role, entityIds)
  await user.page.goto(address)
  const dialog = user.page.getByRole("dialog")
  /** Sends the open form, and waits for its refusal and for the reading that follows it. */
  const refused = async (status: number) => {
    user.expectRefusal(status)
    const answer = user.page.waitForResponse((response) => response.status() === status)
    await dialog.locator("[type=submit]").click()
    await answer
    await dialog.getByRole("alert").waitFor()
  }
  return { ...user, dialog, refused, field: (name: string) => dialog.getByLabel(name, { exact: true }) }
}

const changeIn = (page: Page, name: string) => cellsOf(page.getByRole("table", { name: "What has changed" }), name)

test("a header's form shows a colleague's period and confirmation, and its second save keeps the period", async () => {
  const { entityIds, upload } = await prepareVersion(service, [COMPANY])
  const rows = [{ account: "62.01", counterparty: "Покупатель", turnover_debit: "10.00" }]
  const [id] = (await upload(0, smallTrialBalance(0, { account: "62", period: "2 квартал 2026 г.", rows })))
    .document_ids
  const anna = await userAt(`/documents/${id}`, entityIds)
  const boris = await userAt(`/documents/${id}`, entityIds)
  await press(anna.page, "Edit the header")
  await anna.field("Account").fill("76")

  await press(boris.page, "Edit the header")
  await boris.field("Quarter or months").selectOption("Q1")
  await submit(boris.page)
  await boris.page.getByText("Q1 2026").first().waitFor()
  await press(boris.page, "Confirm")
  await expect.poll(async () => (await read(`/documents/${id}`)).status).toBe("CONFIRMED")

  await anna.refused(412)
  expect(await changeIn(anna.page, "Period")).toEqual(["Q2 2026", "Q1 2026"])
  expect(await changeIn(anna.page, "Status")).toEqual(["Recognized", "Confirmed"])
  expect([await anna.field("Account").inputValue(), await anna.field("Quarter or months").inputValue()]).toEqual([
    "76",
    "Q1"
  ])
  expect(await read(`/documents/${id}`)).toMatchObject({ status: "CONFIRMED", osv_account_code: "62" })
  await expectAccessible(anna.page)

  const sent = anna.page.waitForRequest((request) => request.method() === "PATCH")
  await submit(anna.page)
  expect((await sent).postDataJSON()).toEqual({ osv_account_code: "76" })
  expect(await read(`/documents/${id}`)).toMatchObject({ period_quarter: "Q1", osv_account_code: "76" })
})

test("an adjustment's form outlives a colleague's amounts and their lock, and undoes neither", async () => {
  const { entityIds, route, address } = await prepareVersion(service, [COMPANY])
  const lines = [
    { account_code: "51", debit: "100.00" },
    { account_code: "80", credit: "100.00" }
  ]
  const { id } = await ok(service.admin.post(`${route}/adjustments`, { description: "Capital", lines }))
  await ok(service.admin.delete(`${route}/lock`))
  const anna = await userAt(`${address}/adjustments`, entityIds)
  const boris = await userAt(`${address}/adjustments`, entityIds)
  await press(anna.page, "Edit")
  await anna.field("Description").fill("Paid-in capital")

  await press(boris.page, "Edit")
  await boris.field("Debit, line 1").fill("250")
  await boris.field("Credit, line 2").fill("250")
  await submit(boris.page)

  await anna.refused(412)
  expect(await changeIn(anna.page, "Lines")).toEqual([
    "51: Debit 100.00\n80: Credit 100.00",
    "51: Debit 250.00\n80: Credit 250.00"
  ])
  await anna.refused(409)
  await anna.dialog
    .getByRole("alert")
    .getByText(/is editing/u)
    .first()
    .waitFor()
  expect(await anna.field("Description").inputValue()).toBe("Paid-in capital")

  await ok(service.admin.delete(`${route}/lock`))
  await submit(anna.page)
  expect(await read(`${route}/adjustments/${id}`)).toMatchObject({
    description: "Paid-in capital",
    lines: [{ debit: "250.00" }, { credit: "250.00" }]
  })
})

test("Confirm and Replace act on no header and no document that they have not shown", async () => {
  const { entityIds, upload, confirmed } = await prepareVersion(service, [COMPANY])
  await confirmed(0, smallTrialBalance(1), "first.xlsx")
  const [mine] = (await upload(0, smallTrialBalance(2), "mine.xlsx")).document_ids
  const [theirs] = (await upload(0, smallTrialBalance(3), "theirs.xlsx")).document_ids
  const anna = await userAt(`/documents/${mine}`, entityIds)
  await anna.page.getByRole("button", { name: "Confirm" }).waitFor()

  await ok(service.admin.patch(`/documents/${mine}/osv-header`, { period_year: 2025 }))
  anna.expectRefusal(412)
  await press(anna.page, "Confirm")
  await expect.poll(() => changeIn(anna.page, "Period")).toEqual(["Q1 2026", "Q1 2025"])
  await ok(service.admin.patch(`/documents/${mine}/osv-header`, { period_year: 2026 }))
  await anna.page.reload()

  anna.expectRefusal(409)
  await press(anna.page, "Confirm")
  await anna.dialog.getByText(/first\.xlsx/u).waitFor()
  await ok(service.admin.post(`/documents/${theirs}/confirm`, { replace: true }))
  await anna.refused(412)
  await expect
    .poll(() => changeIn(anna.page, "Would replace"))
    .toEqual([expect.stringContaining("first.xlsx"), expect.stringContaining("theirs.xlsx")])
  expect((await read(`/documents/${theirs}`)).status).toBe("CONFIRMED")

  anna.expectRefusal(409)
  await press(anna.dialog, "Confirm")
  await anna.dialog.getByText(/theirs\.xlsx gives way/u).waitFor()
  await submit(anna.page)
  expect((await read(`/documents/${theirs}`)).status).toBe("REPLACED")
})

test("two administrators each add another name to an entity, and a form outlives the entity itself", async () => {
  const entity = await addEntity(service.admin, { name: "ООО Клевер", aliases: ["Клевер"] })
  const path = `/legal-entities/${entity.id}`
  const anna = await userAt("/legal-entities", [], "admin")
  await press(row(anna.page, "ООО Клевер"), "Edit")
  await anna.field("Other names").fill("Клевер\nКлевер-Юг")
  await ok(service.admin.patch(path, { aliases: ["Клевер", "Клевер-Север"], chart: "KZ", currency: "USD" }))
  await anna.refused(412)
  await submit(anna.page)
  expect(await read(path)).toMatchObject({ aliases: ["Клевер", "Клевер-Север", "Клевер-Юг"], currency: "USD" })

  await row(anna.page, "Клевер-Юг").waitFor()
  await press(row(anna.page, "ООО Клевер"), "Edit")
  await anna.field("Currency *").fill("EUR")
  await ok(service.admin.delete(path))
  await anna.refused(404)
  expect(await row(anna.page, "ООО Клевер").count()).toBe(0)
  expect(await anna.field("Currency *").inputValue()).toBe("EUR")
})

const prepareAccount = async () => {
  const { id } = await addEntity(service.admin)
  const account = await ok(service.admin.post("/wb/accounts", { legal_entity_id: id, name: "Лавка" }))
  return { id, costs: `/wb/accounts/${account.id}/costs` }
}

test("new rates name the rates that they would replace, for that date only", async () => {
  const { id } = await prepareAccount()
  const path = `/legal-entities/${id}/tax-settings`
  const rates = async () => (await read(path)).items.map(({ tax_rate }) => Number(tax_rate))
  await ok(service.admin.put(`${path}/2025-01-01`, { vat_rate: "5", tax_base: "income", tax_rate: "6" }))
  await ok(service.admin.put(`${path}/2025-07-01`, { vat_rate: "5", tax_base: "income", tax_rate: "4" }))
  const anna = await userAt("/wildberries/tax?from=2025-03-03&to=2025-03-09", [id])
  await press(anna.page, "Add rates")
  await anna.field("VAT, % *").fill("7")
  await anna.field("Tax, % *").fill("1")

  await anna.refused(412)
  await anna.dialog.getByText("6% of income").waitFor()
  await expectAccessible(anna.page)
  await anna.field("In force from *").fill("2025-07-01")
  await anna.dialog.getByRole("alert").waitFor({ state: "detached" })
  await anna.refused(412)
  await anna.dialog.getByText("4% of income").waitFor()
  expect(await rates()).toEqual([6, 4])
  await press(anna.dialog, "Replace")
  await expect.poll(rates).toEqual([6, 1])
})

test("a cost with its date cleared, and a list of costs, name the costs that they would replace", async () => {
  const { id, costs } = await prepareAccount()
  const amounts = async () => (await read(costs)).items.map(({ unit_cost }) => unit_cost)
  const items = [
    { nm_id: "501", unit_cost: "100" },
    { nm_id: "501", unit_cost: "120", valid_from: "2025-06-01" }
  ]
  await ok(service.admin.post(costs, { items }))
  const anna = await userAt("/wildberries/costs", [id])
  await press(row(anna.page, "120.00"), "Edit")
  await anna.field("In force from").fill("")
  await anna.refused(412)
  expect(await anna.dialog.locator("dl").innerText()).toMatch(/^501, from the start\s+100\.00$/u)
  expect(await amounts()).toEqual(["100.00", "120.00"])
  await submit(anna.page)
  expect(await amounts()).toEqual(["120.00", "120.00"])

  await press(anna.page, "Upload a list")
  const buffer = Buffer.from("Артикул WB;Себестоимость\n501;130\n502;70\n")
  await anna.dialog.locator("[type=file]").setInputFiles({ name: "costs.csv", mimeType: "text/csv", buffer })
  await anna.refused(412)
  expect(await anna.dialog.locator("dl").innerText()).toMatch(/^501, from the start\s+120\.00 → 130\.00$/u)
  await submit(anna.page)
  expect(await amounts()).toEqual(["130.00", "120.00", "70.00"])
})

test("lists of accounts keep both users' additions, and a form outlives its version", async () => {
  const { entityIds, route, address } = await prepareVersion(service, [COMPANY])
  const anna = await userAt(`${address}/intercompany`, entityIds, "admin")
  await press(anna.page, "Edit")
  await anna.dialog.locator("input:not([type=hidden])").first().pressSequentially("71,")
  const { trade, loans, excluded } = await read("/settlement-accounts/RU")
  await ok(service.admin.put("/settlement-accounts/RU", { trade: [...trade, "73"], loans: ["66"], excluded }))
  await anna.refused(412)
  expect(await cellsOf(anna.dialog, "58.03")).toEqual([loans.join(", "), "66"])
  await submit(anna.page)
  expect(await read("/settlement-accounts/RU")).toMatchObject({ trade: [...trade, "73", "71"], loans: ["66"] })

  await anna.page.goto(`${address}/documents`)
  await press(anna.page, "More")
  await anna.page.getByRole("menuitem", { name: /perimeter/u }).click()
  await ok(service.admin.delete(route))
  // The tab's readings of the figures are refused too.
  for (let reading = 0; reading < 6; reading++) anna.expectRefusal(404)
  await anna.refused(404)
  await anna.page.locator("main").getByRole("alert").first().waitFor()
  expect(await anna.dialog.count()).toBe(1)
})

test("deleting a version counts its adjustments, and stops at one that it has not counted", async () => {
  const { entityIds, route, address } = await prepareVersion(service, [COMPANY])
  const anna = await userAt(`${address}/documents`, entityIds)
  await press(anna.page, "More")
  await anna.page.getByRole("menuitem", { name: "Delete the version" }).click()
  const lines = [{ account_code: "51", debit: "1.00", credit: "1.00" }]
  await ok(service.admin.post(`${route}/adjustments`, { description: "Unseen", lines }))
  await ok(service.admin.delete(`${route}/lock`))

  await anna.refused(412)
  await anna.dialog.getByText("Nothing was deleted").waitFor()
  expect(await changeIn(anna.page, "Adjustments")).toEqual(["0", "1"])
  expect(await anna.dialog.locator("dl").innerText()).toMatch(/^Adjustments\s+1\s+Waivers\s+0$/u)
  await submit(anna.page)
  expect((await service.admin.get(route)).status).toBe(404)
})

test("a document that a colleague deletes leaves its open page, and is shown to administrators with no entity", async () => {
  const entity = await addEntity(service.admin, { name: "ООО Вереск" })
  const file = await recognized(service.admin, smallTrialBalance(1), { legal_entity_id: entity.id })
  const anna = await userAt(`/documents/${file.document_ids[0]}`, [entity.id])
  await press(anna.page, "Edit the header")
  await anna.page.waitForLoadState("networkidle")
  await ok(service.admin.delete(`/files/${file.id}`))
  // The page's other readings are refused too.
  for (let reading = 0; reading < 6; reading++) anna.expectRefusal(404)
  await anna.refused(404)
  await anna.page.locator("main").getByText("ООО Вереск").waitFor({ state: "detached" })
  expect([await anna.page.locator("main table").count(), await anna.dialog.count()]).toEqual([0, 1])

  await ok(service.admin.delete(`/legal-entities/${entity.id}`))
  const admin = await userAt(`/files/${file.id}`, [], "admin")
  await admin.page.getByText("A deleted entity").waitFor()
})

test("what was entered with the admin token has a Russian author on Russian screens", async () => {
  const { entityIds, route, address } = await prepareVersion(service, [COMPANY])
  const lines = [{ account_code: "51", debit: "1.00", credit: "1.00" }]
  await ok(service.admin.post(`${route}/adjustments`, { description: "Взнос", lines }))
  const { page, signInAs } = await open(service, { locale: "ru-RU" })
  await signInAs("accountant", entityIds)
  await page.goto(`${address}/adjustments`)
  await page.getByRole("article").getByText("Автоматизация").waitFor()
  expect(await page.getByRole("main").innerText()).not.toContain("Automation")
})

test("a form outlives its session, and is saved after signing in in another tab", async () => {
  const { page, signInAs, expectRefusal } = await open(service)
  const { id, email } = await signInAs("admin")
  await page.goto("/legal-entities")
  await page.getByRole("button", { name: /^Add/u }).first().click()
  const dialog = page.getByRole("dialog")
  await dialog.getByLabel("Name *", { exact: true }).fill("ООО Полынь")
  await page.waitForLoadState("networkidle")
  await service.sql("DELETE FROM credentials WHERE user_id = $1", id)
  // The save is refused, and so are the readings before and after it.
  for (let request = 0; request < 4; request++) expectRefusal(401)
  await dialog.locator("[type=submit]").click()

  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(dialog, "Sign in in a new tab")])
  await tab.getByLabel("Email").fill(email)
  await tab.locator("[type=password]").fill(PASSWORD)
  await press(tab, "Sign in")
  await tab.getByRole("navigation").first().waitFor()
  await submit(page)
  await row(page, "ООО Полынь").waitFor()
  expect(new URL(page.url()).pathname).toBe("/legal-entities")
})
