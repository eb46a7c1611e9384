import { expect, test } from "vitest"
import { AuditAction } from "../../../src/domain/audit/event.ts"
import { addDays } from "../../../src/domain/calendar.ts"
import { addEntity, apiClient, ok } from "../../harness/client.ts"
import { ADMIN_TOKEN, startService, useService, type Service } from "../../harness/service.ts"

const service = useService({ streams: [] })

const eventBehindProxy = async (target: Service) => {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, "x-forwarded-for": "192.0.2.7", "user-agent": "ledger/1" }
  const entity = await addEntity(apiClient(`${target.url}/api/v1`, headers))
  return (await ok(target.admin.get(`/audit-events?object_id=${entity.id}`))).items[0]
}

test("an event has the actor, the user agent and the real address, whatever the headers claim", async () => {
  const me = await ok(service.admin.get("/me"))
  expect(await eventBehindProxy(service)).toMatchObject({ actor_id: me.id, ip: "127.0.0.1", user_agent: "ledger/1" })
})

test("a trusted proxy may name the client's address", async () => {
  await using proxied = await startService({ env: { SVOD_TRUSTED_PROXIES: "127.0.0.1" }, streams: [] })
  expect((await eventBehindProxy(proxied)).ip).toBe("192.0.2.7")
})

test("events come newest first and can be filtered", async () => {
  const admin = await service.addUser("admin")
  const entity = await addEntity(admin)
  await ok(admin.patch(`/legal-entities/${entity.id}`, { name: "Лютик" }))
  const actions = async (query: string) =>
    (await ok(admin.get(`/audit-events?actor_id=${admin.id}&${query}`))).items.map(({ action }) => action)
  const day = entity.created_at.slice(0, 10)

  expect(await actions(`date_from=${day}&date_to=${addDays(day, 1)}`)).toEqual([
    "LEGAL_ENTITY_UPDATE",
    "LEGAL_ENTITY_CREATE"
  ])
  expect(await actions(`date_to=${day}&action=LEGAL_ENTITY_CREATE`)).toEqual(["LEGAL_ENTITY_CREATE"])
  expect(await actions(`date_to=${addDays(day, -1)}`)).toEqual([])
  const { next_cursor } = await ok(admin.get(`/audit-events?actor_id=${admin.id}&limit=1`))
  expect(await actions(`cursor=${next_cursor}`)).toEqual(["LEGAL_ENTITY_CREATE"])
})

test("others than administrators see only the events of their entities", async () => {
  const own = await addEntity(service.admin)
  const viewer = await service.addUser("viewer", [own.id])
  expect((await ok(viewer.get("/audit-events"))).items.map(({ object_id }) => object_id)).toEqual([own.id])
})

test.each(["UPDATE audit_events SET ip = NULL", "DELETE FROM audit_events", "TRUNCATE audit_events"])(
  "the database refuses %s",
  async (statement) => {
    await expect(service.sql(statement)).rejects.toMatchObject({ reason: { cause: { code: "P0001" } } })
  }
)

test("the code and the database know the same actions", async () => {
  const rows = await service.sql("SELECT unnest(enum_range(NULL::audit_action))::text AS action")
  expect(rows.map(({ action }) => action)).toEqual(AuditAction.literals)
})

test("the dates are days of the given time zone", async () => {
  const object_id = crypto.randomUUID()
  await service.sql(
    `INSERT INTO audit_events (at, action, section, object_type, object_id, legal_entity_ids, actor_id, actor_name)
     VALUES ('2025-03-01 21:30Z', 'USER_INVITE', 'ACCESS', 'user', $1, '{}', $1, 'Someone')`,
    object_id
  )
  const list = (day: string, zone = {}) =>
    service.admin.get(`/audit-events?${new URLSearchParams({ object_id, date_from: day, date_to: day, ...zone })}`)
  const count = async (day: string, zone?: object) => (await ok(list(day, zone))).items.length
  const moscow = { time_zone: "Europe/Moscow" }

  expect([await count("2025-03-01"), await count("2025-03-02")]).toEqual([1, 0])
  expect([await count("2025-03-01", moscow), await count("2025-03-02", moscow)]).toEqual([0, 1])
  expect((await list("2025-03-01", { time_zone: "Nowhere" })).body.code).toBe("VALIDATION_ERROR")
})

test("an event does not name a version of other entities, nor an object whose id someone typed", async () => {
  const [own, other] = [await addEntity(service.admin), await addEntity(service.admin, { name: "Лютик" })]
  const period = { period_year: 2025, period_quarter: "Q1", is_cumulative: false }
  const consolidation = await ok(service.admin.post("/consolidations", { name: "Квартал", ...period }))
  const addVersion = (body: object) => ok(service.admin.post(`/consolidations/${consolidation.id}/versions`, body))
  const theirs = await addVersion({ legal_entity_ids: [other.id] })
  const lines = [
    { account_code: "51", debit: "1.00" },
    { account_code: "80", credit: "1.00" }
  ]
  await ok(service.admin.post(`/consolidations/versions/${theirs.id}/adjustments`, { description: other.id, lines }))
  await addVersion({ legal_entity_ids: [own.id], copy_adjustments_from: theirs.id })

  const namesFor = async (client) => (await ok(client.get("/audit-events?action=ADJUSTMENT_CREATE"))).items[0].names
  const names = await namesFor(await service.addUser("viewer", [own.id]))
  expect(names[theirs.id]).toEqual({ type: "version", can_open: false })
  expect(JSON.stringify(names)).not.toContain("Лютик")
  expect((await namesFor(service.admin))[theirs.id]).toMatchObject({ number: 1, can_open: true })
})
