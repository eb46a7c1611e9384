import { beforeEach, expect, test } from "vitest"
import { mayTry } from "../../../src/domain/access/lock-out.ts"
import { apiClient, ok, type Reply } from "../../harness/client.ts"
import { runSvod } from "../../harness/process.ts"
import { useService } from "../../harness/service.ts"

const service = useService({ streams: [] })
const password = "a long enough password"

beforeEach(() => service.sql("DELETE FROM sign_in_attempts"))

/** Keeps the cookies that it is given. */
const newBrowser = () => {
  const jar = new Map<string, string>()
  const post = async (path: string, body?: object): Promise<Reply> => {
    const reply = await apiClient(`${service.url}/auth`, { cookie: [...jar.values()].join("; ") }).post(path, body)
    for (const cookie of reply.headers.getSetCookie()) jar.set(cookie.split("=")[0]!, cookie.split(";")[0]!)
    return reply
  }
  return {
    post,
    signIn: async (email: string, typed = password) => (await post("/sign-in", { email, password: typed })).status,
    accept: (url: string, chosen = password) => ok(post("/invitation", { token: url.split("=")[1], password: chosen }))
  }
}

const signedUp = async (browser = newBrowser()) => {
  const { user } = await service.addUser("accountant")
  await browser.accept(user.invite_url)
  await ok(browser.post("/sign-out"))
  return { ...user, browser }
}

/** As if strangers behind this test's address had just guessed wrong so many times. */
const guessedWrong = (times: number, email = "other@example.com") =>
  service.sql(
    "INSERT INTO sign_in_attempts (email, ip) SELECT $1, '127.0.0.1' FROM generate_series(1, $2::int)",
    email,
    times
  )

const eventsOf = async (query: string) => (await ok(service.admin.get(`/audit-events?${query}`))).items.toReversed()

test.each([
  ["a stranger with tries left", {}, { by_email: 9, by_address: 49 }, true],
  ["a stranger at the email's limit", {}, { by_email: 10 }, false],
  ["a stranger at the address's limit", {}, { by_address: 50 }, false],
  ["a known browser among guessing strangers", { isKnownBrowser: true }, { by_email: 10, by_address: 50 }, true],
  ["a known browser at its own limit", { isKnownBrowser: true }, { by_this_browser: 10 }, true],
  ["the same at the email's too", { isKnownBrowser: true }, { by_this_browser: 10, by_email: 10 }, false],
  ["one of many guessing known browsers", { isKnownBrowser: true }, { by_known_browsers: 30 }, true],
  ["the same at a locked address", { isKnownBrowser: true }, { by_known_browsers: 30, by_address: 50 }, false],
  ["a reset account at a locked address", { isJustReset: true }, { by_address: 50 }, true],
  ["a reset account at the email's limit", { isJustReset: true }, { by_email: 10 }, false],
  ["the generated password", { hasGeneratedPassword: true }, { by_email: 10, by_address: 50 }, true]
])("%s", (_, applicant, tries, expected) => {
  const stranger = { isKnownBrowser: false, isJustReset: false, hasGeneratedPassword: false }
  const none = { by_email: 0, by_address: 0, by_this_browser: 0, by_known_browsers: 0 }
  expect(mayTry({ ...stranger, ...applicant }, { ...none, ...tries })).toBe(expected)
})

test("a locked address lets in a browser only to the accounts that it has signed in to", async () => {
  const first = await signedUp()
  const sharing = await signedUp(first.browser)
  const other = await signedUp()
  await guessedWrong(49)
  expect(await newBrowser().signIn("nobody@example.com")).toBe(401)

  expect(await newBrowser().signIn(first.email)).toBe(429)
  expect(await first.browser.signIn(first.email)).toBe(200)
  expect(await first.browser.signIn(sharing.email)).toBe(200)
  expect(await first.browser.signIn(other.email)).toBe(429)
})

test("a known browser has ten tries of its own, and signing in gives strangers no new ones", async () => {
  const { email, browser } = await signedUp()
  await guessedWrong(10, email)
  expect(await browser.signIn(email)).toBe(200)
  expect(await newBrowser().signIn(email)).toBe(429)

  const guesses = await Promise.all(Array.from({ length: 12 }, () => browser.signIn(email, "a guess")))
  expect(guesses.filter((status) => status === 401)).toHaveLength(10)
  expect(await browser.signIn(email)).toBe(429)
})

test("a known browser with no tries of its own has a stranger's, and uses them up", async () => {
  const { email, browser } = await signedUp()
  await service.sql(
    "INSERT INTO sign_in_attempts (email, known_as) SELECT $1, gen_random_uuid() FROM generate_series(1, 30)",
    email
  )
  expect(await browser.signIn(email)).toBe(200)
  await guessedWrong(9, email)
  expect([await browser.signIn(email, "a guess"), await browser.signIn(email)]).toEqual([401, 429])
})

test("a reset forgets the account's other browsers, and no other account's", async () => {
  const { id, email, browser: other } = await signedUp()
  const colleague = await signedUp(other)
  const own = newBrowser()
  await own.accept((await ok(service.admin.post(`/users/${id}/invitation`))).invite_url)
  await guessedWrong(50, email)
  expect([await other.signIn(email), await own.signIn(email)]).toEqual([429, 200])
  expect(await other.signIn(colleague.email)).toBe(200)
})

test("a password that was reset by a link gets past a locked address, once", async () => {
  const { id, email } = await signedUp()
  await guessedWrong(50)
  await guessedWrong(10, email)
  const { invite_url } = await ok(service.admin.post(`/users/${id}/invitation`))
  await newBrowser().accept(invite_url, "the second password")

  expect(await newBrowser().signIn(email)).toBe(401)
  expect(await newBrowser().signIn(email, "the second password")).toBe(200)
  expect(await newBrowser().signIn(email, "the second password")).toBe(429)
})

test("the password from svod reset-password gets in even while the guessing goes on", async () => {
  const { email } = await signedUp()
  const { stdout } = await runSvod(["reset-password", email], service.env)
  await guessedWrong(50, email)
  expect(await newBrowser().signIn(email, "a guess")).toBe(429)
  expect(await newBrowser().signIn(email, stdout.trim().split(" ").at(-1))).toBe(200)
})

test("sign-ins, failed ones and signing out are recorded for administrators", async () => {
  const { id, email, browser } = await signedUp()
  await browser.signIn(email, "a guess")
  await browser.signIn(email)
  await ok(service.admin.delete(`/users/${id}`))
  await browser.signIn(email)

  const events = (await eventsOf(`object_id=${id}`)).filter(({ action }) => action.startsWith("SIGN_"))
  expect(events.map(({ action, actor_name, after_value }) => [action, actor_name, after_value])).toEqual([
    ["SIGN_IN", "accountant", { method: "invitation" }],
    ["SIGN_OUT", "accountant", null],
    ["SIGN_IN_FAIL", "Visitor", { cause: "wrong_password" }],
    ["SIGN_IN", "accountant", { method: "password" }],
    ["SIGN_IN_FAIL", "Visitor", { cause: "user_disabled" }]
  ])
  expect(events[2]).toMatchObject({ ip: "127.0.0.1", names: { [id]: { name: "accountant", email } } })
  const colleague = await service.addUser("accountant")
  expect((await ok(colleague.get("/audit-events"))).items).toEqual([])
})

test("a password typed into either field stays out of the log", async () => {
  await newBrowser().signIn("Secret@Word.one", "another secret")
  await newBrowser().signIn("mistyped@example.com", "another secret")
  const log = JSON.stringify(await service.sql("SELECT e::text FROM audit_events e"))
  expect(log).toContain("mistyped@example.com")
  expect(log).not.toMatch(/secret/iu)
})

test("guessing adds ten events an hour at most, however many addresses are tried, and the last says so", async () => {
  await guessedWrong(50)
  await Promise.all(Array.from({ length: 25 }, (_, index) => newBrowser().signIn(`guess-${index}@example.com`)))
  const refused = (await eventsOf("action=SIGN_IN_FAIL")).filter(
    ({ object_type, after_value }) => object_type === "unknown_user" && after_value.cause === "too_many_attempts"
  )
  expect(refused.map(({ after_value }) => after_value.log_limit_reached)).toEqual([...Array(9).fill(undefined), true])
})

test("an invitation tells whom it is for until it is used", async () => {
  const { user } = await service.addUser("viewer")
  const browser = newBrowser()
  const check = () => browser.post("/invitation/check", { token: user.invite_url.split("=")[1] })
  expect(await ok(check())).toEqual({ name: "viewer", email: user.email })
  await browser.accept(user.invite_url)
  expect((await check()).body.code).toBe("LINK_EXPIRED")
})
