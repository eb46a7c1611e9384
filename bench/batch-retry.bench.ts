import { randomBytes } from "node:crypto"
import { Layer, ManagedRuntime } from "effect"
import { httpLayer, infrastructureLayer, processLayer } from "../src/cli/assembly.ts"
import { localUrl } from "../src/cli/serve.ts"
import { Database } from "../src/layers/database/database.ts"
import { addEntity, ok, tokenClient } from "../test/harness/client.ts"
import { insertFailedFiles } from "../test/harness/failed-files.ts"
import { removeFolder, tempFolder } from "../test/harness/postgres.ts"
import { alternate, type Benchmark, millisecondsOf } from "./measure.ts"

/** Ten times the files may cost this much more before the growth counts as faster than linear. */
const MAX_GROWTH = 13

const measureIn = async (folder: string): ReturnType<Benchmark> => {
  const token = randomBytes(24).toString("hex")
  // No background fibers: recognizing the retried files would compete for the processor.
  await using runtime = ManagedRuntime.make(
    httpLayer.pipe(
      Layer.provideMerge(infrastructureLayer),
      Layer.provideMerge(
        processLayer({ SVOD_DATA_DIR: folder, SVOD_PORT: "0", SVOD_ADMIN_TOKEN: token, SVOD_LOG_LEVEL: "Error" })
      )
    )
  )
  const admin = tokenClient(await runtime.runPromise(localUrl), token)
  const sql = (text: string, ...values: Array<unknown>) =>
    runtime.runPromise(Database.use((client) => client.unsafe(text, values)))
  const entity = await addEntity(admin)

  const versionWithFailedFiles = async (count: number) => {
    const period = { period_year: 2026, period_quarter: "Q1", is_cumulative: true }
    const { id } = await ok(admin.post("/consolidations", { name: "Группа", ...period }))
    const version = await ok(admin.post(`/consolidations/${id}/versions`, { legal_entity_ids: [entity.id] }))
    return { version, fileIds: await insertFailedFiles(sql, count, entity.id, id) }
  }
  const batchOf = (count: number) => async () => {
    const { version } = await versionWithFailedFiles(count)
    return millisecondsOf(async () => {
      const { accepted } = await ok(admin.post(`/consolidations/versions/${version.id}/files/retry`))
      if (accepted.length !== count) throw new Error(`${accepted.length} of ${count} files were accepted`)
    })
  }
  const oneByOne = async () => {
    const { fileIds } = await versionWithFailedFiles(1000)
    return millisecondsOf(async () => {
      for (const id of fileIds) await ok(admin.post(`/files/${id}/retry`))
    })
  }

  await batchOf(100)()
  const { small, batch, singles } = await alternate(3, { small: batchOf(100), batch: batchOf(1000), singles: oneByOne })
  return [
    {
      measure: "A batch retry of 1,000 files against 1,000 single retries",
      result: `${(batch / singles).toFixed(3)} times (${Math.round(batch)} ms against ${Math.round(singles)} ms)`
    },
    {
      measure: "Time for 1,000 files against 100",
      result: `${(batch / small).toFixed(1)} times`,
      target: { text: `at most ${MAX_GROWTH}`, isMet: batch / small <= MAX_GROWTH }
    }
  ]
}

const benchmark: Benchmark = async () => {
  const folder = await tempFolder()
  return measureIn(folder).finally(() => removeFolder(folder))
}

export default benchmark
