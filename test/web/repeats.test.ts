import type { Page } from "playwright-core"
import { expect, test } from "vitest"
import { addEntity, ok } from "../harness/client.ts"
import { smallTrialBalance } from "../harness/files.ts"
import { useWildberries } from "../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "./browser.ts"
import { prepareVersion } from "./prepared.ts"
import { press, row, submit } from "./steps.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const signedIn = async (role: string, entityIds: Array<string> = [], locale = "en-GB") => {
  const browser = await open(service, { locale })
  await browser.signInAs(role, entityIds)
  const dialog = browser.page.getByRole("dialog")
  const send = () => dialog.locator("[type=submit]").click()

  /** Sends the open form. The service does what it asks, and a proxy on the way back gives up. */
  const sendAndLoseAnswer = async (path: RegExp) => {
    await browser.page.route(path, async (route) => {
      if (route.request().method() === "GET") return route.fallback()
      await route.fetch()
      browser.expectRefusal(504)
      await route.fulfill({ status: 504, contentType: "text/html", body: "<h1>Gateway timeout</h1>" })
    })
    await send()
    await dialog.getByText("Svod is unavailable for the moment").waitFor()
    await browser.page.unrouteAll({ behavior: "wait" })
  }
  return { ...browser, dialog, send, sendAndLoseAnswer }
}

const listed = async (path: string, field = "name") =>
  (await ok(service.admin.get(path))).items.map((item) => item[field])

const countNamed = async (path: string, name: string) => (await listed(path)).filter((each) => each === name).length

const typeAdjustment = async (page: Page, description: string) => {
  await press(page, "New adjustment")
  await page.getByLabel("Description").fill(description)
  await page.getByLabel("Account, line 1").fill("51")
  await page.getByLabel("Debit, line 1").fill("10")
  await page.getByLabel("Account, line 2").fill("80")
  await page.getByLabel("Credit, line 2").fill("10")
}

test("one accountant loses an answer and tries again, a colleague presses twice, and each adds one adjustment", async () => {
  const { address, entityIds, route } = await prepareVersion(service, ["ООО Клён"])
  const [first, second] = [await signedIn("accountant", entityIds), await signedIn("accountant", entityIds)]
  const descriptions = () => listed(`${route}/adjustments`, "description")

  await first.page.goto(`${address}/adjustments`)
  await typeAdjustment(first.page, "Lost")
  await first.sendAndLoseAnswer(/adjustments$/u)
  expect(await descriptions()).toEqual(["Lost"])
  await submit(first.page)
  await ok(service.admin.delete(`${route}/lock`))

  await second.page.goto(`${address}/adjustments`)
  await typeAdjustment(second.page, "Clicked twice")
  await second.dialog.locator("[type=submit]").dblclick()
  await second.page.getByText("Clicked twice").waitFor()
  await typeAdjustment(second.page, "Sent twice")
  await second.dialog.locator("form").evaluate((form) => [form.requestSubmit(), form.requestSubmit()])
  await second.page.getByText("Sent twice").waitFor()
  expect(await descriptions()).toEqual(["Lost", "Clicked twice", "Sent twice"])
})

test("an edit whose answer was lost counts as saved at the next try, however its amounts were typed", async () => {
  const { address, entityIds, route } = await prepareVersion(service, ["ООО Клён"])
  const { page, sendAndLoseAnswer, expectRefusal } = await signedIn("accountant", entityIds)
  await page.goto(`${address}/adjustments`)
  await typeAdjustment(page, "Capital")
  await submit(page)

  await press(page, "Edit")
  await page.getByLabel("Debit, line 1").fill("50")
  await page.getByLabel("Credit, line 2").fill("50")
  await press(page, "Add a line")
  await page.getByLabel("Account, line 3").fill("76-ab")
  await page.getByLabel("Debit, line 3").fill("5")
  await page.getByLabel("Credit, line 3").fill("5,0")
  await sendAndLoseAnswer(/adjustments\/./u)
  expectRefusal(412)
  await submit(page)
  expect(await listed(`${route}/adjustments`, "lines")).toEqual([
    [
      { account_code: "51", debit: "50.00", credit: "0.00" },
      { account_code: "80", debit: "0.00", credit: "50.00" },
      { account_code: "76.АВ", debit: "5.00", credit: "5.00" }
    ]
  ])
})

test("a form that was changed after a lost answer is told that its first try was saved", async () => {
  const { address, entityIds, route } = await prepareVersion(service, ["ООО Ясень"])
  const { page, dialog, send, sendAndLoseAnswer, expectRefusal } = await signedIn("accountant", entityIds)
  await page.goto(`${address}/adjustments`)
  await typeAdjustment(page, "First words")
  await sendAndLoseAnswer(/adjustments$/u)
  await page.getByLabel("Description").fill("Better words")
  expectRefusal(422)
  await send()
  await dialog.getByText("Your earlier try was saved after all").waitFor()
  expect(await listed(`${route}/adjustments`, "description")).toEqual(["First words"])
})

test("a consolidation whose second request loses its answer is made once, with one version", async () => {
  const { page, sendAndLoseAnswer } = await signedIn("accountant", [(await addEntity(service.admin)).id])
  await page.goto("/consolidations")
  await press(page, "New consolidation")
  await page.getByRole("dialog").getByLabel("Name").fill("Made once")
  await sendAndLoseAnswer(/versions$/u)
  await submit(page)
  await page.waitForURL(/versions\/1$/u)
  expect(await countNamed("/consolidations", "Made once")).toBe(1)
})

test("an upload carries a key too", async () => {
  const { address, entityIds } = await prepareVersion(service, ["ООО Тополь"])
  const { page } = await signedIn("accountant", entityIds)
  await page.goto(`${address}/files`)
  const sent = page.waitForRequest((request) => request.method() === "POST" && request.url().endsWith("/files"))
  const file = { name: "books.xlsx", mimeType: "application/octet-stream", buffer: Buffer.from(smallTrialBalance(1)) }
  await page.locator("input[type=file]").setInputFiles(file)
  await submit(page)
  expect((await sent).headers()["idempotency-key"]).toMatch(/^[\da-f]{32}$/u)
})

test("a second entity with a colleague's name or tax id is asked about, and one's own lost try is not", async () => {
  const [first, second] = [await signedIn("admin"), await signedIn("admin")]
  for (const { page } of [first, second]) {
    await page.goto("/legal-entities")
    await press(page, "Add a legal entity")
  }
  await first.dialog.getByLabel(/^Name/u).fill("ООО «Берёза»")
  await first.dialog.getByLabel("Tax id").fill("7700000016")
  await first.sendAndLoseAnswer(/legal-entities$/u)
  await submit(first.page)
  expect(await countNamed("/legal-entities", "ООО «Берёза»")).toBe(1)

  const { page, dialog, send } = second
  await dialog.getByLabel(/^Name/u).fill("Береза ООО")
  await page.keyboard.press("Enter")
  await dialog.getByText("There is already a legal entity named ООО «Берёза».").waitFor()
  await expectAccessible(page)
  await page.keyboard.press("Enter")
  await dialog.getByLabel(/^Name/u).fill("ООО Осина")
  await dialog.getByLabel("Tax id").fill("7700000016")
  await send()
  await dialog.getByText("ООО «Берёза» already has the tax id 7700000016.").waitFor()
  await dialog.getByLabel("Save it anyway").check()
  await submit(page)
  expect([await countNamed("/legal-entities", "Береза ООО"), await countNamed("/legal-entities", "ООО Осина")]).toEqual(
    [0, 1]
  )
})

test("a second account with the same name is asked about", async () => {
  const { entityId } = await connect()
  const { page, dialog, send } = await signedIn("accountant", [entityId], "ru-RU")
  const names = () => listed(`/wb/accounts?legal_entity_id=${entityId}`)
  await page.goto("/wildberries/accounts")
  await press(page, "Подключить кабинет")
  await dialog.getByLabel("Название").fill("магазин")
  await send()
  await dialog.getByText("уже есть кабинет «Магазин»").waitFor()
  expect(await names()).toEqual(["Магазин"])
  await dialog.getByLabel("Всё равно сохранить").check()
  await submit(page)
  expect(await names()).toEqual(["Магазин", "магазин"])
})

test("a second click or Enter on Cancel does not restart the import, however late it comes", async () => {
  const seller = await connect()
  seller.failNext("detailed", { kind: "throttle", retrySeconds: 3600 })
  const job = await seller.reached(await seller.start(), ["waiting"])
  const { page } = await signedIn("accountant", [seller.entityId])
  const posted: Array<string> = []
  page.on("request", (request) => request.method() === "POST" && posted.push(request.url().split("/").at(-1)!))

  await page.goto("/wildberries/imports")
  const cancel = (await page.getByRole("button", { name: "Cancel" }).boundingBox())!
  const clickThere = () => page.mouse.click(cancel.x + cancel.width / 2, cancel.y + cancel.height / 2)
  await clickThere()
  await row(page, "Cancelled").getByRole("button", { name: "Retry" }).waitFor()
  await expectAccessible(page)
  await page.keyboard.press("Enter")
  await clickThere()
  await expectAccessible(page)
  expect([posted, (await seller.read(job)).status]).toEqual([["cancel"], "cancelled"])
})
