import { readFile } from "node:fs/promises"
import { Effect } from "effect"
import { inventArticles } from "../src/demo/wb/articles.ts"
import { inventedSeller } from "../src/demo/wb/invented-seller.ts"
import { portalFile } from "../src/demo/wb/portal/file.ts"
import { toMoney } from "../src/domain/money.ts"
import { lineSums } from "../src/services/wb/figures-sql.ts"
import { ok } from "../test/harness/client.ts"
import { alternate, type Benchmark, type Figure, millisecondsOf } from "./measure.ts"
import {
  ARTICLES,
  FIRST_MONDAY,
  freshService,
  peakMegabytes,
  slowestRequestsDuring,
  spawnSimulator,
  weeks,
  withSettings
} from "./wb-import/stand.ts"

type Env = Record<string, string>

const WEEKS = 52
const LINES_PER_WEEK = Math.ceil(1_000_000 / WEEKS)
const ROUNDS = 9

const yearOfFigures = async (env: Env): Promise<Array<Figure>> => {
  await using simulator = await spawnSimulator(LINES_PER_WEEK)
  await using service = await freshService({ ...env, WB_BASE_URL: simulator.printed })
  const { admin, accountId, sql } = service
  const year = weeks(WEEKS)
  await sql("DELETE FROM wb_unit_costs")
  await service.importPeriod(year, WEEKS * LINES_PER_WEEK)
  await sql("VACUUM ANALYZE")

  const fromLines = () =>
    sql(
      `SELECT ${lineSums} FROM wb_lines WHERE account_id = $1 AND rr_date BETWEEN $2 AND $3`,
      accountId,
      year.date_from,
      year.date_to
    )
  if (toMoney(String((await fromLines())[0]?.["for_pay"])) !== (await service.summary(year)).for_pay) {
    throw new Error("The summary differs from the sums of the lines")
  }
  const summaryAgainstLines = async (costs: string): Promise<Figure> => {
    const { lines, summary } = await alternate(ROUNDS, {
      summary: () => millisecondsOf(() => service.summary(year)),
      lines: () => millisecondsOf(fromLines)
    })
    return {
      measure: `A year's summary of 1,000,000 lines and 2,000 articles, ${costs}, against the same sums from the lines`,
      result: `${(lines / summary).toFixed(0)} times as fast (${summary.toFixed(0)} ms against ${lines.toFixed(0)} ms)`,
      target: { text: "at least 20 times", isMet: lines / summary >= 20 }
    }
  }
  const timed = async (measure: string, request: () => ReturnType<typeof admin.get>): Promise<Figure> => ({
    measure,
    result: `${Math.round(await millisecondsOf(() => ok(request())))} ms`
  })

  const items = inventArticles(ARTICLES).map(({ nmId, unitCost }) => ({ nm_id: `${nmId}`, unit_cost: `${unitCost}` }))
  const range = new URLSearchParams(year).toString()
  return [
    await summaryAgainstLines("none with a cost"),
    await timed("Setting all their costs", () => admin.post(`/wb/accounts/${accountId}/costs`, { items })),
    await summaryAgainstLines("all with a cost"),
    await timed("The year's list of articles", () => admin.get(`/digitization/profit?${range}`)),
    await timed("Its export", () => admin.get(`/digitization/profit/export?${range}`))
  ]
}

const importPortalFile = async (env: Env, lines: number) => {
  const week = { from: FIRST_MONDAY, to: weeks(1).date_to }
  const seller = inventedSeller({ from: FIRST_MONDAY, linesPerWeek: lines, articles: inventArticles(ARTICLES) })
  const file = await Effect.runPromise(portalFile(seller.lines(week, 0n)))
  await using service = await freshService(env)
  const importing = millisecondsOf(async () => {
    const job = await ok(service.admin.upload(`/wb/accounts/${service.accountId}/report-files`, "report.xlsx", file))
    await service.momentWhen(job.id, "status = 'succeeded'")
  })
  const slowest = await slowestRequestsDuring(service, importing)
  if ((await service.summary(weeks(1))).lines !== lines) throw new Error("The import lost lines")
  const children = await readFile(`/proc/${service.pid}/task/${service.pid}/children`, "utf8").catch(() => "")
  return {
    size: file.length / 1e6,
    seconds: (await importing) / 1000,
    slowest,
    service: await service.peakMegabytes(),
    reader: await peakMegabytes(Number.parseInt(children, 10))
  }
}

const portalFiles = async (env: Env): Promise<Array<Figure>> => {
  const small = await importPortalFile(env, 50_000)
  const large = await importPortalFile(env, 200_000)
  const memory = (process: "service" | "reader"): Figure => ({
    measure: `The ${process}'s peak memory during it`,
    result: `${(large[process] / small[process]).toFixed(2)} times that for 50,000 (${Math.round(large[process])} MB)`,
    target: { text: "at most 1.5 times", isMet: large[process] / small[process] <= 1.5 }
  })
  return [
    {
      measure: `A portal file of 200,000 lines (${Math.round(large.size)} MB), from upload to figures`,
      result: `${(large.seconds / small.seconds).toFixed(1)} times that for 50,000 (${large.seconds.toFixed(1)} s)`,
      target: { text: "at most 4.4 times", isMet: large.seconds / small.seconds <= 4.4 }
    },
    memory("service"),
    memory("reader"),
    { ...large.slowest, measure: "Slowest 1% of small requests during it" }
  ]
}

const benchmark: Benchmark = () =>
  withSettings(async (env) => [...(await yearOfFigures(env)), ...(await portalFiles(env))])

export default benchmark
