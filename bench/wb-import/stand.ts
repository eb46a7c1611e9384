import { spawn } from "node:child_process"
import { once } from "node:events"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { setTimeout as sleep } from "node:timers/promises"
import { fileURLToPath } from "node:url"
import { Layer, ManagedRuntime } from "effect"
import { processLayer } from "../../src/cli/assembly.ts"
import { inventArticles } from "../../src/demo/wb/articles.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { addDays } from "../../src/domain/calendar.ts"
import { DatabaseAddress } from "../../src/layers/database/address.ts"
import { Database } from "../../src/layers/database/database.ts"
import { addEntity, ok, tokenClient } from "../../test/harness/client.ts"
import { startPostgres } from "../../test/harness/postgres.ts"
import { spawnService } from "../../test/harness/process.ts"
import { until } from "../../test/harness/until.ts"
import { type Figure, millisecondsOf, percentile } from "../measure.ts"

export const FIRST_MONDAY = "2025-01-06"
export const ARTICLES = 2000

export const weeks = (count: number) => ({ date_from: FIRST_MONDAY, date_to: addDays(FIRST_MONDAY, count * 7 - 1) })

/** Runs a script in a process of its own, and gives the first line that it prints. */
export const spawnScript = async (
  path: string,
  args: Array<string>,
  env: Record<string, string> = {},
  nodeFlags: Array<string> = []
) => {
  const script = fileURLToPath(new URL(path, import.meta.url))
  const child = spawn(process.execPath, [...nodeFlags, script, ...args], { env, stdio: ["ignore", "pipe", "inherit"] })
  const closed = once(child, "close")
  child.on("exit", (code, signal) => {
    if (code !== 0 && !child.killed) console.error(`${path} died with ${signal ?? `code ${code}`}`)
  })
  const line = await Promise.race([once(createInterface(child.stdout), "line"), closed.then(() => undefined)])
  if (line === undefined) throw new Error(`${path} ended without a result`)
  const stop = async () => {
    child.kill()
    await closed
  }
  return { printed: String(line[0]), [Symbol.asyncDispose]: stop }
}

export const spawnSimulator = (linesPerWeek: number, articles = ARTICLES) => {
  const flags = { from: FIRST_MONDAY, "lines-per-week": linesPerWeek, articles }
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`)
  // On Node 24.18 for arm64, optimized code of the simulator crashes once it has idled. Making pages is never timed.
  return spawnScript("../../src/demo/wb/main.ts", [...args, "--keep-pages"], {}, ["--no-opt", "--no-maglev"])
}

/** Linux's high-water mark of resident memory. `maxRSS` would start at the parent's peak. */
export const peakMegabytes = async (pid: number) => {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "")
  return (Number(/VmHWM:\s*(\d+)/u.exec(status)?.[1]) * 1024) / 1e6
}

/** The processes in which a service reads files. Linux only. */
export const readersOf = async (pid: number) => {
  const children = await readFile(`/proc/${pid}/task/${pid}/children`, "utf8").catch(() => "")
  return children.split(" ").filter(Boolean).map(Number)
}

export const connect = (env: Record<string, string>) =>
  ManagedRuntime.make(Database.layer.pipe(Layer.provide(DatabaseAddress.layer), Layer.provide(processLayer(env))))

/** A fresh service on empty tables, with one account whose articles all have a unit cost. */
export const freshService = async (env: Record<string, string>) => {
  const service = await spawnService(env)
  const admin = tokenClient(service.url, env["SVOD_ADMIN_TOKEN"]!)
  const database = connect(env)
  const sql = (text: string, ...values: Array<unknown>) =>
    database.runPromise(Database.use((client) => client.unsafe<Record<string, unknown>>(text, values)))

  await sql(
    "TRUNCATE wb_accounts, wb_lines, wb_article_days, wb_article_shares, wb_article_months, wb_account_days, wb_charge_days, wb_seen_lines CASCADE"
  )
  const entity = await addEntity(admin)
  // With more categories, advertising, storage and acceptance would be imported while the report is timed.
  const token = inventToken({ categories: ["finance"] })
  const account = await ok(admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Bench", token }))
  const articles = inventArticles(ARTICLES)
  await sql(
    "INSERT INTO wb_unit_costs (account_id, nm_id, unit_cost) SELECT $1::uuid, * FROM unnest($2::bigint[], $3::numeric[])",
    account.id,
    articles.map(({ nmId }) => String(nmId)),
    articles.map(({ unitCost }) => String(unitCost))
  )
  await sql("CHECKPOINT")

  const summary = (period: ReturnType<typeof weeks>) =>
    ok(admin.get(`/financial-report/summary?${new URLSearchParams(period)}`))

  /** The moment at which the import's row meets the condition. */
  const momentWhen = async (id: string, condition: string) => {
    const query = `SELECT error_message FROM wb_imports WHERE id = $1 AND (${condition} OR error_message IS NOT NULL)`
    const job = await until(async () => (await sql(query, id))[0], Infinity)
    if (job["error_message"]) throw new Error(JSON.stringify(job))
    return performance.now()
  }

  /** Milliseconds from the request until all the lines are in the figures, and until the import has reconciled them. */
  const importPeriod = async (period: ReturnType<typeof weeks>, lines: number) => {
    const start = performance.now()
    const { id } = await ok(admin.post(`/wb/accounts/${account.id}/imports`, period))
    const queryable = (await momentWhen(id, `lines >= ${lines} OR status = 'succeeded'`)) - start
    const reconciled = (await momentWhen(id, "status = 'succeeded'")) - start
    const figures = await summary(period)
    if (!figures.complete || figures.lines !== lines)
      throw new Error(`The import went wrong: ${JSON.stringify(figures)}`)
    return { queryable, reconciled }
  }

  return {
    accountId: account.id as string,
    admin,
    sql,
    summary,
    momentWhen,
    importPeriod,
    pid: service.child.pid!,
    peakMegabytes: () => peakMegabytes(service.child.pid!),
    [Symbol.asyncDispose]: async () => {
      await Promise.all([service.stop(), database.dispose()])
    }
  }
}

export const slowestRequestsDuring = async (
  service: { admin: ReturnType<typeof tokenClient> },
  importing: Promise<object | number>
): Promise<Figure> => {
  const requests: Array<Promise<number>> = []
  // Sent by the clock, not one after another, so that a stall shows in every request that it delays.
  while ((await Promise.race([importing, sleep(20)])) === undefined) {
    requests.push(millisecondsOf(() => ok(service.admin.get("/legal-entities"))))
  }
  const slowest = percentile(await Promise.all(requests), 0.99)
  return {
    measure: "Slowest 1% of small requests during an import",
    result: `${Math.round(slowest)} ms (${requests.length} requests)`,
    target: { text: "under 150 ms", isMet: slowest < 150 }
  }
}

/** Gives the work a PostgreSQL of its own. Wildberries is a closed port until the work names a simulator. */
export const withSettings = async <A>(work: (env: Record<string, string>, folder: string) => Promise<A>) => {
  const postgres = await startPostgres()
  const env = {
    DATABASE_URL: postgres.url,
    SVOD_DATA_DIR: join(postgres.folder, "service"),
    SVOD_ADMIN_TOKEN: "an-admin-token-for-the-benchmark-0123456789",
    SVOD_SECRET_KEY: "5e".repeat(32),
    WB_BASE_URL: "http://127.0.0.1:1",
    WB_API_TIMEOUT_MS: "120000",
    WB_RATE_SCALE: "0",
    WB_SYNC_CRON: "off"
  }
  return work(env, postgres.folder).finally(postgres.stop)
}
