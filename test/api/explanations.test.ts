import { expect, test } from "vitest"
import { inventToken } from "../../src/demo/wb/token.ts"
import { wordingFor } from "../../src/domain/language/wording.ts"
import { addEntity, apiClient, ok, type Reply } from "../harness/client.ts"
import { useService } from "../harness/service.ts"

const service = useService({ streams: [] })
const { say } = wordingFor("ru")

/** The code that a program goes by, and the sentence that a Russian user reads. */
const told = async (request: Promise<Reply>) => {
  const { code, explanation } = (await request).body
  return `${code}: ${say(explanation).replaceAll(/\s/gu, " ")}`
}

const startVersion = async (legal_entity_ids: Array<string>) => {
  const period = { period_year: 2026, period_quarter: "Q1", is_cumulative: false }
  const { id } = await ok(service.admin.post("/consolidations", { name: "Группа", ...period }))
  const version = await ok(service.admin.post(`/consolidations/${id}/versions`, { legal_entity_ids }))
  return { consolidation: `/consolidations/${id}`, version: `/consolidations/versions/${version.id}` }
}

test("a refusal for lack of rights says which right is lacking", async () => {
  const [own, other] = [await addEntity(service.admin), await addEntity(service.admin)]
  const [viewer, accountant] = [
    await service.addUser("viewer", [own.id]),
    await service.addUser("accountant", [own.id])
  ]
  const { consolidation } = await startVersion([own.id, other.id])
  const rename = { name: "Другая" }

  expect(await told(viewer.patch(consolidation, rename))).toMatch(/^FORBIDDEN: .*только просматривать/u)
  expect(await told(accountant.get("/users"))).toMatch(/^FORBIDDEN: .*только администратор/u)
  expect(await told(accountant.patch(consolidation, rename))).toMatch(/^FORBIDDEN: .*доступны все её юрлица/u)
})

test("what is not found is named, alike whether it is hidden or does not exist", async () => {
  const hidden = await addEntity(service.admin)
  const viewer = await service.addUser("viewer")
  const sentence = await told(viewer.get(`/legal-entities/${hidden.id}`))

  expect(sentence).toMatch(/^NOT_FOUND: Не удалось найти юрлицо.*нет к ней доступа/u)
  expect(await told(viewer.get(`/legal-entities/${crypto.randomUUID()}`))).toBe(sentence)
  expect(await told(service.admin.delete(`/users/${viewer.id}/tokens/${crypto.randomUUID()}`))).toMatch(
    /^NOT_FOUND: Не удалось найти токен.*Обновите страницу/u
  )
})

test("a version's refusals name the version, the colleague and the amounts", async () => {
  const entity = await addEntity(service.admin)
  const { consolidation, version } = await startVersion([entity.id])
  const lines = [
    { account_code: "51", debit: "1200.50" },
    { account_code: "80", credit: "1200.00" }
  ]

  expect(await told(service.admin.post(`${version}/adjustments`, { description: "Взнос", lines }))).toMatch(
    /^UNBALANCED_ADJUSTMENT: По дебету выходит 1 200,50, а по кредиту 1 200,00/u
  )
  expect(await told(service.admin.patch(consolidation, { period_quarter: "Q2" }))).toMatch(/период, поэтому менять/u)
  expect(await told(service.admin.delete(consolidation))).toMatch(/^CONSOLIDATION_IN_USE: .*Сначала удалите/u)

  await ok(service.admin.patch(version, { status: "CANCELLED" }))
  expect(await told(service.admin.patch(version, { status: "DRAFT" }))).toMatch(
    /^VERSION_NOT_EDITABLE: Версия 1 отменена/u
  )

  const locked = (await startVersion([entity.id])).version
  const colleague = await service.addUser("accountant", [entity.id])
  await ok(service.admin.patch(`/users/${colleague.id}`, { name: "Бухгалтер филиала" }))
  await ok(colleague.patch(locked, { status: "IN_REVIEW" }))
  expect(await told(service.admin.patch(locked, { status: "DRAFT" }))).toMatch(
    /^VERSION_LOCKED: Эту версию редактирует Бухгалтер филиала, блокировка действует до .+\d:\d\d\./u
  )
})

test.each([
  ["half a token", inventToken().slice(0, 40), /не похоже на токен/u],
  ["a test token", inventToken({ type: "test" }), /тестовый токен/u],
  ["a service token", inventToken({ type: "service" }), /сервисный токен/u],
  ["an expired token", inventToken({ expiresAt: new Date("2024-05-17T10:00Z") }), /истёк \(17 мая 2024/u]
])("%s is refused for its own reason", async (_, token, reason) => {
  const { id } = await addEntity(service.admin)

  expect(await told(service.admin.post("/wb/accounts", { legal_entity_id: id, name: "Магазин", token }))).toMatch(
    reason
  )
})

test("an import that the token does not allow names the category", async () => {
  const { id } = await addEntity(service.admin)
  const token = inventToken({ categories: ["finance"] })
  const account = await ok(service.admin.post("/wb/accounts", { legal_entity_id: id, name: "Магазин", token }))
  const days = { date_from: "2025-09-01", date_to: "2025-09-07" }

  expect(await told(service.admin.post(`/wb/accounts/${account.id}/imports`, { ...days, kind: "adverts" }))).toMatch(
    /^WB_TOKEN_UNFIT: У токена нет категории «Продвижение»/u
  )
})

test("a sign-in from another site is not blamed on the user's role", async () => {
  const stranger = apiClient(`${service.url}/auth`, { "sec-fetch-site": "cross-site" })

  expect(await told(stranger.post("/sign-in", { email: "a@example.com", password: "a long enough password" }))).toMatch(
    /^FORBIDDEN: .*с другого сайта/u
  )
})
