import { expect, test } from "vitest"
import { ok, tokenClient } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, PASSWORD, useBrowser } from "../browser.ts"
import { follow, press, row, submit } from "../steps.ts"

const service = useService({ streams: [] })
const open = useBrowser()

test("an administrator adds an entity, invites and disables a user, and finds it all in the audit log", async () => {
  const { page, signInAs } = await open(service)
  const dialog = page.getByRole("dialog")
  await signInAs("admin")

  await page.goto("/legal-entities")
  await page.getByText("No legal entities yet").waitFor()
  await page.getByRole("button", { name: "Add a legal entity" }).press("Enter")
  await dialog.getByLabel(/^Name/u).fill("ТОО «Степь»")
  await dialog.getByLabel("Chart of accounts").selectOption("Kazakhstan")
  await dialog.getByLabel("Other names").fill("Степь ТОО\n\n  Steppe LLP \n")
  await expectAccessible(page)
  await submit(page)
  const [entity] = (await ok(service.admin.get("/legal-entities"))).items
  expect(entity).toMatchObject({ chart: "KZ", currency: "KZT", tax_id: null, aliases: ["Степь ТОО", "Steppe LLP"] })
  await press(page, "Edit")
  await dialog.getByLabel("Tax id").fill("123456789012")
  await submit(page)

  await follow(page, "Users")
  await press(page, "Invite a user")
  await dialog.getByLabel("Name").fill("Bookkeeper")
  await dialog.getByLabel("Email").fill("bookkeeper@example.com")
  await dialog.getByLabel("ТОО «Степь»").check()
  await expectAccessible(page)
  await press(dialog, "Create the link")
  const link = await dialog.getByRole("textbox", { name: "Invitation link" }).inputValue()
  await page.keyboard.press("Escape")
  await row(page, "Bookkeeper").getByText("Invited").waitFor()
  await expectAccessible(page)

  const invited = await open(service)
  await invited.page.goto(link)
  await invited.page.getByLabel("Password").fill(PASSWORD)
  await invited.page.keyboard.press("Enter")
  await follow(invited.page, "Legal entities")
  await row(invited.page, "123456789012").waitFor()
  await invited.page.close()

  await press(row(page, "Bookkeeper"), "Disable")
  await submit(page)
  await press(row(page, "Disabled"), "Enable")
  await row(page, "Bookkeeper").getByText("Active").waitFor()

  await follow(page, "Audit log")
  await page.getByLabel("What").selectOption("Changed a legal entity")
  await expect.poll(() => page.locator("tbody tr").count()).toBe(1)
  await page.getByText("Details").press("Enter")
  await page.locator("dt:text-is('Tax id') + dd").getByText("— → 123456789012").waitFor()
  await expectAccessible(page)
  await follow(page, "History of this object")
  await row(page, "Added a legal entity").waitFor()
  expect(await page.locator("tbody tr").count()).toBe(2)
})

test("a token is shown once, works, and stops working when it is revoked", async () => {
  const { page, signInAs } = await open(service)
  await signInAs("viewer")

  await page.goto("/tokens")
  await press(page, "Create a token")
  await page.getByLabel("Name").fill("Script")
  await page.keyboard.press("Enter")
  const token = await page.getByRole("textbox", { name: "Token" }).inputValue()
  await expectAccessible(page)
  await page.keyboard.press("Escape")
  const script = tokenClient(service.url, token)
  expect(await ok(script.get("/me"))).toMatchObject({ role: "viewer" })

  await row(page, "Script").waitFor()
  expect(await page.content()).not.toContain(token)
  await press(page, "Revoke")
  await submit(page)
  await page.getByText("No tokens").waitFor()
  expect((await script.get("/me")).status).toBe(401)
})
