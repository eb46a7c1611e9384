import { DateTime, Effect } from "effect"
import { expect, test } from "vitest"
import { demoCalendar } from "../../../src/demo/group/calendar.ts"
import { demoSeller } from "../../../src/demo/group/load-wildberries.ts"
import { loadGroup } from "../../../src/demo/group/load.ts"
import { startSimulator } from "../../../src/demo/wb/simulator.ts"
import { moscowDay } from "../../../src/domain/calendar.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { smallTrialBalance } from "../../harness/files.ts"
import { allReports, openVersion, posted } from "../../harness/group.ts"
import { ADMIN_TOKEN, startService, type Service } from "../../harness/service.ts"
import { TOUR_TIMEOUT, useTour } from "./tour.ts"

const startTour = useTour()

const LINES_PER_WEEK = 120
const AMOUNT = /\d \d{3},\d\d/u

/** What the demo lacks: another currency, and an adjustment and a lock that a script has made. */
const addKazakhGroup = async ({ admin }: Service) => {
  const cedar = await addEntity(admin, { name: "ООО «Кедр»" })
  const juniper = await addEntity(admin, { name: "ТОО «Арча»", chart: "KZ" })
  const version = await openVersion(admin, [cedar, juniper])
  await version.add(cedar, ...allReports(posted([["51", "80", 5000, "opening"]])))
  await version.add(juniper, ...allReports(posted([["1030", "6010", 30_000]])))
  const lines = [
    { account_code: "62.01", debit: "1500.00" },
    { account_code: "90.01", credit: "1500.00" }
  ]
  await ok(admin.put(`${version.path}/rates/KZT`, { units: 100, opening: "18.25", average: "16", closing: "17" }))
  await ok(admin.post(`${version.path}/adjustments`, { description: "Выручка сентября", lines }))
  return version
}

const visitDemo = async (wildberriesUrl: string, load: (service: Service) => Promise<object>) => {
  await using service = await startService({ env: { WB_BASE_URL: wildberriesUrl } })
  const { id: userId, email, password } = await load(service)
  const items = async (path: string) => (await ok(service.admin.get(path))).items
  const [closed, open] = (await items("/consolidations")).toSorted((a, b) => a.date_from.localeCompare(b.date_from))
  const file = (await items("/files")).find(({ name }) => /кв\./u.test(name))
  const kazakh = await addKazakhGroup(service)

  const tour = await startTour(service, "filled")
  const { page, visit, explore, look } = tour
  await page.request.post("/auth/sign-in", { data: { email, password }, failOnStatusCode: true })
  await tour.reload()

  await explore("/", "Требует внимания", "Артикулы без себестоимости", AMOUNT)
  await explore("/consolidations", "Группа «Тихий дом»", "Группа «Лес»")
  await visit(`/consolidations/${closed.id}`, "Утверждена", AMOUNT)
  const version = `/consolidations/${open.id}/versions/1`
  await visit(version, "Черновик", AMOUNT)
  await explore(`${version}/statements`, "Выручка", AMOUNT)
  await explore(`${version}/statements/accounts`, "Стандартные правила", "1110")
  await explore(`${version}/statements/comparison?with=${closed.current_version_id}`, "Выручка", AMOUNT)
  await explore(`${version}/group-entries`, "Принят", AMOUNT)
  await explore(`${version}/readiness`, "Блокирующие замечания")
  await explore(`${version}/files`, ".xlsx")
  await explore(`${version}/documents`, "ОСВ по счёту")
  await explore(`${version}/trial-balance`, "Расчетные счета", AMOUNT)
  await explore(`${version}/intercompany`, AMOUNT)
  await page.locator("a[href*='pair=']").first().click()
  await look("a pair's debts", /Льняная.*Тихий дом.*62/u)
  await explore(`${version}/wildberries`, "Выручка", AMOUNT)
  await visit(`/consolidations/${closed.id}/versions/1/readiness`, "Утверждена")

  const foreign = `/consolidations/${kazakh.consolidationId}/versions/1`
  await visit(`${foreign}/adjustments`, "Выручка сентября", "Автоматизация")
  await ok(service.admin.delete(`${kazakh.path}/lock`))
  await tour.reload()
  await explore(`${foreign}/adjustments`, "Выручка сентября")
  await explore(`${foreign}/statements`, "KZT", AMOUNT)

  await explore("/files", ".xlsx")
  const dropped = { "Новая.xlsx": smallTrialBalance(1), "Письмо.txt": "Добрый день!" }
  await page.locator("[type=file]").setInputFiles(
    Object.entries(dropped).map(([name, bytes]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(bytes)
    }))
  )
  await page.getByRole("dialog").waitFor()
  await look("dropped files", "Новая.xlsx", "Письмо.txt", "Ромашка")
  await explore(`/files/${file.id}`, file.name)
  await explore(`/documents/${file.document_ids[0]}`, "Расчетные счета", AMOUNT)

  await explore("/wildberries", "Итого к оплате", AMOUNT)
  await explore("/wildberries/articles", "Аромадиффузор", AMOUNT)
  await explore("/wildberries/articles/228315904", "Аромадиффузор", AMOUNT)
  await explore("/wildberries/week", "Заказы")
  await explore("/wildberries/reports", "Сходится", AMOUNT)
  await explore("/wildberries/imports", "Готово")
  await explore("/wildberries/costs", "Салфетки", AMOUNT)
  await explore("/wildberries/expenses", "Аренда", AMOUNT)
  await explore("/wildberries/tax", "6 % с доходов")
  await explore("/wildberries/accounts", "Тихий дом")

  await explore("/legal-entities", "ТОО «Арча»")
  await explore("/users", "Главный бухгалтер")
  await explore(`/users/${userId}/tokens`, "Загрузка примера")
  await visit("/tokens", "Загрузка примера")
  await explore("/audit", "Курс на начало: 18,25", "Chrome, ")

  expect.soft(tour.faults()).toEqual([])
  expect
    .soft([...tour.dialogs])
    .toEqual(
      expect.arrayContaining(["Изменить периметр", "2110 Выручка", "Курсы KZT", "Исправить шапку", "Загрузить отчёт"])
    )
  expect.soft(tour.dialogs.size).toBeGreaterThan(50)
  // These hold no data. The list of backups is filled in the tour of failures, which has a database of its own.
  expect(tour.unvisited()).toEqual(["/setup", "/invite", "/sign-in", "/help/*", "/backups", "/password", "/*"])
}

test("the demo speaks Russian on every screen and in every dialog", { timeout: TOUR_TIMEOUT }, () =>
  Effect.gen(function* () {
    const calendar = demoCalendar(moscowDay(yield* DateTime.now))
    const seller = demoSeller(calendar, LINES_PER_WEEK)
    const { url } = yield* startSimulator({ anySeller: seller })
    const load = (service: Service) =>
      Effect.runPromise(loadGroup({ url: service.url, adminToken: ADMIN_TOKEN }, calendar, seller))
    yield* Effect.promise(() => visitDemo(url, load))
  }).pipe(Effect.scoped, Effect.runPromise)
)
