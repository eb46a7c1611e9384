import { once } from "node:events"
import { closeSync, openSync } from "node:fs"
import { rm } from "node:fs/promises"
import { createServer } from "node:net"
import { PgConnection } from "@effect/sql-pg"
import { Deferred, Effect, Schedule, type Redacted, type Scope } from "effect"
import { CommandError } from "../../domain/command-error.ts"
import { inDataFolder } from "../data-folder.ts"
import { sqlState } from "../database/sql-errors.ts"
import { restartSchedule } from "../schedules.ts"
import { clusterIn, clusterUrl, createClusterIfMissing, readPidFile, type Cluster } from "./cluster.ts"
import { chooseLauncher, type Launcher } from "./launcher.ts"

// Recovery after a crash can take minutes, so these polls slow down and never give up.
const often = Schedule.min([Schedule.exponential("25 millis", 1.05), Schedule.spaced("1 second")])
const STARTING_OR_STOPPING = "57P03"

const freePort = Effect.promise(async () => {
  const probe = createServer().listen(0, "127.0.0.1")
  await once(probe, "listening")
  const address = probe.address()
  await once(probe.close(), "close")
  return typeof address === "object" && address !== null ? address.port : 0
})

/** A killed service leaves its server running. The pid is trusted only if the server accepts our password. */
const stopLeftoverServer = Effect.fnUntraced(function* (cluster: Cluster) {
  const leftover = yield* readPidFile(cluster)
  if (leftover === undefined) return
  const isOurs = yield* PgConnection.make({ url: clusterUrl(cluster, leftover.port) }).pipe(
    Effect.scoped,
    Effect.retry({ schedule: often, while: (error) => sqlState(error) === STARTING_OR_STOPPING }),
    Effect.isSuccess
  )
  if (!isOurs) return yield* Effect.promise(() => rm(cluster.pidFile, { force: true }))
  process.kill(leftover.pid, "SIGINT")
  yield* Effect.repeat(readPidFile(cluster), { schedule: often, until: (server) => server === undefined })
})

/** Runs the server until it exits or the effect is interrupted, which stops it cleanly. */
const runServer = (cluster: Cluster, launcher: Launcher, port: number): Effect.Effect<void> =>
  Effect.callback((resume) => {
    const log = openSync(cluster.logFile, "a", 0o600)
    const args = ["-p", String(port), "-c", "listen_addresses=127.0.0.1", "-c", "unix_socket_directories="]
    const server = launcher.spawn(
      "postgres",
      cluster.folder,
      [...args, "-c", "log_checkpoints=off"],
      ["ignore", log, log]
    )
    closeSync(log)
    const closed = new Promise<void>((resolve) => server.on("close", () => resolve()).on("error", () => resolve()))
    void closed.then(() => resume(Effect.void))
    return Effect.promise(() => {
      server.kill("SIGINT")
      return closed
    })
  })

/** Starts the data folder's PostgreSQL for as long as the scope lasts. The caller holds the folder's lock. */
export const startEmbeddedPostgres = Effect.fnUntraced(function* (
  dataDir: string
): Effect.fn.Return<Redacted.Redacted, CommandError, Scope.Scope> {
  const cluster = yield* clusterIn(dataDir)
  const launcher = yield* chooseLauncher
  yield* createClusterIfMissing(cluster, launcher)
  yield* stopLeftoverServer(cluster)
  yield* inDataFolder(dataDir, () => launcher.handOver(cluster.folder))

  const port = yield* freePort
  const exited = yield* Deferred.make<void>()
  const runOnce = Effect.gen(function* () {
    if (yield* Deferred.isDone(exited)) {
      yield* Effect.logError(`The embedded PostgreSQL stopped and is started again. See ${cluster.logFile}.`)
    }
    const [ranFor] = yield* Effect.timed(runServer(cluster, launcher, port))
    yield* Deferred.succeed(exited, undefined)
    return ranFor
  })
  yield* Effect.forkScoped(Effect.repeat(runOnce, restartSchedule))

  const ready = Effect.repeat(readPidFile(cluster), { schedule: often, until: (server) => server?.isReady === true })
  const failed = new CommandError({ message: `The embedded PostgreSQL did not start. See ${cluster.logFile}.` })
  yield* Effect.raceFirst(ready, Effect.andThen(Deferred.await(exited), Effect.fail(failed)))
  return clusterUrl(cluster, port)
})
