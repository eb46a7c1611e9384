import { afterAll, beforeAll, describe, expect, test } from "vitest"
import { streamLayers } from "../../src/cli/assembly.ts"
import { forgetExpiredKeys } from "../../src/services/operations/idempotency/keys.ts"
import { addEntity, ok, tokenClient, type ApiClient, type Reply } from "../harness/client.ts"
import { apiRoutes, openExamples, type Examples } from "../harness/examples.ts"
import { smallTrialBalance } from "../harness/files.ts"
import { imported, startMainJobSimulator } from "../harness/main-job.ts"
import { storage, workbook } from "../harness/profit.ts"
import { hold, outcome } from "../harness/race.ts"
import { startService, useService } from "../harness/service.ts"

const simulator = await startMainJobSimulator()
// The clean-up would be one more session waiting for the table of keys.
const streams = Object.keys(streamLayers).filter((name) => name !== "cleanUp")
const service = useService({ env: simulator.env, streams })
const replica = useService(() => ({ env: service.env, streams: [] }))
afterAll(() => simulator[Symbol.asyncDispose]())

let examples: Examples
beforeAll(async () => void (examples = await openExamples(service)))

const REUSED = "422 IDEMPOTENCY_KEY_REUSED"

/** Posts under one key, which is new unless it is given. */
const underKey =
  (key: string = crypto.randomUUID()) =>
  (client: ApiClient, path: string, body?: unknown) =>
    client.send("POST", path, body, { "idempotency-key": key })

const answerOf = ({ status, body }: Reply) => ({ status, body })

/** Every change writes an event. */
const countChanges = async () => (await service.sql("SELECT count(*)::integer FROM audit_events"))[0].count

const formOf = (bytes: Uint8Array, fields: Record<string, string>, name = "file.xlsx") => {
  const form = new FormData()
  form.set("file", new Blob([bytes]), name)
  for (const [field, value] of Object.entries(fields)) form.set(field, value)
  return form
}

describe.each(apiRoutes.filter(({ method, path }) => method === "POST" && path !== "/files/title"))(
  "$name",
  (route) => {
    test("documents the key", () => {
      expect(route.headers).toContain("Idempotency-Key")
      expect(route.errors).toContain(REUSED)
    })

    test("is done once, when repeated at the same time on another replica and again later", async () => {
      const { path, body } = await examples.prepare(route)
      const post = underKey()
      const before = await countChanges()

      await using gate = await hold(service, "LOCK TABLE idempotency_keys IN SHARE MODE")
      const first = post(service.admin, path, body)
      await gate.blocks(1)
      const second = post(replica.admin, path, body)
      await gate.blocks(2)
      expect(await countChanges(), "nothing is committed before the key").toBe(before)
      await gate.commit()

      await ok(first)
      expect(answerOf(await second)).toEqual(answerOf(await first))
      const after = await countChanges()
      expect(after).toBeGreaterThan(before)
      expect(answerOf(await post(service.admin, path, body))).toEqual(answerOf(await first))
      expect(outcome(await post(service.admin, "/legal-entities", { name: "Another" }))).toBe(REUSED)
      expect(await countChanges()).toBe(after)
    })

    test("keeps its first answer from a caller who has lost access", async () => {
      const caller = await service.addUser("admin")
      const { path, body } = await examples.prepare(route)
      const post = underKey()
      await ok(post(caller, path, body))
      await ok(service.admin.patch(`/users/${caller.id}`, { role: "viewer", legal_entity_ids: [] }))
      expect(outcome(await post(caller, path, body))).toMatch(/^(403 FORBIDDEN|404 NOT_FOUND)$/u)
    })
  }
)

test("a key belongs to its caller", async () => {
  const post = underKey()
  const mine = await ok(post(service.admin, "/legal-entities", { name: "Twin" }))
  const theirs = await ok(post(await service.addUser("admin"), "/legal-entities", { name: "Twin" }))
  expect(theirs.id).not.toBe(mine.id)
})

test("the order of fields makes no other request, but a value does", async () => {
  const post = underKey()
  const first = await ok(post(service.admin, "/legal-entities", { name: "A", chart: "BY" }))
  expect(await ok(post(service.admin, "/legal-entities", { chart: "BY", name: "A" }))).toEqual(first)
  expect(outcome(await post(service.admin, "/legal-entities", { name: "A", chart: "KZ" }))).toBe(REUSED)
})

test("an upload's bytes, name and fields are part of its request", async () => {
  const post = underKey()
  const own = { legal_entity_id: (await addEntity(service.admin)).id }
  const bytes = smallTrialBalance(11)
  await ok(post(service.admin, "/files", formOf(bytes, own)))
  const others = [
    formOf(smallTrialBalance(12), own),
    formOf(bytes, own, "other.xlsx"),
    formOf(bytes, { legal_entity_id: examples.job.entity })
  ]
  for (const form of others) expect(outcome(await post(service.admin, "/files", form))).toBe(REUSED)
})

const addAccount = async () => {
  const legal_entity_id = (await addEntity(service.admin)).id
  return `/wb/accounts/${(await ok(service.admin.post("/wb/accounts", { legal_entity_id, name: "Shop" }))).id}`
}

test("the repeat of a portal file is not refused because of the report that it has brought", async () => {
  const path = `${await addAccount()}/report-files`
  const post = underKey()
  const form = formOf(await workbook([storage(1)]), { date_from: "2025-09-01" })
  const first = await imported(service.admin, post(service.admin, path, form))
  const other = formOf(await workbook([storage(2, "6")]), { date_from: "2025-09-01", mode: "replace" })
  await imported(service.admin, service.admin.post(path, other))

  expect(outcome(await service.admin.post(path, form))).toBe("409 WEEK_HAS_REPORT")
  expect((await ok(post(service.admin, path, form))).id).toBe(first.id)
})

test("the repeat of a cost list does not undo a later correction", async () => {
  const path = `${await addAccount()}/costs`
  const post = underKey()
  const form = formOf(Buffer.from("nm_id;unit_cost;valid_from\n7;10.00;2025-01-01\n"), {}, "costs.csv")
  const first = await ok(post(service.admin, path, form))
  await ok(service.admin.post(path, { items: [{ nm_id: "7", unit_cost: "12.00", valid_from: "2025-01-01" }] }))
  expect(await ok(post(service.admin, path, form))).toEqual(first)
  expect((await ok(service.admin.get(path))).items).toMatchObject([{ unit_cost: "12.00" }])
})

test("a refused request leaves its key unused", async () => {
  const post = underKey()
  const path = `/consolidations/versions/${examples.job.draft}/adjustments`
  const adjustment = (credit: string) => ({
    description: "Balanced at the second try",
    lines: [
      { account_code: "51", debit: "5.00" },
      { account_code: "80", credit }
    ]
  })
  expect(outcome(await post(service.admin, path, adjustment("4.00")))).toBe("422 UNBALANCED_ADJUSTMENT")
  expect(outcome(await post(service.admin, path, adjustment("5.00")))).toBe("201")
})

test.each([
  ["an empty key", "", { name: "A" }, "422 VALIDATION_ERROR"],
  ["a key of 256 characters", "k".repeat(256), { name: "A" }, "422 VALIDATION_ERROR"],
  ["a key of 255 characters", "k".repeat(255), { name: "A" }, "201"],
  ["broken JSON", "k", new Blob(["{"], { type: "application/json" }), "422 VALIDATION_ERROR"],
  ["6 MB of JSON", "k", { name: "x".repeat(6_000_000) }, "413 PAYLOAD_TOO_LARGE"]
])("%s", async (_, key, body, expected) => {
  expect(outcome(await underKey(key)(service.admin, "/legal-entities", body))).toBe(expected)
})

test("a key lasts a day, and is then free and forgotten", async () => {
  const caller = await service.addUser("admin")
  const post = underKey()
  const create = async () => (await ok(post(caller, "/legal-entities", { name: "Daily" }))).id
  const age = (interval: string) =>
    service.sql(
      "UPDATE idempotency_keys SET expires_at = expires_at - $1::text::interval WHERE actor_id = $2 RETURNING 1",
      interval,
      caller.id
    )
  const first = await create()
  await age("23 hours")
  await service.run(forgetExpiredKeys())
  expect(await create()).toBe(first)
  await age("1 hour")
  const second = await create()
  expect([second === first, await create()]).toEqual([false, second])
  await age("24 hours")
  await service.run(forgetExpiredKeys())
  expect(await age("0")).toEqual([])
})

test("a token is repeated to its maker, while neither it nor the key is stored in the clear", async () => {
  const caller = await service.addUser("viewer")
  const key = crypto.randomUUID()
  const create = () => ok(underKey(key)(caller, `/users/${caller.id}/tokens`, { name: "Robot" }))
  await create()
  const { token } = await create()
  expect((await ok(tokenClient(service.url, token).get("/me"))).id).toBe(caller.id)

  const [{ stored }] = await service.sql(
    "SELECT kept::text || encode(answer_encrypted, 'escape') AS stored FROM idempotency_keys kept WHERE actor_id = $1",
    caller.id
  )
  expect([caller.id, token, key].map((text) => stored.includes(text))).toEqual([true, false, false])
})

test("under another secret key a repeat is refused, and still makes nothing", async () => {
  const post = underKey()
  await ok(post(service.admin, "/legal-entities", { name: "Sealed" }))
  await using rekeyed = await startService({ env: { ...service.env, SVOD_SECRET_KEY: "7c".repeat(32) }, streams: [] })
  expect(outcome(await post(rekeyed.admin, "/legal-entities", { name: "Sealed" }))).toBe(REUSED)
})

test("a repeat is not refused for the revision that its first request outdated", async () => {
  const { path, ids } = await examples.prepare(apiRoutes.find(({ name }) => name === "POST /documents/{id}/confirm")!)
  const { revision } = await ok(service.admin.get(`/documents/${ids["documents"]}`))
  const confirm = (key: string) =>
    service.admin.send("POST", path, {}, { "idempotency-key": key, "if-match": `"${revision}"` })
  const outcomes = [await confirm("one"), await confirm("one"), await confirm("another")].map(outcome)
  expect(outcomes).toEqual(["200", "200", "412 CHANGED_MEANWHILE"])
})
