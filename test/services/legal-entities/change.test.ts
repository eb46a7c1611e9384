import { Struct } from "effect"
import { expect, test } from "vitest"
import { addEntity, ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"

const service = useService({ streams: [] })

const eventsOf = async (id: string) => (await ok(service.admin.get(`/audit-events?object_id=${id}`))).items

test.each([
  [{}, "RU", "RUB"],
  [{ chart: "BY" }, "BY", "BYN"],
  [{ chart: "KZ" }, "KZ", "KZT"],
  [{ chart: "KZ", currency: "USD" }, "KZ", "USD"]
])("%j gives the chart %s in %s", async (details, chart, currency) => {
  const reply = await service.admin.post("/legal-entities", { name: "Ромашка", ...details })
  expect(reply.status).toBe(201)
  expect(reply.body).toMatchObject({ name: "Ромашка", tax_id: null, aliases: [], chart, currency })
})

test("a change is audited with only the fields that changed, and an equal one not at all", async () => {
  const entity = await addEntity(service.admin)
  const aliases = ['"Ромашка", ООО', "{a,b}\\"]
  await ok(service.admin.patch(`/legal-entities/${entity.id}`, { name: entity.name, aliases }))
  await ok(service.admin.patch(`/legal-entities/${entity.id}`, { aliases }))

  expect(await ok(service.admin.get(`/legal-entities/${entity.id}`))).toEqual({
    ...entity,
    aliases,
    revision: expect.any(String)
  })
  const [updated, created, ...rest] = await eventsOf(entity.id)
  expect([updated.before_value, updated.after_value]).toEqual([{ aliases: [] }, { aliases }])
  expect(created).toMatchObject({
    action: "LEGAL_ENTITY_CREATE",
    before_value: null,
    after_value: Struct.omit(entity, ["revision"])
  })
  expect(rest).toEqual([])
})

test("only an administrator changes entities; a hidden one is simply not there", async () => {
  const [own, foreign] = [await addEntity(service.admin), await addEntity(service.admin)]
  const accountant = await service.addUser("accountant", [own.id])
  expect((await accountant.post("/legal-entities", { name: "New" })).status).toBe(403)
  expect((await accountant.patch(`/legal-entities/${own.id}`, { name: "New" })).status).toBe(403)
  expect((await accountant.patch(`/legal-entities/${foreign.id}`, { name: "New" })).status).toBe(404)
  expect((await ok(accountant.get("/legal-entities"))).items).toEqual([own])
})

test("an entity without data can be removed, and its history stays", async () => {
  const entity = await addEntity(service.admin)
  expect((await service.admin.delete(`/legal-entities/${entity.id}`)).status).toBe(204)
  expect((await service.admin.get(`/legal-entities/${entity.id}`)).status).toBe(404)
  expect((await eventsOf(entity.id))[0]).toMatchObject({
    action: "LEGAL_ENTITY_DELETE",
    before_value: Struct.omit(entity, ["revision"])
  })
})

test("an entity with data cannot be removed", async () => {
  const entity = await addEntity(service.admin)
  await ok(service.admin.upload("/files", "osv.txt", "text", { legal_entity_id: entity.id }))
  expect((await service.admin.delete(`/legal-entities/${entity.id}`)).body.code).toBe("LEGAL_ENTITY_IN_USE")
})
