import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { Effect, Exit, Redacted, Scope } from "effect"
import { pick, roll } from "../../src/demo/wb/dice.ts"
import { passingFaults } from "../../src/demo/wb/faults.ts"
import { startSimulator } from "../../src/demo/wb/simulator.ts"
import { clusterIn } from "../../src/layers/embedded-postgres/cluster.ts"
import { startNats } from "../harness/nats.ts"
import { startPostgres } from "../harness/postgres.ts"
import { spawnSvod } from "../harness/process.ts"
import { startProxy, type Proxy } from "../harness/proxy.ts"
import { startS3 } from "../harness/s3.ts"
import { until } from "../harness/until.ts"

export const TOKEN = "an-admin-token-for-the-fault-run-0123456789"
export const REPLY_SUBJECT = "svod.recognition.request.reply.svod"

/** A seller's report requests must be 300 ms apart. */
const RATE_SCALE = 0.005

/** Keeps a process running as a supervisor would, and notes what it should never do. */
const supervise = (name: string, command: string, env: Record<string, string>, incidents: Array<string>) => {
  const state = { url: undefined as string | undefined, isUp: false, isKilled: false, isStopping: false }
  let current: ReturnType<typeof spawnSvod>

  const supervising = (async () => {
    while (!state.isStopping) {
      current = spawnSvod([command], env)
      const started = await current.printed(/listening on (http:[\w/.:]+)|taking requests/u).catch(() => undefined)
      Object.assign(state, { url: started, isUp: started !== undefined })
      const { stdout, stderr, code } = await current.exited
      // Refusing to start while the database is away is right; dying later is not.
      if (state.isUp && !state.isKilled && !state.isStopping) incidents.push(`${name} exited with ${code}: ${stderr}`)
      for (const line of stdout.split("\n"))
        if (line.includes('"level":"ERROR"')) incidents.push(`${name} logged ${line}`)
      Object.assign(state, { url: undefined, isUp: false, isKilled: false })
      await setTimeout(100)
    }
  })()

  return {
    name,
    state,
    signal: (signal: NodeJS.Signals) => current.child.kill(signal),
    end: (signal: "SIGKILL" | "SIGTERM") => {
      state.isKilled = true
      return current.stop(signal)
    },
    stop: async () => {
      state.isStopping = true
      current.child.kill("SIGCONT")
      await current.stop()
      await supervising
    }
  }
}

/** Two replicas and two recognizers. Each reaches PostgreSQL, NATS and S3 through proxies of its own. */
export const startCluster = async (seed: number) => {
  const stack = new AsyncDisposableStack()
  const incidents: Array<string> = []
  const postgres = stack.adopt(await startPostgres(), ({ stop }) => stop())
  const nats = stack.use(await startNats())
  const s3 = stack.use(await startS3())

  // The simulator never throttles by chance, so every 429 in its log is an overdrawn bucket.
  const mishaps = passingFaults.filter(({ kind }) => kind !== "throttle")
  let calls = 0
  const scope = stack.adopt(Scope.makeUnsafe(), (opened) => Effect.runPromise(Scope.close(opened, Exit.void)))
  const simulator = await startSimulator({
    rateScale: RATE_SCALE,
    pageRows: 20,
    faults: () => (roll(seed, ++calls) < 0.05 ? pick(mishaps, roll(seed, calls, 1)) : { kind: "none" })
  }).pipe(Scope.provide(scope), Effect.runPromise)

  const links = new Map<string, Proxy>()
  const link = async (from: string, to: string, url: string) => {
    links.set(`${from} to ${to}`, stack.use(await startProxy(url)))
    return links.get(`${from} to ${to}`)!.url
  }
  const start = async (name: string, command: string, env: Record<string, string> = {}) => {
    const common = {
      ...s3.env,
      NATS_URL: await link(name, "NATS", nats.url),
      S3_ENDPOINT: await link(name, "S3", s3.url),
      SVOD_DATA_DIR: join(postgres.folder, name),
      NODE_COMPILE_CACHE: join(postgres.folder, "compile-cache")
    }
    return stack.adopt(supervise(name, command, { ...common, ...env }, incidents), ({ stop }) => stop())
  }
  const startReplica = async (name: string) =>
    start(name, "serve", {
      DATABASE_URL: await link(name, "PostgreSQL", postgres.url),
      SVOD_PORT: "0",
      SVOD_ADMIN_TOKEN: TOKEN,
      SVOD_SECRET_KEY: "5e".repeat(32),
      SVOD_RECOGNIZER: "external",
      // Shorter than the longer faults, so that jobs really time out and their replies come late.
      RECOGNITION_REPLY_TIMEOUT_MS: "6000",
      RECOGNITION_MAX_ATTEMPTS: "100",
      WB_BASE_URL: simulator.url,
      WB_RATE_SCALE: String(RATE_SCALE),
      WB_SYNC_CRON: "off",
      IMPORT_BACKOFF_MS: "100"
    })
  const replicas = [await startReplica("replica 1"), await startReplica("replica 2")]
  const recognizers = [await start("recognizer 1", "recognizer"), await start("recognizer 2", "recognizer")]

  const { pidFile } = await Effect.runPromise(clusterIn(postgres.folder))
  /** The postmaster's pid, once it accepts connections. */
  const postmaster = (): Promise<number> =>
    until(async () => {
      const lines = (await readFile(pidFile, "utf8").catch(() => "")).split("\n")
      return lines[7]?.trim() === "ready" && Number(lines[0])
    }, Infinity)

  return {
    databaseUrl: Redacted.make(postgres.url),
    postmaster,
    nats,
    s3,
    simulator,
    links,
    replicas,
    processes: [...replicas, ...recognizers],
    incidents,
    [Symbol.asyncDispose]: () => stack.disposeAsync()
  }
}
export type Cluster = Awaited<ReturnType<typeof startCluster>>
