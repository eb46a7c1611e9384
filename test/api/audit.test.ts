import { Predicate, Record } from "effect"
import { beforeAll, expect, test } from "vitest"
import { automation } from "../../src/domain/access/actor.ts"
import { AuditAction } from "../../src/domain/audit/event.ts"
import { idsIn, ownersOf } from "../../src/domain/audit/names.ts"
import { ok } from "../harness/client.ts"
import { makeEveryChange, NAMES } from "../harness/every-change.ts"
import { routes } from "../harness/routes.ts"
import { useService } from "../harness/service.ts"

const service = useService()

// They only read, by POST to keep a token out of the address or to take a file.
const UNRECORDED = ["POST /auth/invitation/check", "POST /api/v1/files/title"]

// Nothing is known by these ids but what stands beside them.
const NAMELESS_IDS = ["job_id", "token_id", "seller_id"]

const readLog = async () => (await ok(service.admin.get("/audit-events?limit=500"))).items.toReversed()

const requests: Array<{ method: string; path: string; events: Array<object> }> = []

beforeAll(async () => {
  let recorded = 0
  await makeEveryChange(service, async (method, path) => {
    const log = await readLog()
    requests.push({ method, path, events: log.slice(recorded) })
    recorded = log.length
  })
})

const changingRoutes = routes.filter(
  ({ method, path }) => method !== "GET" && !UNRECORDED.includes(`${method} ${path}`)
)

test.each(changingRoutes)("$method $path writes an event that names its object", (route) => {
  const sent = requests.filter(({ method, path }) => method === route.method && route.pattern.test(path))
  expect(sent, "a request in test/harness/every-change.ts").not.toEqual([])
  for (const { events } of sent) expect(events).not.toEqual([])

  for (const { names, object_id, object_type, before_value, after_value } of sent.flatMap(({ events }) => events)) {
    if (object_type === "unknown_user") continue
    const { type, name, description, number, code, kind, chart, week } = names[object_id]
    expect(type).toBe(object_type)
    expect(name ?? description ?? number ?? code ?? kind ?? chart ?? week).toBeTruthy()

    const values = [before_value, after_value].flatMap((value) => Object.entries(value ?? {}))
    const referred = idsIn(
      values.filter(([field]) => !NAMELESS_IDS.includes(field)).map(([field, value]) => ({ [field]: value }))
    )
    expect([...Object.keys(names), automation.id]).toEqual(
      expect.arrayContaining([...referred, ...Object.values(names).flatMap(ownersOf)])
    )
  }
})

test("every action has been recorded, so the console's test sees them all", async () => {
  expect(new Set((await readLog()).map(({ action }) => action))).toEqual(new Set(AuditAction.literals))
})

test("an event keeps the names of its time, and tells what can still be opened", async () => {
  const log = await readLog()
  const namesIn = (action: string) => Object.values(log.find((event) => event.action === action).names)
  expect(namesIn("WB_ACCOUNT_CREATE")).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: "wb_account", name: "Киоск", can_open: false }),
      { type: "legal_entity", name: NAMES.entity, can_open: true }
    ])
  )
  expect(namesIn("USER_CREATE")).toMatchObject([{ name: NAMES.admin }])
  expect(namesIn("RECOGNIZED_DATA_EDIT")).toContainEqual(expect.objectContaining({ period_quarter: "Q2" }))
  expect(namesIn("ADJUSTMENT_CREATE")).toContainEqual(expect.objectContaining({ description: "Выручка" }))
})

test("events stored without names, as release 0.1.0 stored them, get the same ones", async () => {
  // A portal file is called by its name alone; its other facts went with its account.
  const telling = (name) =>
    name.type === "wb_import" && name.name ? name.name : Record.filter(name, Predicate.isNotNull)
  const wordsOf = (log) => log.map(({ action, names }) => ({ action, names: Record.map(names, telling) }))
  const named = wordsOf(await readLog())
  await service.sql("ALTER TABLE audit_events DROP COLUMN names, ADD COLUMN names jsonb")
  expect(wordsOf(await readLog())).toEqual(named)
})
