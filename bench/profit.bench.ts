import { Array as Arr } from "effect"
import { inventArticles } from "../src/demo/wb/articles.ts"
import { toMoney } from "../src/domain/money.ts"
import { lineSums } from "../src/services/wb/figures-sql.ts"
import { ok } from "../test/harness/client.ts"
import { until } from "../test/harness/until.ts"
import { alternate, type Benchmark, type Figure, millisecondsOf, SCALE } from "./measure.ts"
import { freshService, slowestRequestsDuring, spawnSimulator, weeks, withSettings } from "./wb-import/stand.ts"

type Env = Record<string, string>

type Service = Awaited<ReturnType<typeof freshService>>

const WEEKS = 52
const LINES_PER_WEEK = Math.ceil((3_000_000 * SCALE) / WEEKS)
const CATALOGUE = inventArticles(Math.ceil(20_000 * SCALE))
const ROUNDS = 5

const YEAR = weeks(WEEKS)
const RANGE = new URLSearchParams(YEAR).toString()

const sumsFromLines = ({ sql, accountId }: Service) =>
  sql(
    `SELECT ${lineSums} FROM wb_lines WHERE account_id = $1 AND rr_date BETWEEN $2 AND $3`,
    accountId,
    YEAR.date_from,
    YEAR.date_to
  )

/** The baseline leaves its 20,000 rows in the database, as the page does. */
const pageFromLines = ({ sql, accountId }: Service) =>
  sql(
    `SELECT nm_id::text, ${lineSums} FROM wb_lines
     WHERE account_id = $1 AND rr_date BETWEEN $2 AND $3 GROUP BY wb_lines.nm_id ORDER BY sales DESC LIMIT 100`,
    accountId,
    YEAR.date_from,
    YEAR.date_to
  )

const timesAsFast = (measure: string, own: number, baseline: number, target: number): Figure => ({
  measure,
  result: `${(baseline / own).toFixed(0)} times as fast (${own.toFixed(0)} ms against ${baseline.toFixed(0)} ms)`,
  target: { text: `at least ${target} times`, isMet: baseline / own >= target }
})

const summaryAgainstLines = async (service: Service, costs: string): Promise<Figure> => {
  const [{ for_pay }] = await sumsFromLines(service)
  if (toMoney(String(for_pay)) !== (await service.summary(YEAR)).for_pay) {
    throw new Error("The summary differs from the sums of the lines")
  }
  const { lines, summary } = await alternate(ROUNDS, {
    summary: () => millisecondsOf(() => service.summary(YEAR)),
    lines: () => millisecondsOf(() => sumsFromLines(service))
  })
  return timesAsFast(`The year's summary, ${costs}, against the same sums from the lines`, summary, lines, 50)
}

const articles = (service: Service, query: string) => ok(service.admin.get(`/digitization/profit?${RANGE}&${query}`))

const SORTED = "sort=profit&order=asc"
const SEARCH = `search=${encodeURIComponent("кружка вариант 1")}`

const articlesAgainstLines = async (service: Service): Promise<Array<Figure>> => {
  const [[best], { items, total }] = [await pageFromLines(service), await articles(service, "sort=sales")]
  if (items[0].sales !== toMoney(String(best?.["sales"])))
    throw new Error("The list differs from the sums of the lines")
  if ((await articles(service, SEARCH)).items.length === 0) throw new Error("The search found nothing")
  const { lines, sorted, search, last } = await alternate(ROUNDS, {
    sorted: () => millisecondsOf(() => articles(service, SORTED)),
    search: () => millisecondsOf(() => articles(service, SEARCH)),
    last: () => millisecondsOf(() => articles(service, `${SORTED}&cursor=${Math.max(0, total - 100)}`)),
    lines: () => millisecondsOf(() => pageFromLines(service))
  })
  return [
    timesAsFast(
      "A page of articles sorted by profit, against the same sums per article from the lines",
      sorted,
      lines,
      10
    ),
    timesAsFast("A search, against the same", search, lines, 10),
    { measure: 'The last page, whose row "0" needs every figure of every article', result: `${last.toFixed(0)} ms` }
  ]
}

const setCosts = ({ admin, accountId }: Service, items: Array<object>) =>
  ok(admin.post(`/wb/accounts/${accountId}/costs`, { items }))

/** Rows are told by the transaction that wrote them, which is the one that wrote the cost. */
const oneCostChange = async (service: Service): Promise<Figure> => {
  const [{ nm_id, day }] = await service.sql(
    "SELECT nm_id::text, day::text FROM wb_article_days WHERE units_out <> 0 ORDER BY day DESC, nm_id LIMIT 1"
  )
  const took = await millisecondsOf(() => setCosts(service, [{ nm_id, unit_cost: "1.23", valid_from: day }]))
  const [{ own, others }] = await service.sql(
    `SELECT count(*) FILTER (WHERE is_own)::int AS own, count(*) FILTER (WHERE NOT is_own)::int AS others
     FROM (
       SELECT xmin AS writer, nm_id = $1::bigint AND day >= $2::date AS is_own FROM wb_article_days
       UNION ALL SELECT xmin, nm_id = $1::bigint AND month + interval '1 month' > $2::date FROM wb_article_months
       UNION ALL SELECT xmin, day >= $2::date FROM wb_account_days
     ) sums
     WHERE writer = (SELECT xmin FROM wb_unit_costs WHERE nm_id = $1::bigint AND valid_from = $2::date)`,
    nm_id,
    day
  )
  return {
    measure: "Changing one cost from the last day",
    result: `${took.toFixed(0)} ms; rewrites ${String(own)} rows of sums, and ${String(others)} of other articles or days`,
    target: { text: "only that article's days from then on", isMet: Number(own) > 0 && others === 0 }
  }
}

const smallRequestsDuring = async (service: Service, what: string, work: () => Promise<unknown>) => {
  const working = millisecondsOf(work)
  const slowest = await slowestRequestsDuring(service, working)
  const took: Figure = { measure: what, result: `${((await working) / 1000).toFixed(1)} s` }
  return [took, { ...slowest, measure: "Slowest 1% of small requests meanwhile" }]
}

const yearOfFigures = async (env: Env): Promise<Array<Figure>> => {
  await using simulator = await spawnSimulator(LINES_PER_WEEK, CATALOGUE.length)
  await using service = await freshService({ ...env, WB_BASE_URL: simulator.printed })
  const { admin, sql } = service
  await sql("DELETE FROM wb_unit_costs")
  await service.importPeriod(YEAR, WEEKS * LINES_PER_WEEK)
  const unfinished = "SELECT FROM wb_imports WHERE finished_at IS NULL"
  await until(async () => (await sql(unfinished)).length === 0, Infinity)
  await sql("VACUUM ANALYZE")

  const costs = CATALOGUE.map(({ nmId, unitCost }) => ({ nm_id: `${nmId}`, unit_cost: `${unitCost}` }))
  const setAllCosts = async () => {
    for (const batch of Arr.chunksOf(costs, 5000)) await setCosts(service, batch)
  }
  const browse = async () => {
    for (const { nm_id } of costs.slice(0, 10)) {
      await articles(service, SORTED)
      await articles(service, SEARCH)
      await setCosts(service, [{ nm_id, unit_cost: "4.56", valid_from: YEAR.date_to }])
    }
  }
  const figures = [
    await summaryAgainstLines(service, "with no unit costs"),
    { measure: "Setting every article's cost", result: `${((await millisecondsOf(setAllCosts)) / 1000).toFixed(1)} s` }
  ]
  await sql("VACUUM ANALYZE")
  return [
    ...figures,
    await summaryAgainstLines(service, "with all of them"),
    ...(await articlesAgainstLines(service)),
    await oneCostChange(service),
    ...(await smallRequestsDuring(service, "Ten rounds of a sorted page, a search and a cost change", browse)),
    ...(await smallRequestsDuring(service, "The export of all articles", () =>
      ok(admin.get(`/digitization/profit/export?${RANGE}`))
    ))
  ]
}

const benchmark: Benchmark = () => withSettings(yearOfFigures)

export default benchmark
