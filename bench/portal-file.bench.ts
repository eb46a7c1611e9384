import { execFile } from "node:child_process"
import { existsSync } from "node:fs"
import { writeFile } from "node:fs/promises"
import { join } from "node:path"
import { promisify } from "node:util"
import { Effect } from "effect"
import { inventArticles } from "../src/demo/wb/articles.ts"
import { inventedSeller } from "../src/demo/wb/invented-seller.ts"
import { workbookWithSharedStrings } from "../src/demo/wb/portal/file.ts"
import { portalTable } from "../src/demo/wb/portal/table.ts"
import { zipEntries } from "../src/formats/spreadsheet/zip-archive.ts"
import { ok } from "../test/harness/client.ts"
import { alternate, type Benchmark, type Figure, millisecondsOf, SCALE } from "./measure.ts"
import {
  ARTICLES,
  FIRST_MONDAY,
  freshService,
  peakMegabytes,
  readersOf,
  slowestRequestsDuring,
  weeks,
  withSettings
} from "./wb-import/stand.ts"

type Env = Record<string, string>

const SMALL = Math.ceil(50_000 * SCALE)
const LARGE = 4 * SMALL

const fileOf = async (lines: number) => {
  const seller = inventedSeller({ from: FIRST_MONDAY, linesPerWeek: lines, articles: inventArticles(ARTICLES) })
  const table = portalTable(seller.lines({ from: FIRST_MONDAY, to: weeks(1).date_to }, 0n))
  return { lines, bytes: await Effect.runPromise(workbookWithSharedStrings(table)) }
}
type File = Awaited<ReturnType<typeof fileOf>>

/** In a fresh service. Its reader's process is started beforehand unless `isCold`, as pandas is imported beforehand. */
const importFile = async (env: Env, { lines, bytes }: File, { withRequests = false, isCold = false } = {}) => {
  await using service = await freshService(env)
  if (!isCold) await ok(service.admin.upload("/files/title", "note.txt", "Not a report"))
  const importing = millisecondsOf(async () => {
    const job = await ok(service.admin.upload(`/wb/accounts/${service.accountId}/report-files`, "report.xlsx", bytes))
    await service.momentWhen(job.id, "status = 'succeeded'")
    if ((await service.summary(weeks(1))).lines !== lines) throw new Error("The import lost lines")
  })
  const slowest = withRequests ? await slowestRequestsDuring(service, importing) : undefined
  const took = await importing
  const [reader = 0] = await readersOf(service.pid)
  return { took, slowest, service: await service.peakMegabytes(), reader: await peakMegabytes(reader) }
}

const READ_EXCEL = `
import sys, time, pandas
start = time.perf_counter()
rows = len(pandas.read_excel(sys.argv[1]))
print(rows, (time.perf_counter() - start) * 1000)`

/** Debian's python3-pandas is seen only by the system's Python. */
const PYTHON = process.env["BENCH_PYTHON"] ?? (existsSync("/usr/bin/python3") ? "/usr/bin/python3" : "python3")

const pandasMilliseconds = async ({ lines, bytes }: File, folder: string): Promise<number> => {
  const path = join(folder, "report.xlsx")
  await writeFile(path, bytes)
  const { stdout } = await promisify(execFile)(PYTHON, ["-c", READ_EXCEL, path])
  const [rows, took] = stdout.split(" ").map(Number)
  if (rows !== lines) throw new Error(`pandas read ${rows} of ${lines} lines`)
  return took!
}

const unzip = ({ bytes }: File) =>
  Effect.runPromise(Effect.flatMap(zipEntries(bytes), (entries) => Effect.forEach(entries, ({ read }) => read())))

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`
const described = ({ lines, bytes }: File): string =>
  `${lines.toLocaleString("en")} lines (${Math.round(bytes.length / 1e6)} MB)`

const benchmark: Benchmark = () =>
  withSettings(async (env, folder): Promise<Array<Figure>> => {
    const [small, large] = [await fileOf(SMALL), await fileOf(LARGE)]
    const pandas = await pandasMilliseconds(small, folder)
    const times = await alternate(3, {
      small: async () => (await importFile(env, small)).took,
      large: async () => (await importFile(env, large)).took,
      unzip: () => millisecondsOf(() => unzip(small))
    })
    const peaks = {
      small: await importFile(env, small, { isCold: true }),
      large: await importFile(env, large, { withRequests: true })
    }
    const memory = (process: "service" | "reader"): Figure => {
      const growth = peaks.large[process] / peaks.small[process]
      return {
        measure: `The ${process}'s peak memory during it`,
        result: `${growth.toFixed(2)} times that for the smaller (${Math.round(peaks.large[process])} MB)`,
        target: { text: "at most 1.5 times", isMet: growth <= 1.5 }
      }
    }
    return [
      {
        measure: `A workbook of ${described(small)}, from upload to figures, against pandas.read_excel alone`,
        result: `${(pandas / times.small).toFixed(1)} times as fast (${seconds(times.small)} against ${seconds(pandas)})`,
        target: { text: "at least 8 times", isMet: pandas / times.small >= 8 }
      },
      {
        measure: "The same, when the reader's process has to start first",
        result: `${(pandas / peaks.small.took).toFixed(1)} times as fast (${seconds(peaks.small.took)})`
      },
      {
        measure: "The same, against unzipping it",
        result: `${(times.small / times.unzip).toFixed(1)} times its ${seconds(times.unzip)}`
      },
      {
        measure: `One of ${described(large)}`,
        result: `${(times.large / times.small).toFixed(1)} times the smaller's time (${seconds(times.large)})`,
        target: { text: "at most 4.4 times", isMet: times.large / times.small <= 4.4 }
      },
      memory("service"),
      memory("reader"),
      { ...peaks.large.slowest!, measure: "Slowest 1% of small requests during it" }
    ]
  })

export default benchmark
