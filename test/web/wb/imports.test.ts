import { randomBytes } from "node:crypto"
import { Effect } from "effect"
import { expect, test } from "vitest"
import { portalFile, portalFileName, zipOf } from "../../../src/demo/wb/portal/file.ts"
import { listFor } from "../../../src/demo/wb/seller.ts"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { listOf, workbook } from "../../harness/profit.ts"
import { useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { follow, press, row, submit } from "../steps.ts"
import { lastWeek, weekBefore, weekOfLines } from "./shop.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const week = { date_from: lastWeek.from, date_to: lastWeek.to }
const lines = weekOfLines(lastWeek.from)

test("an import says why it waits or failed, and can be cancelled and retried", async () => {
  const seller = await connect({ lines })
  seller.failNext("detailed", { kind: "status", status: 401 }, { kind: "throttle", retrySeconds: 3600 })
  await seller.run(week)
  const { page, signInAs } = await open(service)
  await signInAs("accountant", [seller.entityId])

  await page.goto("/wildberries/imports")
  await page.getByText("Wildberries no longer takes the token").waitFor()
  await press(page, "Retry")
  await page.getByText("Wildberries limits how often it may be asked.").waitFor()
  await page.getByRole("link", { name: "1 import in progress" }).waitFor()
  await expectAccessible(page)
  await press(page, "Cancel")
  await row(page, "Cancelled").getByRole("button", { name: "Retry" }).waitFor()
})

test("reports and their detail are one piece of work, and a token says what it leaves unknown", async () => {
  const seller = await connect({ lines })
  const narrow = await connect({ lines }, { categories: ["finance", "statistics", "promotion"] })
  seller.failNext("storageTask", { kind: "throttle", retrySeconds: 3600 })
  seller.failNext("acceptanceTask", { kind: "status", status: 403 })
  const { page, signInAs } = await open(service)
  const dialog = page.getByRole("dialog")
  await signInAs("accountant", [seller.entityId, narrow.entityId])

  await page.goto(`/wildberries/imports?account=${seller.id}`)
  await press(page, "Import")
  await dialog.getByLabel("From").fill(lastWeek.from)
  expect(await dialog.getByLabel("Storage").isChecked()).toBe(true)
  await submit(page)
  const work = row(page, "Sales reports, advertising, storage and acceptance")
  await work.getByText("about 60 min left").waitFor()
  await work.getByText("The token may not read this data.").waitFor()
  await page.getByRole("link", { name: "1 import in progress" }).waitFor()
  await expectAccessible(page)
  await press(work, "Retry")
  await work.getByText("The token may not read this data.").waitFor({ state: "detached" })
  await press(work, "Cancel")
  await work.getByRole("progressbar").waitFor({ state: "detached" })

  await page.goto(`/wildberries/imports?account=${narrow.id}`)
  await press(page, "Import")
  await dialog.getByText("each article's storage and acceptance are unknown").waitFor()
  expect(await dialog.getByLabel("Storage").isChecked()).toBe(false)
  await submit(page)
  await row(page, "Sales reports and advertising").getByText("Without the Analytics category").waitFor()
})

test("figures on the screen follow an import that ends behind it, and a mismatch is named", async () => {
  const [totals] = listFor(lines)
  const seller = await connect({ lines, reports: [{ ...totals, paidStorageSum: "50.01" }] })
  const held = Promise.withResolvers<void>()
  seller.failNext("detailed", { kind: "stall", afterRows: 1, until: held.promise })
  await seller.start(week)
  const { page, signInAs } = await open(service)
  await signInAs("viewer", [seller.entityId])

  await page.goto(`/wildberries?from=${lastWeek.from}&to=${lastWeek.to}`)
  await page.getByText("No reports cover these dates").waitFor()
  await page.getByText("1 import in progress").waitFor()
  held.resolve()
  await page.getByRole("alert").getByText("differs from Wildberries' totals").waitFor()
  await follow(page, "Reports")
  await page.getByText("Storage: 50.00 in the lines, 50.01 at Wildberries, a difference of −0.01").waitFor()
})

test("a portal file is asked for its week, and a second one for what it is", async () => {
  const entity = await addEntity(service.admin)
  await ok(service.admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Без токена" }))
  const { page, signInAs, expectRefusal } = await open(service)
  const dialog = page.getByRole("dialog")
  await signInAs("accountant", [entity.id])
  const choose = async (name: string, bytes: Uint8Array) => {
    await dialog
      .getByLabel(/^File/u)
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) })
    await dialog.getByLabel("A main report").check()
  }
  /** The question comes at once or, for a large file or from a busy service, as a failed import. */
  const sendUntilAsked = async (name: string, bytes: Uint8Array) => {
    await press(page, "Upload a report")
    await choose(name, bytes)
    const [answer] = await Promise.all([page.waitForResponse(/report-files$/u), press(dialog, "Upload")])
    if (answer.status() !== 202) return
    await press(row(page, name), "Upload again")
    await choose(name, bytes)
  }
  const oneSale = await Effect.runPromise(portalFile(lines.slice(0, 1)))
  const large = await Effect.runPromise(
    Effect.flatMap(portalFile(lines), (report) => zipOf({ "report.xlsx": report, "scan.pdf": randomBytes(2_200_000) }))
  )

  await page.goto("/wildberries")
  expectRefusal(422)
  await sendUntilAsked("sale.xlsx", oneSale)
  await dialog.getByLabel("Any day of the report's week").fill(lastWeek.to)
  await expectAccessible(page)
  await submit(page)
  await row(page, "Done").waitFor()

  await sendUntilAsked("week.zip", large)
  await dialog.getByLabel("second report").check()
  await expectAccessible(page)
  await submit(page)
  await row(page, "week.zip").getByText("Done").waitFor()
  await follow(page, "Reports")
  await press(row(page, "1,000.00"), "Delete")
  await submit(page)
  await follow(page, "Profit")
  await page.getByText("Some weeks are known only from files").waitFor()
  await page.getByRole("group", { name: "Sales", exact: true }).getByText("2,500.00").waitFor()
  expect(await page.getByRole("button", { name: /^Import/u }).count()).toBe(0)
})

test("a first report that arrives while the user moves to another tab does not bring them back", async () => {
  const seller = await connect({ lines })
  const { page, signInAs } = await open(service)
  await signInAs("accountant", [seller.entityId])
  await Promise.all([page.waitForResponse(/\/reports$/u), page.goto("/wildberries")])
  await expectAccessible(page)
  await seller.run(week)

  const tabsCode = Promise.withResolvers<void>()
  await page.route(/imports-tab/u, (route) => tabsCode.promise.then(() => route.continue()))
  await page.route(/\/summary/u, () => undefined)
  await follow(page, "Imports")
  // Coming back to the window reads everything again, and the list of reports answers before the summary.
  const [reports] = await Promise.all([
    page.waitForResponse(/\/reports$/u),
    page.evaluate(() => dispatchEvent(new Event("visibilitychange")))
  ])
  await reports.finished()
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestIdleCallback(painted))))
  expect(page.url()).not.toContain("from=")
  tabsCode.resolve()
  await page.waitForURL(/\/imports/u)
})

test("a file's account is never assumed, and each doubt about a week can be settled on the screen", async () => {
  const entity = await addEntity(service.admin)
  const add = (name: string) => ok(service.admin.post("/wb/accounts", { legal_entity_id: entity.id, name }))
  const [shop] = [await add("Первый"), await add("Второй")]
  const { page, signInAs, expectRefusal } = await open(service)
  const dialog = page.getByRole("dialog")
  await signInAs("accountant", [entity.id])
  const own = weekOfLines(lastWeek.from).map((line) => ({
    ...line,
    reportId: 7000001,
    srid: `own-${String(line.rrdId)}`
  }))
  const [first, rest] = [own.slice(0, 1), own.slice(1)]
  const send = async (account: string, bytes: Uint8Array, what = "A main report") => {
    await press(page, "Upload a report")
    expect(await dialog.getByLabel("Account").inputValue()).toBe("")
    await dialog.getByLabel("Account").selectOption({ label: account })
    const file = { name: portalFileName("7000001"), mimeType: "application/octet-stream", buffer: Buffer.from(bytes) }
    await dialog.getByLabel(/^File/u).setInputFiles(file)
    await dialog.getByLabel(what).check()
    await press(dialog, "Upload")
  }
  const renamed = await workbook(rest, { deliveryService: "Перевозка заказов" })

  await page.goto("/wildberries/imports")
  await send("Первый", renamed)
  await row(page, "Done, with gaps").getByText("a file has amounts in an unread column").waitFor()
  expectRefusal(409)
  await send("Второй", renamed)
  await dialog.getByText("The account «Первый» already has this report").waitFor()
  await press(dialog, "Cancel")
  expectRefusal(409)
  await send("Первый", await workbook(first))
  await dialog.getByLabel("Another part of that report").check()
  await submit(page)
  await row(page, "another part added").waitFor()

  await follow(page, "Reports")
  await press(row(page, "Unknown column «Перевозка заказов»: 100.00"), "Say what it is")
  await dialog.getByLabel("Logistics").check()
  await expectAccessible(page)
  await submit(page)
  await row(page, "1,850.00").getByText("Not compared").waitFor()
  await send("Первый", await listOf(own), "The list of reports")
  await row(page, "the list of reports was read").waitFor()

  await page.goto(`/wildberries?account=${shop.id}&from=${weekBefore.from}&to=${lastWeek.to}`)
  await press(page.getByRole("alert"), "Nothing was sold")
  await dialog.getByRole("checkbox").check()
  await expectAccessible(page)
  await submit(page)
  await page.getByRole("alert").waitFor({ state: "detached" })
  await follow(page, "Reports")
  await row(page, "Matches").waitFor()
  await press(page, "Take back")
  await submit(page)
  await page.getByText("Weeks without sales").waitFor({ state: "detached" })
})

test("a token about to expire is announced on every tab until it is replaced", async () => {
  const seller = await connect({}, { type: "base", expiresAt: new Date(Date.now() + 86_400_000) })
  const { page, signInAs } = await open(service)
  await signInAs("admin")

  await page.goto(`/wildberries/tax?account=${seller.id}`)
  await page.getByText("The token of “Магазин” expires on").waitFor()
  await press(page.getByRole("status").filter({ hasText: "expires on" }), "Replace the token")
  await page.getByLabel("API token").fill(inventToken({ sellerId: seller.sellerId }))
  await submit(page)
  await page.getByText("The token of “Магазин” expires on").waitFor({ state: "detached" })
  expect(await ok(service.admin.get(`/wb/accounts/${seller.id}`))).toMatchObject({ token_type: "personal" })
})
