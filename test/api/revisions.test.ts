import { afterAll, beforeAll, describe, expect, test } from "vitest"
import { ok } from "../harness/client.ts"
import { apiRoutes, openExamples, type ApiRoute, type Examples } from "../harness/examples.ts"
import { startMainJobSimulator } from "../harness/main-job.ts"
import { outcome, race } from "../harness/race.ts"
import { useService } from "../harness/service.ts"

const simulator = await startMainJobSimulator()
const service = useService({ env: simulator.env })
afterAll(() => simulator[Symbol.asyncDispose]())

let examples: Examples
beforeAll(async () => void (examples = await openExamples(service)))

/** Every other route that is not a GET must take If-Match. */
const unconditional = [
  // These only add.
  "POST /users",
  "POST /users/{id}/invitation",
  "POST /users/{id}/tokens",
  "POST /legal-entities",
  // A table replaces stored expenses only when it is told to, after a refusal that names them.
  "POST /legal-entities/{id}/expenses",
  "POST /consolidations",
  "POST /consolidations/{id}/versions",
  "POST /consolidations/versions/{id}/next-period",
  "POST /consolidations/versions/{id}/adjustments",
  "POST /consolidations/versions/{id}/waivers",
  "POST /files",
  "POST /wb/accounts",
  "POST /wb/accounts/{id}/imports",
  "POST /wb/accounts/{id}/empty-weeks",
  "POST /wb/accounts/{id}/used-advances",
  // Adds an attempt to whichever files have failed.
  "POST /consolidations/versions/{id}/files/retry",
  // Takes the total that was seen, and refuses another.
  "POST /wb/accounts/{id}/seen-fines",
  // Only reads.
  "POST /files/title",
  // Confirms whichever documents have no finding, and replaces none.
  "POST /consolidations/versions/{id}/waiting-documents/confirm",
  // Takes the present password, which is proof of having seen it.
  "PUT /me/password"
]

/** Only its `mode=replace` changes anything, with a revision that its own 409 gives. The portal files' tests try that. */
const UPLOAD = "POST /wb/accounts/{id}/report-files"

/** It is about several entries, so it takes their `figures_revision` in its body. The entries' tests try that. */
const ACCEPT = "POST /consolidations/versions/{id}/group-entries/accept"

const changing = apiRoutes.filter(
  ({ method, name }) => method !== "GET" && ![...unconditional, UPLOAD, ACCEPT].includes(name)
)

const outcomesOfRepeat = ({ method, name }: ApiRoute) => {
  // The edit lock is no part of a version's revision, and the same costs again overwrite nothing.
  if (name.endsWith("/lock")) return ["204"]
  if (name.endsWith("/costs")) return ["200"]
  return ["412 CHANGED_MEANWHILE", ...(method === "DELETE" ? ["404 NOT_FOUND"] : [])]
}

/** The revision that a client can read for what the request is about, or "none" if that does not exist yet. */
const revisionFor = async (path: string) => {
  const about = path
    .split("?")[0]!
    .replace(/\/(?:osv-header|confirm|retry|cancel|lock|columns)$|(?<=\/versions\/.+)\/documents\/.+/u, "")
  const direct = await service.admin.get(about)
  if (direct.status === 200) return direct.body.items === undefined ? direct.body.revision : "none"
  const [, list, key] = /^(.+)\/([^/]+)$/u.exec(about)!
  const { items } = await ok(service.admin.get(list!))
  return (
    items.find(
      (item) => (item.id ?? item.valid_from ?? item.date_from ?? item.legal_entity_id ?? item.currency) === key
    )?.revision ?? "none"
  )
}

const eventCount = async () => (await service.sql("SELECT count(*)::int FROM audit_events"))[0]!["count"]

const prepare = async (route: ApiRoute) => {
  const { path, body, ids } = await examples.prepare(route)
  const send = (revision: string, client = service.admin) =>
    client.send(route.method, path, body, { "if-match": `"${revision}"` })
  return { send, ids, revision: await revisionFor(path) }
}

test("the routes that are let off exist, and do not claim to check", () => {
  const listed = apiRoutes.filter(({ name }) => unconditional.includes(name))
  expect(listed).toHaveLength(unconditional.length)
  expect(listed.filter(({ errors }) => errors.includes("412 CHANGED_MEANWHILE"))).toEqual([])
})

describe.each(changing)("$name", (route) => {
  test("declares the header and its refusal", () => {
    expect(route.headers).toContain("if-match")
    expect(route.errors).toContain("412 CHANGED_MEANWHILE")
  })

  test("refuses another revision after access, and of two changes from one revision makes only the first", async () => {
    const { send, ids, revision } = await prepare(route)
    const viewer = await service.addUser("viewer", [ids["legal-entities"]!])
    const events = await eventCount()

    expect(outcome(await send("0123456789abcdef", viewer))).toBe("403 FORBIDDEN")
    const refusal = await send("0123456789abcdef")
    expect(outcome(refusal)).toBe("412 CHANGED_MEANWHILE")
    expect(refusal.body.current?.revision ?? "none").toBe(revision)
    expect(await eventCount()).toBe(events)

    const [first, second] = (await race(service, [() => send(revision), () => send(revision)])).map(outcome)
    expect(first).toMatch(/^20\d$/u)
    expect(outcomesOfRepeat(route)).toContain(second)
  })
})
