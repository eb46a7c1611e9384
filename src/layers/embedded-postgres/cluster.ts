import { once } from "node:events"
import { existsSync } from "node:fs"
import { mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { text } from "node:stream/consumers"
import { Effect, Redacted } from "effect"
import { commandError, type CommandError } from "../../domain/command-error.ts"
import { generatedSecret } from "../data-folder.ts"
import { passableTempFolder, type Launcher } from "./launcher.ts"

/** The embedded database's files in a data folder. */
export interface Cluster {
  readonly folder: string
  readonly logFile: string
  readonly pidFile: string
  readonly password: Redacted.Redacted
}

export const hasCluster = (dataDir: string): boolean => existsSync(join(dataDir, "postgres"))

export const clusterIn = (dataDir: string): Effect.Effect<Cluster, CommandError> =>
  Effect.map(generatedSecret(dataDir, "postgres-password"), (password) => ({
    folder: join(dataDir, "postgres"),
    logFile: join(dataDir, "postgres.log"),
    pidFile: join(dataDir, "postgres", "postmaster.pid"),
    password
  }))

export const clusterUrl = (cluster: Cluster, port: number): Redacted.Redacted =>
  Redacted.make(`postgres://svod:${Redacted.value(cluster.password)}@127.0.0.1:${port}/postgres`)

// Spelled out because with LANG unset initdb would choose SQL_ASCII.
const LOCALE = ["--encoding=UTF8", "--locale-provider=builtin", "--builtin-locale=C.UTF-8", "--locale=C"]

/** Built beside its final place and renamed, so that a crash never leaves half a cluster there. */
export const createClusterIfMissing = Effect.fnUntraced(function* (cluster: Cluster, launcher: Launcher) {
  if (existsSync(cluster.folder)) return
  const passwordFile = join(yield* passableTempFolder, "password")
  const create = async (): Promise<void> => {
    await writeFile(passwordFile, Redacted.value(cluster.password), { mode: 0o600 })
    await launcher.handOver(passwordFile)
    const draft = await mkdtemp(`${cluster.folder}-new-`)
    try {
      await launcher.handOver(draft)
      const args = ["--username=svod", "--auth=scram-sha-256", `--pwfile=${passwordFile}`, ...LOCALE]
      const initdb = launcher.spawn("initdb", draft, args, ["ignore", "ignore", "pipe"])
      const [complaint] = await Promise.all([initdb.stderr ? text(initdb.stderr) : "", once(initdb, "close")])
      if (initdb.exitCode !== 0) throw new Error(complaint.trim().split("\n")[0])
      await rename(draft, cluster.folder)
    } finally {
      await rm(draft, { recursive: true, force: true })
    }
  }
  yield* Effect.uninterruptible(Effect.tryPromise({ try: create, catch: commandError("Cannot create the database") }))
}, Effect.scoped)

export interface RunningServer {
  readonly pid: number
  readonly port: number
  readonly isReady: boolean
}

/** What the cluster's server says of itself in its pid file; after a crash the file outlives the server. */
export const readPidFile = (cluster: Cluster): Effect.Effect<RunningServer | undefined> =>
  Effect.tryPromise(() => readFile(cluster.pidFile, "utf8")).pipe(
    Effect.map((content) => {
      const lines = content.split("\n")
      return { pid: Number(lines[0]), port: Number(lines[3]), isReady: lines[7]?.trim() === "ready" }
    }),
    Effect.orElseSucceed(() => undefined)
  )
