import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { addEntity, ok } from "../../harness/client.ts"
import { insertFailedFiles } from "../../harness/failed-files.ts"
import { recognized, settled, smallTrialBalance } from "../../harness/files.ts"
import { useService } from "../../harness/service.ts"
import { BUYER, SELLER } from "../books.ts"
import { expectAccessible, PASSWORD, useBrowser } from "../browser.ts"
import { prepareVersion } from "../prepared.ts"
import { follow, press, row, submit } from "../steps.ts"

const service = useService({ env: { RECOGNITION_MAX_ATTEMPTS: "1" } })
const open = useBrowser()

const openAs = async (role: string, entityIds: Array<string> = []) => {
  const tab = await open(service)
  return { ...tab, user: await tab.signInAs(role, entityIds) }
}

const choose = (page: Page, name: string, buffer: Uint8Array) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) })

test("an accountant takes back wrong uploads, a viewer no longer finds them, and an administrator does", async () => {
  const { entityIds, address, upload } = await prepareVersion(service, [SELLER])
  const wrong = await upload(0, smallTrialBalance(1, { company: BUYER }), "wrong.xlsx")
  await upload(0, "not a report", "failed.txt")
  const [accountant, viewer] = [await openAs("accountant", entityIds), await openAs("viewer", entityIds)]
  await viewer.page.goto("/files")
  await row(viewer.page, "wrong.xlsx").waitFor()
  expect(await viewer.page.getByRole("button", { name: "Delete" }).count()).toBe(0)

  const { page } = accountant
  await page.goto(`/documents/${wrong.document_ids[0]}`)
  await press(page, "Delete")
  await page.getByText("It is the last document of wrong.xlsx, so that file is deleted too.").waitFor()
  await submit(page)
  await page.getByRole("link", { name: "failed.txt" }).waitFor()
  await page.goto(`${address}/files`)
  await press(row(page, "failed.txt"), "Delete")
  await expectAccessible(page)
  await submit(page)
  await page.getByText("No files yet").waitFor()

  await viewer.page.reload()
  await viewer.page.getByText("No files yet").waitFor()
  viewer.expectRefusal(404)
  await viewer.page.goto(`/documents/${wrong.document_ids[0]}`)
  await viewer.page.getByRole("alert").waitFor()
  expect(await viewer.page.locator("main").innerText()).not.toContain("Василёк")

  const admin = await openAs("admin")
  await admin.page.goto(`${address}/files`)
  await follow(admin.page, "Show deleted files")
  await follow(admin.page, "wrong.xlsx")
  await admin.page.getByText("This file is deleted. Only administrators can see it.").waitFor()
})

test("the notice of an upload does not pass to the next user of the tab", async () => {
  const { entityIds, address, upload } = await prepareVersion(service, [SELLER])
  const bytes = smallTrialBalance(2)
  await upload(0, bytes)
  // Without an administrator, whoever is signed out is sent to set Svod up.
  await openAs("admin")
  const next = await openAs("accountant", [(await addEntity(service.admin, { name: BUYER })).id])
  const { page, user, excuseErrors } = await openAs("accountant", entityIds)
  await page.goto(`${address}/files`)
  await choose(page, "private.xlsx", bytes)
  await submit(page)
  await page.getByText("This file was uploaded before").waitFor()

  // Any request still under way may be the one that finds the session ended, so the page is left before it ends.
  await follow(page, "Files")
  await page.getByRole("heading", { name: "Files", level: 1 }).waitFor()
  await page.getByText("private.xlsx").waitFor()
  excuseErrors(/a status of 401/u)
  await ok(service.admin.delete(`/users/${user.id}`))
  // On coming back to the tab, the page reads again whatever it is not already reading.
  const comeBack = () => page.evaluate(() => dispatchEvent(new Event("visibilitychange")) && location.pathname)
  await expect.poll(comeBack, { interval: 250 }).toBe("/sign-in")
  await page.getByLabel("Email").fill(next.user.email)
  await page.getByLabel("Password").fill(PASSWORD)
  await page.keyboard.press("Enter")
  await page.getByText("No files yet").waitFor()
  expect(await page.getByText("private.xlsx").count()).toBe(0)
})

test("the Files page retries all that can be, and says to upload the others again", async () => {
  const entity = await addEntity(service.admin)
  const [retriable] = await insertFailedFiles(service.sql, 1, entity.id, null)
  const spent = await ok(service.admin.upload("/files", "spent.txt", "not a report", { legal_entity_id: entity.id }))
  await settled(service.admin, spent.id)
  const { page } = await openAs("accountant", [entity.id])
  await page.goto("/files")
  await row(page, "spent.txt").getByText("This file has used all its attempts. Remove the cause").waitFor()
  expect(await row(page, "spent.txt").innerText()).not.toMatch(/retry/iu)

  await press(page, "Retry all failed")
  await page.getByText("1 file is being read again.").waitFor()
  await page.getByRole("dialog").getByRole("link", { name: "spent.txt" }).waitFor()
  expect((await ok(service.admin.get(`/files/${retriable}`))).current_job.attempt).toBe(2)
})

test("a version's Files tab lists a file that was uploaded elsewhere, and offers no entity that is neither its own nor printed", async () => {
  const { entityIds, address } = await prepareVersion(service, [SELLER])
  const outsider = await addEntity(service.admin, { name: BUYER })
  const file = await recognized(service.admin, smallTrialBalance(3), { legal_entity_id: entityIds[0] })
  await ok(service.admin.post(`/documents/${file.document_ids[0]}/confirm`))
  const { page } = await openAs("accountant", [...entityIds, outsider.id])
  await page.goto(`${address}/files`)
  await row(page, file.name).getByText("Confirmed").waitFor()
  await choose(page, "new.xlsx", smallTrialBalance(4))
  await page.getByText("The files go to version 1.").waitFor()
  expect(await page.getByLabel("new.xlsx").locator("option:enabled").allInnerTexts()).toEqual([SELLER])
})

test("a document shows what was put right, warns of a taken place, and leads to its successor", async () => {
  const { entityIds, upload, confirmed } = await prepareVersion(service, [SELLER])
  const first = await confirmed(0, smallTrialBalance(5))
  const second = await upload(0, smallTrialBalance(6, { company: "ООО «Ромашка-Юг»", period: "" }))
  const path = `/documents/${second.document_ids[0]}`
  const { page } = await openAs("accountant", entityIds)
  await page.goto(path)
  await page.getByText("The report prints no period").first().waitFor()
  await page.getByText("Not this entity's name").waitFor()

  const period = { period_year: 2026, period_quarter: "Q1", is_cumulative: false }
  await ok(service.admin.patch(`${path}/osv-header`, period))
  await ok(service.admin.patch(`/legal-entities/${entityIds[0]}`, { aliases: ["ООО «Ромашка-Юг»"] }))
  await page.reload()
  await page.getByText("Settled: the period is set in the header.").waitFor()
  await page.getByText("Settled: now a name of this entity").waitFor()
  expect(await page.getByText("Not this entity's name").count()).toBe(0)
  expect(await ok(service.admin.get(path))).toMatchObject({
    counterparty_check: "MISMATCH",
    issues: [{ code: "PERIOD_MISSING" }]
  })
  await expectAccessible(page)

  await follow(page, "Open the confirmed one")
  await page.waitForURL(`/documents/${first.document_ids[0]}`)
  await ok(service.admin.post(`${path}/confirm`, { replace: true }))
  await page.reload()
  await follow(page, "Open the one that replaced it")
  await page.waitForURL(path)
})
