import { expect, test } from "vitest"
import { issueSetupToken } from "../../../src/services/access/first-run.ts"
import { apiClient, ok, type Reply } from "../../harness/client.ts"
import { startService, useService } from "../../harness/service.ts"

const service = useService({ streams: [] })
const password = "a long enough password"

const auth = (headers = {}) => apiClient(`${service.url}/auth`, headers)
const cookieOf = (reply: Reply) => ({ cookie: reply.headers.get("set-cookie")!.split(";")[0]! })
const browser = (reply: Reply, headers = {}) => apiClient(`${service.url}/api/v1`, { ...cookieOf(reply), ...headers })
const linkToken = (url: string) => url.split("#token=")[1]

const signedUp = async (role = "accountant") => {
  const { user } = await service.addUser(role)
  return { ...user, reply: await auth().post("/invitation", { token: linkToken(user.invite_url), password }) }
}

test("the set-up link creates one administrator, who cannot then be removed", async () => {
  await using fresh = await startService({ streams: [] })
  const visitor = apiClient(`${fresh.url}/auth`)
  const token = await fresh.run(issueSetupToken)
  const setUp = (email: string, used = token) => visitor.post("/setup", { token: used, name: "Admin", email, password })
  expect(await ok(visitor.get("/session"))).toEqual({ needs_setup: true, user: null })
  expect((await setUp("guess@example.com", "svod_guess")).body.code).toBe("LINK_EXPIRED")

  const replies = await Promise.all([setUp("one@example.com"), setUp("two@example.com")])
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 410])
  expect((await ok(visitor.get("/session"))).needs_setup).toBe(false)
  expect(await fresh.run(issueSetupToken)).toBeUndefined()

  const [admin] = (await ok(fresh.admin.get("/users"))).items
  expect((await fresh.admin.delete(`/users/${admin.id}`)).body.code).toBe("LAST_ADMINISTRATOR")
  expect((await fresh.admin.patch(`/users/${admin.id}`, { role: "viewer" })).body.code).toBe("LAST_ADMINISTRATOR")
})

test("an invitation signs in once, with a cookie that scripts and other sites cannot use", async () => {
  const user = await signedUp()
  expect(user.reply.headers.get("set-cookie")).toMatch(/HttpOnly.*SameSite=Strict/u)
  expect((await ok(browser(user.reply).get("/me"))).id).toBe(user.id)
  expect((await auth().post("/invitation", { token: linkToken(user.invite_url), password })).status).toBe(410)
})

test("an expired invitation or session is refused", async () => {
  const user = await signedUp()
  const { invite_url } = await ok(service.admin.post(`/users/${user.id}/invitation`))
  await service.sql("UPDATE credentials SET expires_at = now() WHERE user_id = $1", user.id)
  expect((await auth().post("/invitation", { token: linkToken(invite_url), password })).status).toBe(410)
  expect((await browser(user.reply).get("/me")).status).toBe(401)
})

test("signing in ignores the email's case, and signing out ends the session", async () => {
  const user = await signedUp()
  const reply = await auth().post("/sign-in", { email: user.email.toUpperCase(), password })
  expect((await ok(auth(cookieOf(reply)).get("/session"))).user.id).toBe(user.id)
  await ok(auth(cookieOf(reply)).post("/sign-out"))
  expect((await browser(reply).get("/me")).status).toBe(401)
})

test("a wrong password and an unknown address get the same answer", async () => {
  const user = await signedUp()
  const wrong = await auth().post("/sign-in", { email: user.email, password: "another" })
  expect(wrong.body.code).toBe("WRONG_PASSWORD")
  expect((await auth().post("/sign-in", { email: "nobody@example.com", password })).body).toEqual(wrong.body)
})

test("parallel guesses get ten tries, after which even the right password waits", async () => {
  const { email } = await signedUp()
  const guesses = await Promise.all(Array.from({ length: 14 }, () => auth().post("/sign-in", { email, password: "x" })))
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10)
  expect((await auth().post("/sign-in", { email, password })).body.code).toBe("TOO_MANY_ATTEMPTS")

  await service.sql("UPDATE sign_in_attempts SET at = at - interval '16 minutes'")
  expect((await auth().post("/sign-in", { email, password })).status).toBe(200)
})

test("a new password needs the old one and ends the other sessions", async () => {
  const user = await signedUp()
  const change = (current_password: string) =>
    browser(user.reply).put("/me/password", { current_password, new_password: "another long password" })
  expect((await change("a guess")).body.code).toBe("WRONG_PASSWORD")

  const changed = await change(password)
  expect((await browser(changed).get("/me")).status).toBe(200)
  expect((await browser(user.reply).get("/me")).status).toBe(401)
  expect((await auth().post("/sign-in", { email: user.email, password })).status).toBe(401)
})

test.each([
  [{ "sec-fetch-site": "cross-site" }],
  [{ "sec-fetch-site": "same-site" }],
  [{ origin: "http://127.0.0.1:1" }],
  [{ origin: "null" }]
])("with %j the cookie changes nothing", async (headers) => {
  const { reply, email } = await signedUp("admin")
  expect((await browser(reply, headers).post("/legal-entities", { name: "Forged" })).status).toBe(401)
  expect((await auth(headers).post("/sign-in", { email, password })).status).toBe(403)
  expect((await browser(reply, { origin: service.url }).post("/legal-entities", { name: "Real" })).status).toBe(201)
  expect(await service.sql("SELECT FROM legal_entities WHERE name = 'Forged'")).toEqual([])
})
