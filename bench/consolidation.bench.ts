import { join } from "node:path"
import { PgClient } from "@effect/sql-pg"
import { Effect, ManagedRuntime, Redacted } from "effect"
import { amountFields } from "../src/domain/ledger/amounts.ts"
import { ok, tokenClient, type ApiClient } from "../test/harness/client.ts"
import { openPair, type Entry } from "../test/harness/group.ts"
import { removeFolder, startPostgres, tempFolder } from "../test/harness/postgres.ts"
import { runSvod, spawnService } from "../test/harness/process.ts"
import { DETAIL_LINES, ENTITIES, loadGroup, verify, type Sql } from "./consolidation-group.ts"
import { alternate, millisecondsOf, type Benchmark, type Figure } from "./measure.ts"
import { slowestRequestsDuring } from "./wb-import/stand.ts"

const TOKEN = "a-token-for-the-benchmark-0123456789"
const MAX_GROWTH = 12
const MAX_RATIO = 3
const FEW_PARTNERS = 5
const CONTRACTS = 10_000

const SETTINGS = {
  SVOD_ADMIN_TOKEN: TOKEN,
  SVOD_SECRET_KEY: "5e".repeat(32),
  WB_BASE_URL: "http://127.0.0.1:1",
  WB_SYNC_CRON: "off"
}

const PLAIN_SUM = `
  SELECT account_code, ${amountFields.map((field) => `sum(${field}) AS ${field}`).join(", ")}
  FROM document_lines WHERE is_leaf GROUP BY account_code`

const ratio = (measure: string, ours: number, theirs: number, most?: number): Figure => ({
  measure,
  result: `${(ours / theirs).toFixed(1)} times (${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms)`,
  ...(most !== undefined && { target: { text: `at most ${most}`, isMet: ours / theirs <= most } })
})

interface Service {
  readonly admin: ApiClient
  readonly sql: Sql
}

/** Times the routes of a group in which each entity sells to so many others. */
const timeGroup = async <Route extends string>(
  { admin, sql }: Service,
  partners: number,
  routes: ReadonlyArray<Route>
) => {
  const { few, all } = await loadGroup(admin, sql, partners)
  const read = (id: string, route: string) => ok(admin.get(`/consolidations/versions/${id}/${route}`))

  const matched = (await read(all, "intercompany")).pairs.filter(({ status }) => status === "matched")
  const revenue = (await read(all, "statements")).income_statement.find(({ line }) => line === "2110")
  const pairs = ENTITIES * Math.min(partners, (ENTITIES - 1) / 2)
  if (matched.length !== pairs || !revenue.period.entries.startsWith("-")) {
    throw new Error("The group was not consolidated as it was built")
  }

  const ofRoutes = routes.map((route) => [route, () => millisecondsOf(() => read(all, route))])
  const contenders = {
    ...(Object.fromEntries(ofRoutes) as Record<Route, () => Promise<number>>),
    few: () => millisecondsOf(() => read(few, "statements")),
    attention: () => millisecondsOf(() => ok(admin.get("/attention"))),
    plain: () => millisecondsOf(() => sql(PLAIN_SUM))
  }
  await alternate(2, contenders)
  return { all, times: await alternate(9, contenders) }
}

const duringExport = async (service: Service, id: string, state: string): Promise<ReadonlyArray<Figure>> => {
  const exporting = millisecondsOf(() => ok(service.admin.get(`/consolidations/versions/${id}/export`)))
  const slowest = await slowestRequestsDuring(service, exporting)
  return [
    { measure: `The export of ${ENTITIES} entities, ${state}`, result: `${((await exporting) / 1000).toFixed(1)} s` },
    { ...slowest, measure: "Slowest 1% of small requests meanwhile" }
  ]
}

const exportsOf = async (service: Service, id: string): Promise<ReadonlyArray<Figure>> => {
  const live = await duringExport(service, id, "live")
  await verify(service.admin, id)
  return [...live, ...(await duringExport(service, id, "verified"))]
}

const withFewPartners = async (service: Service): Promise<ReadonlyArray<Figure>> => {
  const { all, times } = await timeGroup(service, FEW_PARTNERS, [
    "statements",
    "trial-balance",
    "readiness",
    "intercompany"
  ])
  const size = `${ENTITIES} entities of ${DETAIL_LINES} detail lines`
  return [
    ratio(`Statements of ${size}, against ${ENTITIES / 10} entities`, times.statements, times.few, MAX_GROWTH),
    ratio("The same, against one SUM … GROUP BY over the lines", times.statements, times.plain, MAX_RATIO),
    ratio("Trial balance, against that SUM", times["trial-balance"], times.plain, MAX_RATIO),
    ratio("Readiness, against that SUM", times.readiness, times.plain),
    ratio("Intercompany with suggested aliases, against that SUM", times.intercompany, times.plain),
    ratio("What needs attention, with both groups open, against that SUM", times.attention, times.plain),
    ...(await exportsOf(service, all))
  ]
}

const withAllTrading = async (service: Service): Promise<ReadonlyArray<Figure>> => {
  const { times } = await timeGroup(service, ENTITIES - 1, ["statements"])
  return [
    ratio(
      "Statements when every entity trades with every other, against that SUM",
      times.statements,
      times.plain,
      MAX_RATIO
    )
  ]
}

/** On the embedded database, since only that one is backed up by Svod itself. */
const withManyContracts = async (folder: string): Promise<ReadonlyArray<Figure>> => {
  const env = { ...SETTINGS, SVOD_DATA_DIR: join(folder, "data") }
  await using service = await spawnService(env)
  const admin = tokenClient(service.url, TOKEN)
  const backUp = async (): Promise<void> => {
    const { code, stderr } = await runSvod(["backup", join(folder, "backup.tar.gz")], env)
    if (code !== 0) throw new Error(stderr)
  }
  const contracts = Array.from({ length: CONTRACTS }, (_, index) => `Договор поставки № ${index + 1} от 01.07.2025`)
  const version = await openPair(
    admin,
    contracts.map((contract): Entry => [`62.01 Липа / ${contract}`, "90.01", 1]),
    contracts.map((contract): Entry => ["41", `60.01 Кедр / ${contract}`, 1])
  )
  await version.acceptEntries()
  const steps = { verifies: () => ok(version.verify()), exports: () => version.read("export"), "backs up": backUp }
  const figures: Array<Figure> = []
  for (const [step, work] of Object.entries(steps)) {
    const result = `${((await millisecondsOf(work)) / 1000).toFixed(1)} s`
    figures.push({ measure: `A group with ${CONTRACTS} contracts within it ${step}`, result })
  }
  return figures
}

const inNewService = async (measure: (service: Service) => Promise<ReadonlyArray<Figure>>): ReturnType<Benchmark> => {
  const postgres = await startPostgres()
  try {
    await using service = await spawnService({
      ...SETTINGS,
      DATABASE_URL: postgres.url,
      SVOD_DATA_DIR: postgres.folder
    })
    await using database = ManagedRuntime.make(
      PgClient.layer({ url: Redacted.make(postgres.url), startupParameters: { search_path: "svod", jit: "off" } })
    )
    return await measure({
      admin: tokenClient(service.url, TOKEN),
      sql: (statement) =>
        database.runPromise(Effect.flatMap(PgClient.PgClient, (sql) => sql.unsafe<Record<string, unknown>>(statement)))
    })
  } finally {
    await postgres.stop()
  }
}

const benchmark: Benchmark = async () => [
  ...(await inNewService(withFewPartners)),
  ...(await inNewService(withAllTrading)),
  ...(await tempFolder().then((folder) => withManyContracts(folder).finally(() => removeFolder(folder))))
]
export default benchmark
