import { read, utils } from "@e965/xlsx"
import { afterAll, beforeAll, expect, test } from "vitest"
import { intercompanyTexts } from "../../../web/consolidation/intercompany/texts.ts"
import { comparisonTexts, fieldTexts } from "../../../web/consolidation/wb-comparison/texts.ts"
import { revisionTexts } from "../../../web/revisions/texts.ts"
import { reportTexts } from "../../../web/wb/reports/texts.ts"
import { figureTexts } from "../../../web/wb/texts.ts"
import { ok } from "../../harness/client.ts"
import { openPair, posted } from "../../harness/group.ts"
import { runMainJob, startMainJobSimulator } from "../../harness/main-job.ts"
import { useService } from "../../harness/service.ts"

const simulator = await startMainJobSimulator()
const service = useService({ env: simulator.env })
afterAll(() => simulator[Symbol.asyncDispose]())

const SEPTEMBER = "date_from=2025-09-01&date_to=2025-09-30"
const COMPARED = `${SEPTEMBER}&compare_from=2025-08-01&compare_to=2025-08-31`
const paths = {
  summary: `/financial-report/summary/export?${COMPARED}&group_by=week`,
  articles: `/digitization/profit/export?${COMPARED}`,
  categories: `/digitization/profit/export?${SEPTEMBER}&group_by=category`,
  lines: `/financial-report/lines/export?${SEPTEMBER}&figure=sales`,
  costs: "",
  expenses: "",
  seller: "",
  group: ""
}

/** A debt that matches, a waiver and an adjustment by the admin token, and lines that have no code on the forms. */
const openGroup = async () => {
  const version = await openPair(service.admin, [["62.01 Липа ООО", "90.01", 3000]], [["41", "60.01 Кедр ООО", 3000]])
  await version.add(version.lime, {
    rows: posted([
      ["41", "60.01", 3000],
      ["76.09", "51", 5]
    ])
  })
  const { waive_with } = (await version.read("readiness")).blockers.find((blocker) => blocker.waive_with)
  await ok(service.admin.post(`${version.path}/waivers`, { ...waive_with, reason: "Своих там нет" }))
  const lines = [
    { line: "IC_ASSET", debit: "1.00" },
    { line: "NCI", credit: "1.00" }
  ]
  await ok(service.admin.post(`${version.path}/adjustments`, { description: "В пути", lines }))
  return version
}

beforeAll(async () => {
  const job = await runMainJob(service.admin)
  paths.costs = `/wb/accounts/${job.account}/costs/template?all=true`
  paths.expenses = `/legal-entities/${job.entity}/expenses/template?`
  paths.seller = `/consolidations/versions/${job.verified}/export?unit=thousands`
  paths.group = `${(await openGroup()).path}/export?compare_with=${job.verified}`
})

/** The file's name, its sheets' names and all their cells. */
const textsOf = async (path: string, language: string): Promise<Array<string>> => {
  const { status, headers, body } = await service.admin.get(`${path}&lang=${language}`)
  expect(status).toBe(200)
  const { SheetNames, Sheets } = read(body)
  const cells = SheetNames.flatMap((name) => utils.sheet_to_json<Array<unknown>>(Sheets[name]!, { header: 1 }).flat())
  const fileName = decodeURIComponent(headers.get("content-disposition")!.split("UTF-8''")[1]!)
  return [fileName, ...SheetNames, ...cells.filter((cell) => typeof cell === "string")]
}

/** Product names, codes that Russian has in Latin letters, and a file's hash. Srid is Wildberries' own heading. */
const NOT_ENGLISH = /\b(?:Wildberries|WB|Srid|ABC|RUB|SHA-256|xlsx|[IV]+|[\da-f]{64})\b/gu

test.each(Object.keys(paths))("the Russian export of %s has no English word", async (name) => {
  const texts = await textsOf(paths[name], "ru")
  expect(texts.length).toBeGreaterThan(10)
  expect(texts.filter((text) => /[a-z]{2}/iu.test(text.replaceAll(NOT_ENGLISH, "")))).toEqual([])
})

test.each([
  ["en", 0, "Payout", "Matches"],
  ["ru", 1, "Итого к оплате", "Сходится"]
] as const)(
  "the exports and the screens have one word for payout and one for matched: %s",
  async (language, index, payout, matched) => {
    for (const texts of [figureTexts, fieldTexts, revisionTexts]) expect(texts.payout[index]).toBe(payout)
    for (const texts of [intercompanyTexts, comparisonTexts, reportTexts]) expect(texts.matched[index]).toBe(matched)
    for (const path of [paths.summary, paths.articles]) expect(await textsOf(path, language)).toContain(payout)
    const { Sheets } = read(await ok(service.admin.get(`${paths.group}&lang=${language}`)))
    const pairs = Sheets[["Intercompany", "Внутригрупповые"][index]!]!
    expect(utils.sheet_to_json<Array<unknown>>(pairs, { header: 1 }).at(-1)!.at(-1)).toBe(matched)
  }
)
