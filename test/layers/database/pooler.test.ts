import { beforeEach, expect, inject, test } from "vitest"
import { runMainJob, startMainJobSimulator } from "../../harness/main-job.ts"
import { startPgBouncer } from "../../harness/pgbouncer.ts"
import { requireProgram } from "../../harness/programs.ts"
import { startService, useService } from "../../harness/service.ts"

beforeEach(requireProgram("pgbouncer"))

const direct = useService({ streams: [] })
const IGNORING = { ignore_startup_parameters: "search_path,jit,jit_above_cost,idle_in_transaction_session_timeout" }

test.each([
  ["refuses", {}],
  ["drops", IGNORING]
])(
  "behind a pooler in session mode that %s start-up settings, the main job runs in Svod's schema",
  async (_, settings) => {
    await using pooler = await startPgBouncer(inject("databaseUrl"), { pool_mode: "session", ...settings })
    await using simulator = await startMainJobSimulator()
    await using service = await startService({ env: { ...simulator.env, DATABASE_URL: pooler.url } })
    const { entity } = await runMainJob(service.admin)

    expect(await direct.sql(`SELECT id FROM ${service.env.DB_SCHEMA}.legal_entities`)).toEqual([{ id: entity }])
    expect(await direct.sql("SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([])
    expect(await service.sql("SELECT current_setting('jit') AS jit, current_setting('timezone') AS zone")).toEqual([
      { jit: "off", zone: "UTC" }
    ])
  }
)

test.each([
  { pool_mode: "transaction" },
  { pool_mode: "transaction", server_round_robin: "1", min_pool_size: "2", ...IGNORING },
  { pool_mode: "statement" }
])("a pooler with %j is refused by name", async (settings) => {
  await using pooler = await startPgBouncer(inject("databaseUrl"), settings)
  await expect(startService({ env: { DATABASE_URL: pooler.url } })).rejects.toThrow("pooler in transaction mode")
})

const newDatabase = async () => {
  const name = `test_${crypto.randomUUID().slice(0, 8)}`
  await direct.sql(`CREATE DATABASE ${name} TEMPLATE template0 ENCODING 'UTF8'`)
  return new URL(`/${name}`, inject("databaseUrl"))
}

test("an installation that a pooler led into public is named, and no second one is made", async () => {
  const DATABASE_URL = (await newDatabase()).href
  await using astray = await startService({ env: { DATABASE_URL, DB_SCHEMA: "public" }, streams: [] })
  await astray.sql("CREATE SCHEMA svod")
  await expect(startService({ env: { DATABASE_URL, DB_SCHEMA: "svod" } })).rejects.toThrow("DB_SCHEMA=public")
  expect(await astray.sql("SELECT FROM pg_tables WHERE schemaname = 'svod'")).toEqual([])
})

test("nothing is migrated while the connection is not in Svod's schema", async () => {
  const url = new URL(inject("databaseUrl"))
  url.username = `user_${crypto.randomUUID().slice(0, 8)}`
  await direct.sql(`CREATE ROLE ${url.username} LOGIN PASSWORD '${url.password}'`)
  await direct.sql(`CREATE SCHEMA closed_to_${url.username}`)
  const env = { DATABASE_URL: url.href, DB_SCHEMA: `closed_to_${url.username}` }
  await expect(startService({ env })).rejects.toThrow("does not work in the schema")
})
