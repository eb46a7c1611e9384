import { readdir } from "node:fs/promises"
import { afterAll, beforeAll, expect, test } from "vitest"
import { demoCalendar } from "../../src/demo/group/calendar.ts"
import { usualPeriods } from "../../web/wb/periods.ts"
import { apiClient, ok, type ApiClient } from "../harness/client.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { spawnSvod } from "../harness/process.ts"

let folder: string
let demo: ReturnType<typeof spawnSvod>
let client: ApiClient
let versionPath: string
let verifiedPath: string

const items = async (path: string) => (await ok(client.get(path))).items

beforeAll(async () => {
  folder = await tempFolder()
  // Each of these would stop the start if the demo read it.
  const installation = { DATABASE_URL: "x", NATS_URL: "x", S3_BUCKET: "X", WB_BASE_URL: "x", SVOD_SECRET_KEY: "x" }
  demo = spawnSvod(["demo"], { ...installation, SVOD_DATA_DIR: `${folder}/real`, TMPDIR: folder })
  const link = new URL(await demo.printed(/Sign in at (\S+)\n/u))
  const browser = { origin: link.origin, "sec-fetch-site": "same-origin" }
  const signIn = await apiClient(link.origin, browser).post("/auth/sign-in-link", {
    token: link.hash.replace("#token=", "")
  })
  client = apiClient(`${link.origin}/api/v1`, { ...browser, cookie: signIn.headers.getSetCookie()[0]!.split(";")[0]! })
  for (const { id } of await items("/consolidations")) {
    const [version] = await items(`/consolidations/${id}/versions`)
    if (version.status === "VERIFIED") verifiedPath = `/consolidations/versions/${version.id}`
    else versionPath = `/consolidations/versions/${version.id}`
  }
})

afterAll(async () => {
  await demo.stop()
  await removeFolder(folder)
})

test("has three companies, a failed file and a header to correct", async () => {
  expect(await items("/legal-entities")).toHaveLength(3)
  expect(await items("/files?status=ERROR")).toMatchObject([{ current_job: { error_code: "UNREADABLE_FILE" } }])
  expect(await items("/documents?status=RECOGNIZED")).toMatchObject([{ period_year: null }])
})

test("opens the quarter as the verified one closed, with goodwill, an outside shareholder and profit in stock", async () => {
  const column = async (path: string, name: string) => {
    const { balance_sheet } = await ok(client.get(`${path}/statements`))
    const amounts = balance_sheet.map((row) => [row.line, row[name].consolidated])
    return Object.fromEntries(amounts.filter(([, amount]) => amount !== "0.00"))
  }
  const opening = await column(versionPath, "opening")
  expect(opening).toEqual(await column(verifiedPath, "closing"))
  // 2,400,000 was paid for 75% of 2,600,000, and only the bank's loan is left.
  expect(opening).toMatchObject({ 1105: "450000.00", 1310: "100000.00", 1410: "1200000.00", NCI: expect.any(String) })
  expect(await items(`${versionPath}/group-entries`)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: "interest", amount: "60000.00", status: "proposed" }),
      expect.objectContaining({ opening_stock_profit: "365000.00", closing_stock_profit: "452000.00" })
    ])
  )
})

test("has one intercompany difference", async () => {
  const { pairs } = await ok(client.get(`${versionPath}/intercompany`))
  expect(pairs.map((pair: { difference: string }) => pair.difference).sort()).toEqual(["0.00", "184500.00"])
})

test("has books that lack exactly one of Wildberries' reports", async () => {
  const reconciliation = await ok(client.get(`${versionPath}/wb-reconciliation`))
  expect(reconciliation.rows[0].likely_causes).toMatchObject([{ code: "REPORT_NOT_POSTED" }])
})

test("has half a year of reconciled reports, and one article without a cost", async () => {
  const [account] = await items("/wb/accounts")
  const reports = (await items(`/wb/accounts/${account.id}/reports?limit=1000`)).filter(({ is_daily }) => !is_daily)
  expect(reports).toMatchObject(Array.from({ length: 2 * 27 }, () => ({ reconciliation: "matched" })))
  const dates = `date_from=${reports.at(-1).date_from}&date_to=${reports[0].date_to}`
  const summary = await ok(client.get(`/financial-report/summary?${dates}`))
  expect(summary).toMatchObject({ complete: true, articles_without_cost: 1 })
  expect(Number(summary.profit_with_known_costs)).toBeGreaterThan(0)
})

test("has an article that only looks profitable, expenses, a fine with a reason and yesterday's figures", async () => {
  const { from, to } = usualPeriods.thirteenWeeks()
  const dates = `date_from=${from}&date_to=${to}`
  const { items: losing, summary } = await ok(client.get(`/digitization/profit?${dates}&losing=true`))
  const { profit, advertising, storage } = losing.find(({ vendor_code }) => vendor_code === "ДИФФУЗОР")
  expect(Number(profit) + Number(advertising) + Number(storage)).toBeGreaterThan(0)
  expect(Number(summary.expenses)).toBeGreaterThan(0)
  expect(await items(`/financial-report/charges?${dates}`)).toContainEqual(
    expect.objectContaining({ figure: "penalties", reason: "Неверные габариты" })
  )
  const yesterday = usualPeriods.yesterday().from
  const { lines } = await ok(client.get(`/financial-report/summary?date_from=${yesterday}&date_to=${yesterday}`))
  expect(lines).toBeGreaterThan(0)
})

test("leaves nothing behind when it is stopped", async () => {
  expect(await readdir(folder)).toEqual([expect.stringMatching(/^svod-demo-/u)])
  expect((await demo.stop("SIGINT")).stderr).toBe("")
  expect(await readdir(folder)).toEqual([])
})

test.each([
  ["2027-01-01", "2026-07-01"],
  ["2027-01-04", "2026-10-01"],
  ["2029-04-01", "2028-10-01"],
  ["2029-10-01", "2029-07-01"],
  ["2028-10-01", "2028-04-01"]
])("on %s takes the quarter from %s, inside the days of trading", (today, from) => {
  const { quarter, trading } = demoCalendar(today)
  expect(quarter.from).toBe(from)
  expect(trading.from <= quarter.from).toBe(true)
})
