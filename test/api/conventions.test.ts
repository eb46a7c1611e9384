import { describe, expect, test } from "vitest"
import { addEntity, apiClient, ok, tokenClient } from "../harness/client.ts"
import { routes } from "../harness/routes.ts"
import { useService } from "../harness/service.ts"

const service = useService({ streams: [] })

describe.each(routes)("$method $path", (route) => {
  test("lists the refusals that come before its handler", () => {
    const expected = [
      ...(route.hasParameters || route.hasBody ? ["422 VALIDATION_ERROR"] : []),
      ...(route.hasBody ? ["413 PAYLOAD_TOO_LARGE", "415 UNSUPPORTED_MEDIA_TYPE"] : [])
    ]
    const early = /VALIDATION_ERROR|PAYLOAD_TOO_LARGE|UNSUPPORTED_MEDIA_TYPE/u
    expect(new Set(route.errors.filter((error) => early.test(error)))).toEqual(new Set(expected))
  })
})

test.each(routes.filter(({ path }) => !/^\/(auth|health)\//u.test(path)))(
  "$method $path answers 401 without valid credentials",
  async ({ method, path }) => {
    const concrete = path.replaceAll(/\{\w+\}/gu, crypto.randomUUID())
    for (const headers of [{}, { authorization: "Bearer wrong" }, { cookie: "svod_session=wrong" }]) {
      const reply = await apiClient(service.url, headers).send(method, concrete)
      expect([reply.status, reply.body.code]).toEqual([401, "UNAUTHORIZED"])
    }
  }
)

test.each([
  [{ name: 5 }, "name"],
  [{}, "name"],
  [{ name: "  " }, "name"],
  [{ name: "a\u0000b" }, "name"],
  [{ name: "A", colour: "red" }, "colour"],
  [{ name: "A", aliases: ["B", 7] }, "aliases.1"],
  [[], "body"]
])("the body %j is refused, naming %s", async (body, path) => {
  const reply = await service.admin.post("/legal-entities", body)
  expect(reply.body).toMatchObject({ status: 422, code: "VALIDATION_ERROR", errors: [{ path }] })
  expect(reply.body.detail).toContain(path)
})

test.each(["limit=0", "limit=1001", "limit=ten", "cursor=x", "colour=red"])(
  "the query %s is refused",
  async (query) => {
    const reply = await service.admin.get(`/legal-entities?${query}`)
    expect(reply.body).toMatchObject({ status: 422, errors: [{ path: query.split("=")[0] }] })
  }
)

test.each([
  ["broken JSON", new Blob(["{"], { type: "application/json" }), 422],
  ["a form", new Blob(["name=A"], { type: "application/x-www-form-urlencoded" }), 415],
  ["6 MB of JSON", { name: "x".repeat(6_000_000) }, 413]
])("%s gets a problem", async (_, body, status) => {
  expect((await service.admin.post("/legal-entities", body)).status).toBe(status)
})

test("an unknown route gets a problem and a request id", async () => {
  const reply = await service.admin.get("/nothing")
  expect(reply.body.code).toBe("NOT_FOUND")
  expect(reply.headers.get("x-request-id")).toHaveLength(36)
})

test("pages join up without gaps or repeats", async () => {
  const ids = []
  for (let count = 0; count < 5; count++) ids.push((await addEntity(service.admin)).id)
  const viewer = await service.addUser("viewer", ids)
  const first = await ok(viewer.get("/legal-entities?limit=3"))
  const second = await ok(viewer.get(`/legal-entities?limit=2&cursor=${first.next_cursor}`))
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids)
  expect(second.next_cursor).toBeNull()
})

test("an unexpected failure is a 500 that keeps its cause to itself", async () => {
  const { token } = await service.addUser("admin")
  await service.sql("ALTER TABLE users RENAME TO users_away")
  const reply = await tokenClient(service.url, token).get("/me")
  await service.sql("ALTER TABLE users_away RENAME TO users")
  expect(reply.body.code).toBe("INTERNAL_ERROR")
  expect(reply.body.detail).toContain(reply.headers.get("x-request-id"))
  expect(reply.body.detail).not.toContain("users")
})

test("health, OpenAPI and the reference page need no credentials", async () => {
  for (const path of ["/health/live", "/health/ready", "/openapi.json", "/docs"]) {
    expect((await fetch(service.url + path)).status).toBe(200)
  }
})
