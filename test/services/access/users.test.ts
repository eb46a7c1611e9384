import { expect, test } from "vitest"
import { addEntity, ok, tokenClient } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"

const service = useService({ streams: [] })

test("a new user is invited, with a link to this service", async () => {
  const { id } = await addEntity(service.admin)
  const details = { name: "Accountant", email: "new@example.com", role: "accountant", legal_entity_ids: [id] }
  const reply = await service.admin.post("/users", details)
  expect(reply.status).toBe(201)
  expect(reply.body).toMatchObject({ ...details, status: "invited" })
  expect(reply.body.invite_url.startsWith(`${service.url}/invite#token=`)).toBe(true)
  expect((await service.admin.post("/users", { ...details, email: "NEW@example.com" })).body.code).toBe("EMAIL_TAKEN")
})

test("an unknown entity refuses the user whole", async () => {
  const details = { name: "V", email: "lost@example.com", role: "viewer", legal_entity_ids: [crypto.randomUUID()] }
  expect((await service.admin.post("/users", details)).body.errors[0].path).toBe("legal_entity_ids")
  expect(await service.sql("SELECT FROM users WHERE email = 'lost@example.com'")).toEqual([])
})

test("a change of role or entities applies to the next request", async () => {
  const entity = await addEntity(service.admin)
  const user = await service.addUser("admin")
  await ok(service.admin.patch(`/users/${user.id}`, { role: "viewer", legal_entity_ids: [entity.id] }))
  expect(await ok(user.get("/me"))).toEqual({
    id: user.id,
    name: "admin",
    role: "viewer",
    legal_entity_ids: [entity.id]
  })
  expect((await user.get("/users")).status).toBe(403)
  expect((await user.patch(`/users/${user.id}`, { role: "admin" })).status).toBe(403)
})

test("users manage their own tokens and nobody else's", async () => {
  const [viewer, other] = [await service.addUser("viewer"), await service.addUser("viewer")]
  const issued = await ok(viewer.post(`/users/${viewer.id}/tokens`, { name: "script" }))
  const script = tokenClient(service.url, issued.token)
  expect((await ok(script.get(`/users/${viewer.id}/tokens`))).items.map(({ name }) => name)).toEqual(["test", "script"])
  expect((await other.post(`/users/${viewer.id}/tokens`, { name: "theft" })).status).toBe(403)
  expect((await other.delete(`/users/${other.id}/tokens/${issued.id}`)).status).toBe(404)

  await ok(viewer.delete(`/users/${viewer.id}/tokens/${issued.id}`))
  expect((await script.get("/me")).status).toBe(401)
})

test("a removed user's tokens are dead for good", async () => {
  const user = await service.addUser("accountant")
  await ok(service.admin.delete(`/users/${user.id}`))
  expect((await ok(service.admin.get(`/users/${user.id}`))).status).toBe("disabled")
  await ok(service.admin.patch(`/users/${user.id}`, { disabled: false }))
  expect((await user.get("/me")).status).toBe(401)
})

test("no token or link is stored or audited in the clear", async () => {
  const { token, user } = await service.addUser("viewer")
  const [dump] = await service.sql(`
    SELECT (SELECT json_agg(c)::text FROM credentials c) || (SELECT json_agg(e)::text FROM audit_events e) AS text`)
  expect(dump!["text"]).toContain(user.id)
  for (const secret of [token, user.invite_url.split("=")[1]]) {
    expect(dump!["text"]).not.toContain(secret)
    expect(dump!["text"]).not.toContain(Buffer.from(secret).toString("hex"))
  }
})
