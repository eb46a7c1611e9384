import { expect, test } from "vitest"
import { ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, PASSWORD, useBrowser } from "../browser.ts"

const service = useService({ streams: [] })
const open = useBrowser()

test("an invited user sets a password, changes it, and signs in again where they left off", async () => {
  await (await open(service)).signInAs("admin")
  const email = "accountant@example.com"
  const user = await ok(service.admin.post("/users", { name: "Accountant", email, role: "accountant" }))
  const { page, expectRefusal } = await open(service)

  await page.goto(user.invite_url)
  await page.getByLabel("Password").fill(PASSWORD)
  await expectAccessible(page)
  await page.keyboard.press("Enter")

  await page.getByRole("link", { name: "Change password" }).click()
  await page.getByLabel("Current password").fill(PASSWORD)
  await page.getByLabel("New password").fill("another password")
  await expectAccessible(page)
  await page.keyboard.press("Enter")
  await page.getByText("Your password is changed.").waitFor()
  await page.getByRole("button", { name: "Sign out" }).click()
  await page.waitForURL("/sign-in")

  await page.goto("/password")
  await page.getByLabel("Email").fill(email)
  await page.getByLabel("Password").fill(PASSWORD)
  expectRefusal(401)
  await page.keyboard.press("Enter")
  await page.getByRole("alert").getByText("The email or password is wrong.").waitFor()
  await expectAccessible(page)
  await page.getByLabel("Password").fill("another password")
  await page.keyboard.press("Enter")
  await page.getByRole("heading", { name: "Change password" }).waitFor()
})

test("the browser chooses the language until the user does", async () => {
  const { page } = await open(service, { locale: "ru-RU" })
  await page.goto("/sign-in")
  await page.getByRole("heading", { name: "Вход в Svod" }).waitFor()
  await page.getByText("English").click()
  await page.getByRole("heading", { name: "Sign in to Svod" }).waitFor()
  await page.reload()
  await page.getByRole("heading", { name: "Sign in to Svod" }).waitFor()
  expect(await page.locator("html").getAttribute("lang")).toBe("en")
})

test("a screen says that the service is down, recovers when asked, and leads to signing in once the session ends", async () => {
  const { page, signInAs, expectRefusal } = await open(service)
  const user = await signInAs("accountant")
  await page.route("/api/v1/legal-entities?*", (route) => {
    expectRefusal(502)
    return route.fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad gateway</h1>" })
  })
  await page.goto("/files")
  await page.getByText("Svod is unavailable for the moment").waitFor()
  await expectAccessible(page)
  await page.unrouteAll()
  await page.getByRole("button", { name: "Try again" }).click()
  await page.getByText("You have access to none yet").waitFor()

  await ok(service.admin.delete(`/users/${user.id}`))
  expectRefusal(401)
  await page.getByRole("link", { name: "Consolidations" }).click()
  await page.getByRole("heading", { name: "Sign in to Svod" }).waitFor()
})
