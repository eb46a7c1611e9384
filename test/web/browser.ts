import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import axe from "axe-core"
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core"
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from "vitest"
import { ok } from "../harness/client.ts"
import type { Service } from "../harness/service.ts"

export const PASSWORD = "a password for tests"

const HOW_TO_GET_IT =
  'The console\'s tests need Chromium on PATH: "apt-get install chromium" or "brew install chromium".'

const executablePath = (process.env["PATH"] ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path))

/** Waits until nothing is loading or moving, then lists what axe finds wrong with the screen. */
export const expectAccessible = async (page: Page) => {
  await page.waitForFunction(
    () =>
      !document.querySelector("[aria-busy=true], [data-loading]") &&
      document.getAnimations().every((animation) => animation.playState !== "running")
  )
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })")
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  ).toEqual([])
}

const openConsole = async (browser: Browser, service: Service, options: BrowserContextOptions) => {
  const context = await browser.newContext({
    baseURL: service.url,
    locale: "en-GB",
    viewport: { width: 1440, height: 900 },
    reducedMotion: "reduce",
    ...options
  })
  context.setDefaultTimeout(60_000)
  const faults: Array<string> = []
  const awaitedRefusals: Array<number> = []
  const excused: Array<RegExp> = []

  await context.route(
    (url) => url.origin !== service.url,
    (route) => {
      faults.push(`A request to another host: ${route.request().url()}`)
      return route.abort()
    }
  )
  context.on("weberror", (error) => faults.push(String(error.error().stack)))
  context.on("dialog", (dialog) => {
    faults.push(`A script opened a dialog: ${dialog.message()}`)
    return dialog.dismiss()
  })
  context.on("console", (message) => {
    if (message.type() !== "error" || excused.some((pattern) => pattern.test(message.text()))) return
    const awaited = awaitedRefusals.findIndex((status) => message.text().includes(`a status of ${status}`))
    if (awaited >= 0) awaitedRefusals.splice(awaited, 1)
    else faults.push(`${message.text()} (${message.location().url})`)
  })
  onTestFinished(async () => {
    await context.close()
    expect(faults).toEqual([])
  })

  const page = await context.newPage()
  return {
    page,
    /** The browser logs every refused request as an error. This excuses one that the test is about to cause. */
    expectRefusal: (status: number) => awaitedRefusals.push(status),
    /** Excuses every such error from now on, where their number depends on what the page happens to be asking. */
    excuseErrors: (pattern: RegExp) => excused.push(pattern),
    /** Gives this browser the session of a new user. */
    signInAs: async (role: string, legal_entity_ids: Array<string> = []) => {
      const email = `${role}-${crypto.randomUUID()}@example.com`
      const user = await ok(service.admin.post("/users", { name: role, email, role, legal_entity_ids }))
      const token = new URL(user.invite_url).hash.replace("#token=", "")
      await context.request.post("/auth/invitation", { data: { token, password: PASSWORD }, failOnStatusCode: true })
      return user
    }
  }
}

/**
 * One browser for a test file. Each call of the result opens a fresh profile, and its test fails on any error in the
 * browser's console or request to another host.
 */
export const useBrowser = () => {
  let browser: Browser | undefined
  beforeAll(async () => {
    if (executablePath !== undefined) browser = await chromium.launch({ executablePath })
    else if (process.env["CI"] === "true") throw new Error(HOW_TO_GET_IT)
    else console.warn(HOW_TO_GET_IT)
  })
  beforeEach(({ skip }) => skip(browser === undefined, HOW_TO_GET_IT))
  afterAll(() => browser?.close())
  return (service: Service, options: BrowserContextOptions = {}) => openConsole(browser!, service, options)
}
