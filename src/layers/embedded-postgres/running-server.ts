import { readFile, rm, stat, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { PgConnection } from "@effect/sql-pg"
import { Effect, Schedule, type Redacted } from "effect"
import type { SqlError } from "effect/sql"
import type { CommandError } from "../../domain/command-error.ts"
import { inDataFolder } from "../data-folder.ts"
import { sqlState } from "../database/sql-errors.ts"
import { clusterFolder, serverUrl } from "./cluster.ts"

/** What a server wrote of itself. The file outlives a crash, and a copy of a folder has its original's. */
export interface PidFile {
  readonly pid: number
  readonly folder: string
  readonly port: number
  readonly isReady: boolean
}

const pidFileOf = (dataDir: string): string => join(clusterFolder(dataDir), "postmaster.pid")

export const readPidFile = (dataDir: string): Effect.Effect<PidFile | undefined> =>
  Effect.tryPromise(() => readFile(pidFileOf(dataDir), "utf8")).pipe(
    Effect.map((content) => {
      const [pid, folder = "", , port, , , , status] = content.split("\n").map((line) => line.trim())
      return { pid: Number(pid), folder, port: Number(port), isReady: status === "ready" }
    }),
    Effect.orElseSucceed(() => undefined)
  )

export const removePidFile = (dataDir: string): Effect.Effect<void, CommandError> =>
  inDataFolder(dataDir, () => rm(pidFileOf(dataDir), { force: true }))

/** A server is not Svod's child, so where nothing collects orphans it stays listed after its end. */
const isZombie = (pid: number): Effect.Effect<boolean> =>
  Effect.tryPromise(() => readFile(`/proc/${pid}/stat`, "utf8")).pipe(
    Effect.match({ onSuccess: (line) => line.includes(") Z "), onFailure: () => false })
  )

export const isRunning = (pid: number): Effect.Effect<boolean> =>
  Effect.try(() => pid > 0 && process.kill(pid, 0)).pipe(
    Effect.flatMap((exists) => Effect.map(isZombie(pid), (hasEnded) => exists && !hasEnded)),
    Effect.orElseSucceed(() => false)
  )

const STARTING_OR_STOPPING = "57P03"

export const refusesPassword = (error: SqlError.SqlError): boolean => sqlState(error) === "28P01"

/** Leaves a file in the cluster and asks the server whether it sees it. A copy has the same password, but not this. */
const seesOurFile = Effect.fnUntraced(function* (dataDir: string, url: Redacted.Redacted) {
  const name = `svod-${crypto.randomUUID()}`
  const path = join(clusterFolder(dataDir), name)
  yield* Effect.acquireRelease(
    inDataFolder(dataDir, () => writeFile(path, "")),
    () => Effect.promise(() => rm(path, { force: true }))
  )
  const connection = yield* PgConnection.make({ url })
  const { rows } = yield* connection.query("SELECT FROM pg_stat_file($1::text, true) WHERE size = 0", [name])
  return rows.length > 0
}, Effect.scoped)

/**
 * The weaker proof, for a server that will not talk. Linux tells where a process works. Elsewhere the pid file is
 * believed, unless its path is in another code page.
 */
const worksInOurFolder = (dataDir: string, { pid, folder }: PidFile): Effect.Effect<boolean> =>
  Effect.tryPromise(async () => {
    const named = await stat(process.platform === "linux" ? `/proc/${pid}/cwd` : folder, { bigint: true })
    const ours = await stat(clusterFolder(dataDir), { bigint: true })
    return named.dev === ours.dev && named.ino === ours.ino
  }).pipe(Effect.orElseSucceed(() => false))

/** Whether the pid file speaks of a live server on this very folder. No other process may ever be stopped. */
export const isOwnServer = Effect.fnUntraced(function* (dataDir: string, server: PidFile, password: Redacted.Redacted) {
  if (!(yield* isRunning(server.pid))) return false
  return yield* seesOurFile(dataDir, serverUrl(password, server.port, "template1")).pipe(
    Effect.retry({
      schedule: Schedule.spaced("100 millis"),
      times: 50,
      while: (error) => error._tag === "SqlError" && sqlState(error) === STARTING_OR_STOPPING
    }),
    // With nothing on its port, the number has passed to some other process.
    Effect.catchTag("SqlError", (error) =>
      sqlState(error) === "ECONNREFUSED" ? Effect.succeed(false) : worksInOurFolder(dataDir, server)
    )
  )
})
