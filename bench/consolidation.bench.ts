import { PgClient } from "@effect/sql-pg"
import { Effect, ManagedRuntime, Redacted } from "effect"
import { amountFields } from "../src/domain/ledger/amounts.ts"
import { ok, tokenClient } from "../test/harness/client.ts"
import { startPostgres } from "../test/harness/postgres.ts"
import { spawnService } from "../test/harness/process.ts"
import { DETAIL_LINES, ENTITIES, loadGroup, PARTNERS, type Sql } from "./consolidation-group.ts"
import { alternate, millisecondsOf, type Benchmark, type Figure } from "./measure.ts"

const TOKEN = "a-token-for-the-benchmark-0123456789"
const MAX_GROWTH = 12
const MAX_RATIO = 3

const PLAIN_SUM = `
  SELECT account_code, ${amountFields.map((field) => `sum(${field}) AS ${field}`).join(", ")}
  FROM document_lines WHERE is_leaf GROUP BY account_code`

const ratio = (measure: string, ours: number, theirs: number, most?: number): Figure => ({
  measure,
  result: `${(ours / theirs).toFixed(1)} times (${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms)`,
  ...(most !== undefined && { target: { text: `at most ${most}`, isMet: ours / theirs <= most } })
})

const measure = async (url: string, sql: Sql): Promise<ReadonlyArray<Figure>> => {
  const admin = tokenClient(url, TOKEN)
  const { few, all } = await loadGroup(admin, sql)
  const read = (id: string, route: string) => ok(admin.get(`/consolidations/versions/${id}/${route}`))

  const matched = (await read(all, "intercompany")).pairs.filter(({ status }) => status === "matched")
  const { totals } = await read(all, "trial-balance")
  const { ready } = await read(all, "readiness")
  if (!ready || matched.length !== ENTITIES * PARTNERS || totals.eliminations.closing_debit === "0.00") {
    throw new Error("The group was not consolidated as it was built")
  }

  const contenders = {
    few: () => millisecondsOf(() => read(few, "trial-balance")),
    all: () => millisecondsOf(() => read(all, "trial-balance")),
    readiness: () => millisecondsOf(() => read(all, "readiness")),
    intercompany: () => millisecondsOf(() => read(all, "intercompany")),
    plain: () => millisecondsOf(() => sql(PLAIN_SUM))
  }
  await alternate(2, contenders)
  const times = await alternate(9, contenders)
  const size = `${ENTITIES} entities of ${DETAIL_LINES} detail lines`
  return [
    ratio(`Trial balance of ${size}, against ${ENTITIES / 10} entities`, times.all, times.few, MAX_GROWTH),
    ratio("The same, against one SUM … GROUP BY over the lines", times.all, times.plain, MAX_RATIO),
    ratio("Readiness, against that SUM", times.readiness, times.plain),
    ratio("Intercompany with suggested aliases, against that SUM", times.intercompany, times.plain)
  ]
}

const benchmark: Benchmark = async () => {
  const postgres = await startPostgres()
  try {
    await using service = await spawnService({
      DATABASE_URL: postgres.url,
      SVOD_DATA_DIR: postgres.folder,
      SVOD_ADMIN_TOKEN: TOKEN,
      SVOD_SECRET_KEY: "5e".repeat(32),
      WB_SYNC_CRON: "off"
    })
    await using database = ManagedRuntime.make(
      PgClient.layer({ url: Redacted.make(postgres.url), startupParameters: { search_path: "svod", jit: "off" } })
    )
    return await measure(service.url, (statement) =>
      database.runPromise(Effect.flatMap(PgClient.PgClient, (sql) => sql.unsafe<Record<string, unknown>>(statement)))
    )
  } finally {
    await postgres.stop()
  }
}
export default benchmark
