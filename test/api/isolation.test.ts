import { afterAll, beforeAll, describe, expect, test } from "vitest"
import { addEntity, ok, type ApiClient } from "../harness/client.ts"
import { readMainJob, runMainJob, startMainJobSimulator, WEEKS, type MainJob } from "../harness/main-job.ts"
import { routes } from "../harness/routes.ts"
import { useService } from "../harness/service.ts"

const simulator = await startMainJobSimulator()
const service = useService({ env: simulator.env })
afterAll(() => simulator[Symbol.asyncDispose]())

let theirs: MainJob
let ids: Record<string, string>
let before: unknown
let accountant: ApiClient
let viewer: ApiClient

beforeAll(async () => {
  theirs = await runMainJob(service.admin)
  const own = await addEntity(service.admin, { name: "ООО Лютик" })
  accountant = await service.addUser("accountant", [own.id])
  viewer = await service.addUser("viewer", [theirs.entity])
  const colleague = await service.addUser("accountant", [theirs.entity])
  const first = async (path: string) => (await ok(service.admin.get(path))).items[0].id
  // By the path segment that comes before the parameter.
  ids = {
    users: colleague.id,
    tokens: await first(`/users/${colleague.id}/tokens`),
    "legal-entities": theirs.entity,
    "tax-settings": "2025-01-01",
    "settlement-accounts": "RU",
    consolidations: theirs.consolidation,
    versions: theirs.draft,
    adjustments: theirs.adjustment,
    waivers: crypto.randomUUID(),
    files: theirs.failedFile,
    documents: theirs.document,
    accounts: theirs.account,
    imports: theirs.import,
    costs: await first(`/wb/accounts/${theirs.account}/costs`),
    reports: await first(`/wb/accounts/${theirs.account}/reports`)
  }
  before = await readMainJob(service.admin, theirs)
})

const form = (fields: Record<string, string>) => {
  const body = new FormData()
  for (const [name, value] of Object.entries(fields)) body.set(name, value)
  body.set("file", new Blob(["bytes"]), "file.xlsx")
  return body
}

/** A well-formed body for each route that takes one, so that only access can refuse the request. */
const bodies = (): Record<string, unknown> => ({
  "POST /users": { name: "New", email: "new@example.com", role: "admin" },
  "PATCH /users/{id}": { role: "admin" },
  "POST /users/{id}/tokens": { name: "New" },
  "POST /legal-entities": { name: "New" },
  "PATCH /legal-entities/{id}": { name: "New" },
  "PUT /legal-entities/{id}/tax-settings/{valid_from}": { vat_rate: "5", tax_base: "income", tax_rate: "1" },
  "PUT /legal-entities/{id}/wb-rules": { rules: [] },
  "PUT /settlement-accounts/{chart}": { trade: ["60"], loans: [], excluded: [] },
  "PATCH /consolidations/{id}": { name: "New" },
  "POST /consolidations/{id}/versions": { legal_entity_ids: [theirs.entity] },
  "PATCH /consolidations/versions/{id}": { status: "CANCELLED" },
  "POST /consolidations/versions/{id}/adjustments": { description: "New", lines: [{ account_code: "51" }] },
  "PATCH /consolidations/versions/{id}/adjustments/{adjustment_id}": { description: "New" },
  "POST /consolidations/versions/{id}/waivers": { code: "SUMS_FAIL", document_id: theirs.document, reason: "New" },
  "POST /files": form({ legal_entity_id: theirs.entity }),
  "PATCH /documents/{id}/osv-header": { period_year: 2024 },
  "POST /documents/{id}/confirm": { replace: true },
  "POST /wb/accounts": { legal_entity_id: theirs.entity, name: "New" },
  "PATCH /wb/accounts/{id}": { name: "New" },
  "POST /wb/accounts/{id}/imports": WEEKS,
  "POST /wb/accounts/{id}/costs": { items: [{ nm_id: "1", unit_cost: "1.00", valid_from: "2025-01-01" }] },
  "POST /wb/accounts/{id}/report-files": form({})
})

// These reach no entity: one's own password, and a consolidation that is still only a name and a period.
const impersonal = ["PUT /me/password", "POST /consolidations"]

const walked = routes
  .filter(({ path }) => path.startsWith("/api/v1/"))
  .map((route) => ({ ...route, path: route.path.slice("/api/v1".length) }))
  .map((route) => ({ ...route, name: `${route.method} ${route.path}` }))
  .filter(({ name }) => !impersonal.includes(name))

const send = (client: ApiClient, route: (typeof walked)[number], filters: object = {}) => {
  const path = route.path.replaceAll(/([\w-]+)\/\{\w+\}/gu, (_, segment) => {
    expect(ids, `the id that follows /${segment}`).toHaveProperty([segment])
    return `${segment}/${ids[segment]}`
  })
  if (route.hasBody) expect(bodies(), "a body for the route").toHaveProperty([route.name])
  const query = Object.entries({ ...WEEKS, account_code: "62.01", ...filters }).filter(([name]) =>
    route.query.includes(name)
  )
  const dated = route.path === "/audit-events" ? [] : query
  return client.send(route.method, `${path}?${new URLSearchParams(dated).toString()}`, bodies()[route.name])
}

/** Names, amounts and ids that only the other entity has. */
const secrets = () => {
  const { consolidation: _, ...own } = theirs
  return ["Ромашка", "Лавка", "70707071", "3703.68", "1234.56", "987.65", ...Object.values(own)]
}

describe.each(walked)("$name", (route) => {
  const isShared = /^(GET \/consolidations\/\{id\}|GET \/settlement-accounts)/u.test(route.name)
  const namesTheirs = route.path.includes("{") || route.method !== "GET"

  if (namesTheirs && !isShared) {
    test("refuses another entity's accountant", async () => {
      const isForbidden = /\/users|\/settlement-accounts|^POST \/legal-entities$|^\w+ \/consolidations\/\{id\}$/u
      expect((await send(accountant, route)).status).toBe(isForbidden.test(route.name) ? 403 : 404)
    })
  } else {
    test("shows another entity's accountant nothing of it", async () => {
      const reply = await send(accountant, route)
      expect(reply.status).toBe(route.path === "/users" ? 403 : 200)
      const text = JSON.stringify(reply.body)
      expect(secrets().filter((secret) => text.includes(secret))).toEqual([])
    })
  }

  const filters = ["legal_entity_id", "account_id"].filter((name) => route.query.includes(name))
  test.each(namesTheirs ? [] : filters)("gives nothing when filtered by their %s", async (filter) => {
    const reply = await send(accountant, route, { [filter]: filter === "account_id" ? theirs.account : theirs.entity })
    expect(reply.status === 404 ? [] : reply.body.items).toEqual([])
  })

  if (route.method !== "GET") {
    test("refuses the entity's own viewer", async () => {
      expect((await send(viewer, route)).status).toBe(403)
    })
  }
})

test("none of these requests changed anything", async () => {
  expect(await readMainJob(service.admin, theirs)).toEqual(before)
})
