import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { ManagedRuntime } from "effect"
import { ownDatabase } from "../src/cli/command-layers.ts"
import { Database } from "../src/layers/database/database.ts"
import { migrateUp } from "../src/layers/database/migrations.ts"
import { removeFolder, tempFolder } from "../test/harness/postgres.ts"
import { spawnSvod } from "../test/harness/process.ts"
import type { Benchmark, Figure } from "./measure.ts"
import { peakMegabytes } from "./wb-import/stand.ts"

const FEW = 30
const MANY = 150

// As release 0.1 recorded a list of 20,000 costs.
const ADD_EVENTS = `
  WITH list AS (
    SELECT jsonb_build_object('items', jsonb_agg(jsonb_build_object(
      'id', gen_random_uuid(), 'nm_id', (n * 7919)::text, 'unit_cost', n || '.50', 'valid_from', '2026-01-01'))) AS value
    FROM generate_series(1, 20000) n)
  INSERT INTO audit_events (action, section, object_type, object_id, actor_id, actor_name, legal_entity_ids, after_value)
  SELECT 'FILE_UPLOAD', 'PRIMARY_DOCUMENTS', 'stored_file', gen_random_uuid(), gen_random_uuid(), 'Automation', '{}', value
  FROM list, generate_series(1, $1::int)`

const addEvents = async (SVOD_DATA_DIR: string, count: number) => {
  const database = ManagedRuntime.make(ownDatabase({ SVOD_DATA_DIR }))
  await database.runPromise(migrateUp)
  await database.runPromise(Database.use((sql) => sql.unsafe(ADD_EVENTS, [count])))
  await database.dispose()
}

const peakOf = async (args: Array<string>, SVOD_DATA_DIR: string) => {
  const { child, exited } = spawnSvod(args, { SVOD_DATA_DIR })
  let peak = 0
  while (child.exitCode === null && child.signalCode === null) {
    peak = (await peakMegabytes(child.pid!)) || peak
    await setTimeout(20)
  }
  const { code, stderr } = await exited
  if (code !== 0 || peak === 0) throw new Error(`svod ${args[0]} was not measured: ${stderr}`)
  return peak
}

const benchmark: Benchmark = async () => {
  const folder = await tempFolder()
  const measure = async (added: number) => {
    const file = join(folder, `${added}.tar.gz`)
    await addEvents(join(folder, "data"), added)
    const backup = await peakOf(["backup", file], join(folder, "data"))
    return { backup, restore: await peakOf(["restore", file], join(folder, `restored-${added}`)) }
  }
  try {
    const [few, many] = [await measure(FEW), await measure(MANY - FEW)]
    return (["backup", "restore"] as const).map((command): Figure => ({
      measure: `Peak memory of a ${command} with ${MANY} audit events of 20,000 costs each`,
      result: `${(many[command] / few[command]).toFixed(2)} times that with ${FEW} (${Math.round(many[command])} MB)`,
      target: { text: "at most 1.3 times", isMet: many[command] / few[command] <= 1.3 }
    }))
  } finally {
    await removeFolder(folder)
  }
}

export default benchmark
