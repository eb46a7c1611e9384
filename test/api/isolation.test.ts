import * as XLSX from "@e965/xlsx"
import { afterAll, beforeAll, describe, expect, test } from "vitest"
import { addEntity, ok, type ApiClient, type Reply } from "../harness/client.ts"
import { apiRoutes, openExamples, requestTo, type ApiRoute, type Examples } from "../harness/examples.ts"
import { readMainJob, startMainJobSimulator, type MainJob } from "../harness/main-job.ts"
import { useService } from "../harness/service.ts"

const simulator = await startMainJobSimulator()
const service = useService({ env: simulator.env })
afterAll(() => simulator[Symbol.asyncDispose]())

// These reach no entity: one's own password or file, and a consolidation that is still only a name and a period.
const impersonal = ["PUT /me/password", "POST /files/title", "POST /consolidations"]
const walked = apiRoutes.filter(({ name }) => !impersonal.includes(name))
const withdrawal = walked.find(({ name }) => name.endsWith("{waiver_id}"))!

let examples: Examples
let theirs: MainJob
let waived: Examples["ids"]
let before: unknown
let accountant: ApiClient
let viewer: ApiClient

beforeAll(async () => {
  examples = await openExamples(service)
  theirs = examples.job
  waived = (await examples.prepare(withdrawal)).ids
  const own = await addEntity(service.admin, { name: "ООО Лютик" })
  accountant = await service.addUser("accountant", [own.id])
  viewer = await service.addUser("viewer", [theirs.entity, waived["legal-entities"]!])
  before = await readMainJob(service.admin, theirs)
})

const send = (client: ApiClient, route: ApiRoute, filters: object = {}) => {
  const { path, body } = requestTo(route, route.path.includes("/waivers") ? waived : examples.ids, filters)
  return client.send(route.method, path, body)
}

/** A workbook is zipped, so its text is in its cells and not in its bytes. */
const textOf = ({ body }: Reply) => JSON.stringify(Buffer.isBuffer(body) ? XLSX.read(body).Sheets : body)

/** The names, amounts and ids in an answer that only the other entity has. */
const secretsIn = (reply: Reply) => {
  const { consolidation: _, ...own } = theirs
  const text = textOf(reply)
  const secrets = ["Ромашка", "Лавка", "70707071", "3703.68", "1234.56", "987.65", ...Object.values(own)]
  return secrets.filter((secret) => text.includes(secret))
}

describe.each(walked)("$name", (route) => {
  const isShared = /^(GET \/consolidations\/\{id\}|GET \/settlement-accounts|GET \/account-rules)/u.test(route.name)
  const namesTheirs = route.path.includes("{") || route.method !== "GET"

  if (namesTheirs && !isShared) {
    test("refuses another entity's accountant", async () => {
      const isForbidden =
        /\/users|\/settlement-accounts|\/account-rules|^POST \/legal-entities$|^\w+ \/consolidations\/\{id\}$/u
      expect((await send(accountant, route)).status).toBe(isForbidden.test(route.name) ? 403 : 404)
    })
  } else {
    test("shows another entity's accountant nothing of it", async () => {
      const reply = await send(accountant, route)
      expect(reply.status).toBe(["/users", "/backups"].includes(route.path) ? 403 : 200)
      expect(secretsIn(reply)).toEqual([])
    })
    if (route.path.endsWith("/export")) {
      test("shows it to the entity's own viewer, where the same search finds it", async () => {
        expect(secretsIn(await send(viewer, route))).not.toEqual([])
      })
    }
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

// Last, since these do change things.
describe("an administrator is refused none of it", () => {
  test("the waiver that the others could not withdraw", async () => {
    expect((await send(service.admin, withdrawal)).status).toBe(204)
  })

  test.each(walked)("$name", async (route) => {
    const { path, body } = await examples.prepare(route)
    await expect(ok(service.admin.send(route.method, path, body))).resolves.toBeDefined()
  })
})
