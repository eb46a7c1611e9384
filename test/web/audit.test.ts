import type { Page } from "playwright-core"
import { beforeAll, expect, test } from "vitest"
import { addDays } from "../../src/domain/calendar.ts"
import { ok } from "../harness/client.ts"
import { EVERY_CHANGE_PASSWORD, makeEveryChange, NAMES } from "../harness/every-change.ts"
import { useService } from "../harness/service.ts"
import { expectAccessible, PASSWORD, useBrowser } from "./browser.ts"
import { follow, row } from "./steps.ts"

const service = useService()
const open = useBrowser()

beforeAll(() => makeEveryChange(service))

const openLogAs = async (email: string, options: object) => {
  const { page } = await open(service, options)
  const data = { email, password: EVERY_CHANGE_PASSWORD }
  await page.request.post("/auth/sign-in", { data, failOnStatusCode: true })
  await page.goto("/audit")
  await page.locator("tbody tr").first().waitFor()
  return page
}

/** Every row with its details, but for the address and the browser that it came from. */
const textOfLog = (page: Page) =>
  page.locator("tbody").evaluate((table) => {
    const copy = table.cloneNode(true) as HTMLElement
    for (const origin of copy.querySelectorAll("dd:last-child")) origin.remove()
    return [...copy.querySelectorAll("tr")].map((tr) => tr.innerHTML.replaceAll(/<[^>]+>/gu, " ")).join("\n")
  })

const LATIN_IN_RUSSIAN = /Wildberries|\bAPI\b|\bWB\b|Excel|Svod|xlsx|\w+@example\.com|&nbsp;/gu

test("an administrator and an accountant read the Russian log without a UUID or an English code", async () => {
  const admin = await openLogAs("admin@example.com", { locale: "ru-RU" })
  const accountant = await openLogAs("books@example.com", { locale: "ru-RU" })
  const { items } = await ok(service.admin.get("/audit-events?limit=1000"))
  await admin.reload()
  await admin.getByRole("button", { name: "Показать ещё" }).click()
  await expect.poll(() => admin.locator("tbody tr").count()).toBe(items.length)

  const logs = [await textOfLog(admin), await textOfLog(accountant)]
  for (const log of logs) {
    expect(log).toContain(NAMES.file)
    expect(log.replaceAll(LATIN_IN_RUSSIAN, "").match(/.{0,40}[a-z].{0,40}/giu)).toBeNull()
  }
  expect(logs[0]).toContain("Наблюдатель → Бухгалтер")
  expect(logs.map((log) => [log.includes("Степь"), log.includes("Неверный пароль")])).toEqual([
    [true, true],
    [false, false]
  ])
  await expectAccessible(accountant)

  const added = row(accountant, "Добавление корректировки").last()
  expect(await added.getByRole("link").allInnerTexts()).toEqual(["Выручка", "Версия 1", NAMES.consolidation])
  await follow(added, "Версия 1")
  await accountant.waitForURL(/\/consolidations\/.+\/versions\/1$/u)

  await follow(row(admin, "Добавление юрлица"), NAMES.entity)
  await admin.waitForURL("/legal-entities")
  await row(admin, NAMES.renamedEntity).waitFor()

  const [entity] = (await ok(service.admin.get("/legal-entities"))).items
  const account = await ok(service.admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Ларёк" }))
  await admin.goto("/audit?action=TAX_SETTING_SET")
  await admin.locator(`tbody a[href="/wildberries/tax?account=${account.id}"]`).waitFor()
})

test("the date filter takes the day that the rows show", async () => {
  const [{ at, object_id }] = (await ok(service.admin.get("/audit-events?action=CONSOLIDATION_DELETE"))).items
  const utcDay = at.slice(0, 10)
  // Whatever the hour, one of these two zones is on another day than UTC.
  const [timezoneId, day] =
    Number(at.slice(11, 13)) < 11
      ? ["Pacific/Pago_Pago", addDays(utcDay, -1)]
      : ["Pacific/Kiritimati", addDays(utcDay, 1)]
  const page = await openLogAs("admin@example.com", { timezoneId })

  await page.goto(`/audit?object=${object_id}&action=CONSOLIDATION_DELETE&from=${day}&to=${day}`)
  const shown = await row(page, "Deleted a consolidation").locator("td").first().innerText()
  expect(parseInt(shown)).toBe(Number(day.slice(8)))
  await page.goto(`/audit?object=${object_id}&action=CONSOLIDATION_DELETE&from=${utcDay}&to=${utcDay}`)
  await page.getByText("No changes found").waitFor()
})

test("an invitation shows the email to sign in with, and no form once it is used", async () => {
  const email = "newcomer@example.com"
  const { invite_url } = await ok(service.admin.post("/users", { name: "Новичок", email, role: "viewer" }))
  const { page, expectRefusal } = await open(service)
  await page.goto(invite_url)
  await page.getByText(`You will sign in as ${email}.`).waitFor()
  await page.getByLabel("Password").fill(PASSWORD)
  await page.keyboard.press("Enter")
  await page.waitForURL("/")

  expectRefusal(410)
  await page.goto(invite_url)
  await page.getByRole("heading", { name: "This link no longer works" }).waitFor()
  expect(await page.getByLabel("Password").count()).toBe(0)
  await expectAccessible(page)
  await follow(page, "Go to sign-in")
  await page.waitForURL("/sign-in")
})
