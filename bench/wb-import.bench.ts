import { join } from "node:path"
import { alternate, type Benchmark, type Figure, median, millisecondsOf } from "./measure.ts"
import {
  freshService,
  slowestRequestsDuring,
  spawnScript,
  spawnSimulator,
  weeks,
  withSettings
} from "./wb-import/stand.ts"

const PAGE = 100_000
const ROUNDS = 5
const MILLION_ROUNDS = 3

type Env = Record<string, string>

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`
const megabytes = (value: number) => (Number.isNaN(value) ? "not measured: needs Linux" : `${Math.round(value)} MB`)

type Run = Awaited<ReturnType<typeof importWeeks>>

const importWeeks = async (env: Env, count: number) => {
  await using service = await freshService(env)
  return { ...(await service.importPeriod(weeks(count), count * PAGE)), peak: await service.peakMegabytes() }
}

const kept = (runs: Array<Run>, run: Run) => {
  runs.push(run)
  return run
}

const medianOf = (runs: Array<Run>, figure: keyof Run) => median(runs.map((run) => run[figure]))

const onePage = async (env: Env, copyFile: string): Promise<Array<Figure>> => {
  const reference = await freshService(env)
  await reference.importPeriod(weeks(1), PAGE)
  const { payout } = await reference.summary(weeks(1))
  await reference.sql(`COPY wb_lines TO '${copyFile}'`)
  await reference[Symbol.asyncDispose]()

  const runs: Array<Run> = []
  const baselinePeaks: Array<number> = []
  const { baseline, floor, svod } = await alternate(ROUNDS, {
    svod: async () => kept(runs, await importWeeks(env, 1)).queryable,
    baseline: async () => {
      await using service = await freshService(env)
      await using script = await spawnScript("./baseline.ts", [service.accountId], env)
      if ((await service.summary(weeks(1))).payout !== payout) throw new Error("The baseline's payout differs")
      const result = JSON.parse(script.printed)
      baselinePeaks.push(result.megabytes)
      return result.milliseconds
    },
    floor: async () => {
      await using service = await freshService(env)
      return await millisecondsOf(() => service.sql(`COPY wb_lines FROM '${copyFile}'`))
    }
  })
  const peak = Math.max(...runs.map((run) => run.peak))
  const reconciled = medianOf(runs, "reconciled")
  return [
    {
      measure: "A 100,000-line page, against the baseline",
      result: `${(baseline / svod).toFixed(2)} times as fast (${seconds(svod)} against ${seconds(baseline)})`,
      target: { text: "at least 2 times", isMet: baseline / svod >= 2 }
    },
    {
      measure: "The same, against COPY of ready rows",
      result: `${(svod / floor).toFixed(1)} times its ${seconds(floor)}`
    },
    {
      measure: "The same with reconciliation, which the baseline does not do",
      result: `${(baseline / reconciled).toFixed(2)} times as fast (${seconds(reconciled)})`,
      target: { text: "at least 2 times", isMet: baseline / reconciled >= 2 }
    },
    {
      measure: "The service's peak memory during it",
      result: `${megabytes(peak)} (baseline ${megabytes(median(baselinePeaks))})`,
      target: { text: "at most 350 MB", isMet: peak <= 350 }
    }
  ]
}

const millionLines = async (env: Env): Promise<Array<Figure>> => {
  // Untimed: the simulator makes its pages and totals on the first request.
  await importWeeks(env, 10)
  const runs = { page: [] as Array<Run>, million: [] as Array<Run> }
  const { million, page } = await alternate(MILLION_ROUNDS, {
    page: async () => kept(runs.page, await importWeeks(env, 1)).reconciled,
    million: async () => kept(runs.million, await importWeeks(env, 10)).reconciled
  })
  const growth = medianOf(runs.million, "peak") / medianOf(runs.page, "peak")
  return [
    {
      measure: "Peak memory at 1,000,000 lines",
      result: `${growth.toFixed(2)} times that at 100,000 (${megabytes(medianOf(runs.million, "peak"))})`,
      target: { text: "at most 1.2 times", isMet: growth <= 1.2 }
    },
    {
      measure: "Time for 1,000,000 lines",
      result: `${(million / page).toFixed(1)} times that for 100,000 (${seconds(million)})`,
      target: { text: "at most 11 times", isMet: million / page <= 11 }
    }
  ]
}

const smallRequests = async (env: Env): Promise<Figure> => {
  await using service = await freshService(env)
  return await slowestRequestsDuring(service, service.importPeriod(weeks(10), 10 * PAGE))
}

const detailRequests = async (env: Env): Promise<Figure> => {
  await using simulator = await spawnSimulator(24_000)
  await using service = await freshService({ ...env, WB_BASE_URL: simulator.printed })
  await service.importPeriod(weeks(4), 96_000)
  const log = (await (await fetch(`${simulator.printed}/requests`)).json()) as Array<{ call: string }>
  const count = log.filter(({ call }) => call === "detailed").length
  return {
    measure: "Detail requests for four weeks of 96,000 lines that reconcile",
    result: String(count),
    target: { text: "1", isMet: count === 1 }
  }
}

const benchmark: Benchmark = () =>
  withSettings(async (settings, folder) => {
    await using simulator = await spawnSimulator(PAGE)
    const env = { ...settings, WB_BASE_URL: simulator.printed }
    return [
      ...(await onePage(env, join(folder, "lines.copy"))),
      ...(await millionLines(env)),
      await smallRequests(env),
      await detailRequests(env)
    ]
  })

export default benchmark
