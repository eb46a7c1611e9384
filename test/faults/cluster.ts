import { join } from "node:path"
import { Effect, Exit, Redacted, Scope } from "effect"
import { pick, roll } from "../../src/demo/wb/dice.ts"
import { passingFaults } from "../../src/demo/wb/faults.ts"
import { startSimulator } from "../../src/demo/wb/simulator.ts"
import { readPidFile } from "../../src/layers/embedded-postgres/running-server.ts"
import { startNats } from "../harness/nats.ts"
import { startPostgres } from "../harness/postgres.ts"
import { startProxy, type Proxy } from "../harness/proxy.ts"
import { startS3 } from "../harness/s3.ts"
import { until } from "../harness/until.ts"
import { newLog, SERVICE_SETTINGS, supervise } from "./supervisor.ts"

export const REPLY_SUBJECT = "svod.recognition.request.reply.svod"

/** A seller's report requests must be 300 ms apart. */
const RATE_SCALE = 0.005

/** Two replicas and two recognizers. Each reaches PostgreSQL, NATS and S3 through proxies of its own. */
export const startCluster = async (seed: number, recognitionMs: number) => {
  const stack = new AsyncDisposableStack()
  const log = newLog()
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

  const shared = { NODE_COMPILE_CACHE: join(postgres.folder, "compile-cache"), WB_BASE_URL: simulator.url }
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
      ...shared
    }
    return stack.adopt(supervise(name, command, { ...common, ...env }, log), ({ stop }) => stop())
  }
  const startReplica = async (name: string) =>
    start(name, "serve", {
      DATABASE_URL: await link(name, "PostgreSQL", postgres.url),
      ...SERVICE_SETTINGS,
      SVOD_SECRET_KEY: "5e".repeat(32),
      SVOD_RECOGNIZER: "external",
      // By default shorter than the longer faults, so that jobs really time out and their replies come late.
      RECOGNITION_REPLY_TIMEOUT_MS: String(recognitionMs),
      WB_RATE_SCALE: String(RATE_SCALE)
    })
  const replicas = [await startReplica("replica 1"), await startReplica("replica 2")]
  const recognizers = [await start("recognizer 1", "recognizer"), await start("recognizer 2", "recognizer")]

  /** The postmaster's pid, once it accepts connections. */
  const postmaster = (): Promise<number> =>
    until(async () => {
      const server = await Effect.runPromise(readPidFile(postgres.folder))
      return server?.isReady === true && server.pid
    }, Infinity)

  return {
    openDatabase: () => postmaster().then(() => Redacted.make(postgres.url)),
    objectKeys: s3.keys,
    machineSettings: shared,
    postmaster,
    nats,
    s3,
    simulator,
    links,
    replicas,
    processes: [...replicas, ...recognizers],
    log,
    [Symbol.asyncDispose]: () => stack.disposeAsync()
  }
}
export type Cluster = Awaited<ReturnType<typeof startCluster>>
