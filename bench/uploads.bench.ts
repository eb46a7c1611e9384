import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { Effect, ManagedRuntime } from "effect"
import { trialBalanceFile } from "../src/demo/trial-balance/file.ts"
import { FileReader } from "../src/layers/file-reader/file-reader.ts"
import { addEntity, ok, tokenClient, type ApiClient } from "../test/harness/client.ts"
import { recognized, settled, uploadFile } from "../test/harness/files.ts"
import { startNats } from "../test/harness/nats.ts"
import { startPostgres } from "../test/harness/postgres.ts"
import { spawnService, spawnSvod } from "../test/harness/process.ts"
import { startS3 } from "../test/harness/s3.ts"
import { alternate, median, millisecondsOf, percentile, type Benchmark, type Figure } from "./measure.ts"

const TOKEN = "an-admin-token-for-the-benchmark-0123456789"
const BURST = 100
const CLIENTS = 8

/** Each has 200 counterparties, and bytes of its own. */
const files = Array.from({ length: BURST }, (_, file) =>
  trialBalanceFile({
    company: 'ООО "Ромашка"',
    period: "1 квартал 2026 г.",
    account: "62",
    rows: Array.from({ length: 200 }, (__, row) => ({
      account: "62",
      counterparty: `ООО "Партнер ${row}"`,
      turnover_debit: `${file + row + 1}.50`
    }))
  })
)

const newEntity = async (api: ApiClient) => ({ legal_entity_id: (await addEntity(api)).id })

/** From the first byte sent until the API shows the document, one file at a time. */
const idleDelay = async (setup: string, api: ApiClient): Promise<Figure> => {
  const fields = await newEntity(api)
  const delays = []
  for (const bytes of files.slice(0, 21)) {
    await setTimeout(200)
    delays.push(await millisecondsOf(() => recognized(api, bytes, fields)))
  }
  const [first, ...warm] = delays.map(Math.round)
  return {
    measure: `Upload to document when idle, ${setup}`,
    result: `median ${median(warm)} ms, 95th percentile ${percentile(warm, 0.95)} ms; ${first} ms for the first file`,
    target: { text: "median under 500 ms", isMet: median(warm) < 500 }
  }
}

const perSecond = async (work: () => Promise<unknown>) => (1000 * BURST) / (await millisecondsOf(work))

const burst = async (api: ApiClient) => {
  const fields = await newEntity(api)
  const waiting = files.values()
  const ids: Array<string> = []
  const uploadInTurn = async () => {
    for (const bytes of waiting) ids.push((await ok(uploadFile(api, bytes, fields))).id)
  }
  return perSecond(async () => {
    await Promise.all(Array.from({ length: CLIENTS }, uploadInTurn))
    const isOpen = ({ status }: { status: string }) => status !== "RECOGNIZED"
    const all = async () => (await ok(api.get(`/files?legal_entity_id=${fields.legal_entity_id}&limit=${BURST}`))).items
    await settled(api, ids.at(-1)!)
    for (const { id } of (await all()).filter(isOpen)) await settled(api, id)
    if ((await all()).some(isOpen)) throw new Error("A file was not recognized")
  })
}

const benchmark: Benchmark = async () => {
  await using stack = new AsyncDisposableStack()
  const postgres = stack.adopt(await startPostgres(), ({ stop }) => stop())
  const nats = stack.use(await startNats())
  const s3 = stack.use(await startS3())

  /** An installation of its own, with that many separate recognizers or, with none, everything built in. */
  const install = async (recognizers: number) => {
    const name = `bench_${recognizers}`
    const shared =
      recognizers === 0
        ? {}
        : { ...s3.env, NATS_URL: nats.url, NATS_REQUEST_SUBJECT: name, SVOD_RECOGNIZER: "external" }
    for (let count = 0; count < recognizers; count++)
      await stack.use(spawnSvod(["recognizer"], shared)).printed(/taking requests/u)
    const service = await spawnService({
      ...shared,
      DATABASE_URL: postgres.url,
      DB_SCHEMA: name,
      SVOD_DATA_DIR: join(postgres.folder, name),
      SVOD_ADMIN_TOKEN: TOKEN,
      SVOD_SECRET_KEY: "5e".repeat(32),
      WB_BASE_URL: "http://127.0.0.1:1",
      WB_SYNC_CRON: "off"
    })
    return tokenClient(stack.use(service).url, TOKEN)
  }
  const [builtin, one, two] = [await install(0), await install(1), await install(2)]
  const delays = [await idleDelay("built in", builtin), await idleDelay("on NATS and S3", one)]

  const reading = stack.adopt(ManagedRuntime.make(FileReader.layer), (runtime) => runtime.dispose())
  const readAll = FileReader.use((reader) => Effect.forEach(files, reader.readTrialBalances, { discard: true }))
  const rates = await alternate(3, {
    reader: () => perSecond(() => reading.runPromise(readAll)),
    one: () => burst(one),
    two: () => burst(two)
  })
  const rate = (value: number) => `${value.toFixed(1)} files/s, ${(value / rates.reader).toFixed(2)} × the baseline`
  return [
    ...delays,
    { measure: "Baseline: one reader, nothing sent or stored", result: `${rates.reader.toFixed(1)} files/s` },
    { measure: "Uploads recognized, one recognizer", result: rate(rates.one) },
    { measure: "Uploads recognized, two recognizers", result: rate(rates.two) }
  ]
}

export default benchmark
