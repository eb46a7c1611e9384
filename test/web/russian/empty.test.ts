import { expect, test } from "vitest"
import { issueSetupToken } from "../../../src/services/access/first-run.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { Q3 } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { PASSWORD } from "../browser.ts"
import { TOUR_TIMEOUT, useTour } from "./tour.ts"

const service = useService()
const startTour = useTour()

test("a new service speaks Russian on every screen", { timeout: TOUR_TIMEOUT }, async () => {
  const { admin } = service
  const tour = await startTour(service, "empty")
  const { page, visit, explore } = tour

  await visit("/setup", "ссылк")
  await visit("/invite", "Ссылка неполная")
  await explore("/sign-in", "Войти")
  await visit("/help", "Svod")
  const manual = await page.locator("nav a:not([href*='#'])").evaluateAll((links) => links.map((link) => link.pathname))
  expect(manual.length).toBeGreaterThan(5)
  for (const address of manual) await visit(address, /[а-я ,.]{60}/u)
  await explore(`/setup#token=${await service.run(issueSetupToken)}`, "Создать администратора")
  await page.locator("[autocomplete=name]").fill("Директор")
  await page.locator("[autocomplete=username]").fill("director@example.com")
  await page.locator("[autocomplete=new-password]").fill(PASSWORD)
  await page.locator("[type=submit]").click()
  await page.getByTitle("Выйти").waitFor()

  await explore("/", "Первые шаги")
  await explore("/consolidations", "юрлиц")
  await explore("/files", "Юрлиц пока нет")
  await explore("/wildberries", "Юрлиц пока нет")
  await explore("/legal-entities", "Юрлиц пока нет")
  await explore("/users", "director@example.com")
  await explore("/tokens", "Токенов нет")
  await visit("/audit?action=FILE_UPLOAD", "Изменений не найдено")
  await visit("/backups", "внешней базой данных")
  await explore("/password", "Новый пароль")
  await visit("/no/such/page", "Такой страницы нет")

  const entity = await addEntity(admin)
  const user = await ok(admin.post("/users", { name: "Стажёр", email: "trainee@example.com", role: "viewer" }))
  await tour.reload()
  await visit(`/users/${user.id}/tokens`, "Токенов нет")
  await explore("/consolidations", "Консолидаций пока нет")
  await explore("/files", "Файлов пока нет")
  await explore("/wildberries", "ещё не подключён")

  const { id } = await ok(admin.post("/consolidations", { name: "Группа «Лес»", ...Q3 }))
  await explore(`/consolidations/${id}`, "Версий пока нет")
  await ok(admin.post(`/consolidations/${id}/versions`, { legal_entity_ids: [entity.id] }))
  await ok(admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Лавка" }))
  await tour.reload()
  const version = `/consolidations/${id}/versions/1`
  await visit(version, "Не загружен")
  await explore(`${version}/readiness`, "Не загружен")
  await visit(`${version}/statements`, "Отчётности пока нет")
  await visit(`${version}/statements/accounts`, "Ваши правила", "Пока нет")
  await visit(`${version}/statements/comparison`, "для сравнения не выбрана")
  await visit(`${version}/group-entries`, "Проводок группы нет")
  await visit(`${version}/files`, "Файлов пока нет")
  await visit(`${version}/documents`, "В версии нет документов")
  await visit(`${version}/trial-balance`, "Данных пока нет")
  await visit(`${version}/intercompany`, "долгов не найдено")
  await visit(`${version}/adjustments`, "корректировок нет")
  await visit(`${version}/wildberries`, "Не хватает данных")

  await explore("/wildberries", "нет отчётов")
  await visit("/wildberries/articles", "нет отчётов")
  tour.expectRefusal(404)
  await visit("/wildberries/articles/501", /артикул/iu)
  await visit("/wildberries/week", "не загружена")
  await visit("/wildberries/reports", "Отчётов пока нет")
  await visit("/wildberries/imports", "Импорта ещё не было")
  await visit("/wildberries/costs", "Себестоимость ещё не задана")
  await visit("/wildberries/expenses", "Расходов пока нет")
  await explore("/wildberries/tax", "Ставки ещё не заданы")
  await explore("/wildberries/accounts", "Лавка")

  await page.context().clearCookies()
  await tour.reload("/sign-in")
  await explore(user.invite_url.replace(service.url, ""), "trainee@example.com")
  await page.locator("[autocomplete=new-password]").fill(PASSWORD)
  await page.locator("[type=submit]").click()
  await page.getByTitle("Выйти").waitFor()
  for (const address of ["/", "/consolidations", "/files", "/wildberries"]) await visit(address, "администратор")

  expect.soft(tour.faults()).toEqual([])
  // A file and a document are never empty.
  expect(tour.unvisited()).toEqual(["/files/:id", "/documents/:id"])
})

test("the tour notices English wherever it stands, a state that is not there, and a screen left out", async () => {
  const tour = await startTour(service, "planted")
  await tour.visit("/sign-in", "Войти")
  expect(tour.faults()).toEqual([])
  await tour.page.evaluate(() => {
    document.title = "tab"
    document.body.insertAdjacentHTML(
      "beforeend",
      `<p>plain</p> <p hidden>hidden</p> <details><summary>Ещё</summary>folded</details>
       <input placeholder="placeholder" value="value"> <img alt="alt" title="title"> <i aria-label="aria"></i>
       <select><option>option</option></select> <svg><text>chart</text></svg> <p>NOT_FOUND</p> <p>{{имя}}</p>
       <input type="date"> <form><input required></form>`
    )
  })
  await tour.look("planted", "Войти", "Отчётность")
  expect(tour.faults().at(-1)).toMatch(/^planted lacks Отчётность/u)
  expect(
    tour
      .faults()
      .slice(0, -1)
      .map((fault) => fault.split(" ")[1])
  ).toEqual(
    "tab plain hidden folded placeholder value alt title aria option chart NOT_FOUND {{имя}} mm Please".split(" ")
  )
  expect(tour.unvisited()).toContain("/consolidations/:id/versions/:number/readiness")
  expect(tour.unvisited()).not.toContain("/sign-in")
})
