import { readFile } from "node:fs/promises"
import { setTimeout as sleep } from "node:timers/promises"
import { addEntity, ok } from "../test/harness/client.ts"
import { uploadFile } from "../test/harness/files.ts"
import { type Benchmark, type Figure, millisecondsOf, SCALE } from "./measure.ts"
import { fileOf } from "./trial-balance-file.ts"
import { freshService, readersOf, withSettings } from "./wb-import/stand.ts"

const FILES = 4
const ROWS = 4 * Math.ceil((190_000 * SCALE) / 4)
const MAX_MEGABYTES = 2000

const residentMegabytes = async (pid: number): Promise<number> => {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "")
  return (Number(/VmRSS:\s*(\d+)/u.exec(status)?.[1] ?? 0) * 1024) / 1e6
}

/** Sampled, since the processes reach their own peaks at different moments. */
const peakDuring = async (pid: number, work: Promise<number>) => {
  let peak = { all: 0, service: 0 }
  while ((await Promise.race([work, sleep(50)])) === undefined) {
    const sizes = await Promise.all([pid, ...(await readersOf(pid))].map(residentMegabytes))
    const all = sizes.reduce((total, size) => total + size)
    if (all > peak.all) peak = { all, service: sizes[0]! }
  }
  return peak
}

type Service = Awaited<ReturnType<typeof freshService>>

const readTitle = async ({ admin }: Service, bytes: Uint8Array): Promise<void> => {
  const title = await ok(admin.upload("/files/title", "ОСВ.xlsx", bytes))
  if (title.documents.length !== 1) throw new Error(`The title was not read: ${JSON.stringify(title)}`)
}

const store = async ({ admin, sql }: Service, bytes: Uint8Array): Promise<void> => {
  const { id } = await ok(uploadFile(admin, bytes, { legal_entity_id: (await addEntity(admin)).id }))
  const ended = "SELECT error_message FROM recognition_jobs WHERE file_id = $1 AND finished_at IS NOT NULL"
  while ((await sql(ended, id)).length === 0) await sleep(250)
  const [{ lines }] = await sql(
    "SELECT count(*)::int AS lines FROM document_lines JOIN documents ON documents.id = document_id WHERE file_id = $1",
    id
  )
  if (lines !== ROWS + 2) throw new Error(`The file was not stored: ${JSON.stringify(await sql(ended, id))}`)
}

const benchmark: Benchmark = () =>
  withSettings(async (env) => {
    const bytes = fileOf(ROWS)
    await using service = await freshService(env)
    const measure = async (what: string, send: typeof store): Promise<Figure> => {
      const work = millisecondsOf(() => Promise.all(Array.from({ length: FILES }, () => send(service, bytes))))
      const peak = await peakDuring(service.pid, work)
      return {
        measure: `${FILES} trial balances of ${ROWS.toLocaleString("en")} rows at once: ${what}`,
        result: `${Math.round(peak.all)} MB, of which the service ${Math.round(peak.service)} MB; ${((await work) / 1000).toFixed(0)} s`,
        target: { text: "under 2 GB in all", isMet: peak.all > 0 && peak.all < MAX_MEGABYTES }
      }
    }
    return [await measure("their titles read", readTitle), await measure("then uploaded and stored", store)]
  })

export default benchmark
