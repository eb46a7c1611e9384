import { afterAll, beforeAll, expect, test } from "vitest"
import { ok } from "../harness/client.ts"
import { runMainJob, startMainJobSimulator, type MainJob } from "../harness/main-job.ts"
import { useService } from "../harness/service.ts"
import { expectAccessible, useBrowser } from "./browser.ts"
import { follow } from "./steps.ts"

const simulator = await startMainJobSimulator()
const service = useService({ env: simulator.env })
afterAll(() => simulator[Symbol.asyncDispose]())
const open = useBrowser()

let job: MainJob
beforeAll(async () => void (job = await runMainJob(service.admin)))

test.each([
  ["a version", () => `/consolidations/${job.consolidation}/versions/1`, "Export to Excel", /\.xlsx$/u],
  ["a file", () => `/files/${job.file}`, "Download the original", /^ОСВ\.xlsx$/u],
  ["profit", () => "/wildberries", "Export to Excel", /\.xlsx$/u],
  ["articles", () => "/wildberries/articles", "Export to Excel", /\.xlsx$/u],
  ["costs", () => "/wildberries/costs", "Download the template", /^unit-costs\.xlsx$/u]
])(
  "the download of %s saves a file, and leads to signing in once the session has ended",
  async (_, address, link, name) => {
    const { page, signInAs, expectRefusal } = await open(service)
    // A service with no administrator would ask to be set up instead.
    await signInAs("admin")
    const user = await signInAs("accountant", [job.entity])
    await page.goto(address())
    const [file] = await Promise.all([page.waitForEvent("download"), follow(page, link)])
    expect(file.suggestedFilename()).toMatch(name)
    await expectAccessible(page)

    await ok(service.admin.delete(`/users/${user.id}`))
    expectRefusal(401)
    await follow(page, link)
    await page.getByRole("heading", { name: "Sign in to Svod" }).waitFor()
  }
)

test("a download that fails says why", async () => {
  const { page, signInAs, expectRefusal } = await open(service)
  await signInAs("viewer", [job.entity])
  await page.route(/export/u, (route) => route.fulfill({ status: 502, body: "Bad gateway" }))
  await page.goto("/wildberries")
  expectRefusal(502)
  await follow(page, "Export to Excel")
  await expect(
    page.getByRole("alert").getByText("Svod is unavailable for the moment").waitFor()
  ).resolves.toBeUndefined()
})
