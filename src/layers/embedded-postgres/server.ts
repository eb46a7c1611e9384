import { once } from "node:events"
import { createServer } from "node:net"
import { join } from "node:path"
import { PgConnection } from "@effect/sql-pg"
import { Effect, Redacted, Schedule, type Scope } from "effect"
import { CommandError } from "../../domain/command-error.ts"
import { generatedSecret, inDataFolder, storedSecret } from "../data-folder.ts"
import { sqlMessage } from "../database/sql-errors.ts"
import { restartSchedule } from "../schedules.ts"
import {
  clusterFailure,
  clusterFolder,
  createCluster,
  createDatabase,
  hasCluster,
  logFileOf,
  openCluster,
  PASSWORD,
  runOnCluster,
  serverUrl,
  type Cluster
} from "./cluster.ts"
import type { PostgresChoice } from "./installation.ts"
import { isOwnServer, isRunning, readPidFile, refusesPassword, removePidFile } from "./running-server.ts"

// Recovery after a crash can take minutes.
const START_SECONDS = 900
const STOP_SECONDS = 30

export const freePort = Effect.promise(async () => {
  const probe = createServer().listen(0, "127.0.0.1")
  await once(probe, "listening")
  const address = probe.address()
  await once(probe.close(), "close")
  return typeof address === "object" && address !== null ? address.port : 0
})

/** Only pg_ctl can ask a server on Windows to stop, or start one from an administrator's shell. */
const control = (cluster: Cluster, seconds: number, ...args: Array<string>): Effect.Effect<boolean, CommandError> =>
  runOnCluster(cluster, { program: "pg_ctl", args: [...args, "--silent", "--wait", `--timeout=${seconds}`] })

const untilEnded = (pid: number): Effect.Effect<boolean> =>
  Effect.repeat(isRunning(pid), { schedule: Schedule.spaced("250 millis"), while: (runs) => runs })

/** For a pid file that is known to be this cluster's own. */
const stopServer = Effect.fnUntraced(function* (cluster: Cluster) {
  const server = yield* readPidFile(cluster.dataDir)
  if (server === undefined) return
  for (const mode of ["fast", "immediate"]) {
    if (!(yield* isRunning(server.pid))) return yield* removePidFile(cluster.dataDir)
    if (yield* control(cluster, STOP_SECONDS, "stop", `--mode=${mode}`)) return
  }
  // pg_ctl cannot reach a server that root once started as another user than today's.
  yield* Effect.try(() => process.kill(server.pid, "SIGINT")).pipe(
    Effect.andThen(Effect.timeout(Effect.interruptible(untilEnded(server.pid)), `${STOP_SECONDS} seconds`)),
    Effect.catch(() => clusterFailure(cluster.dataDir, `does not stop; end the process ${server.pid}`))
  )
})

/** A killed Svod leaves its server running. */
const stopLeftoverServer = Effect.fnUntraced(function* (cluster: Cluster, password: Redacted.Redacted) {
  const { dataDir, launcher } = cluster
  const leftover = yield* readPidFile(dataDir)
  if (leftover !== undefined && (yield* isOwnServer(dataDir, leftover, password))) yield* stopServer(cluster)
  yield* removePidFile(dataDir)
  yield* inDataFolder(dataDir, () => launcher.handOver(clusterFolder(dataDir)))
})

const startServer = Effect.fnUntraced(function* (cluster: Cluster, port: number) {
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c log_checkpoints=off`
  const explainWait = Effect.logWarning(
    `The embedded PostgreSQL is still starting, and has ${START_SECONDS / 60} minutes. See ${logFileOf(cluster.dataDir)}.`
  )
  yield* Effect.forkScoped(Effect.delay(explainWait, "20 seconds"))
  const hasStarted = yield* control(cluster, START_SECONDS, "start", `--options=${options}`)
  if (!hasStarted) return yield* clusterFailure(cluster.dataDir, "did not start")
}, Effect.scoped)

// 0 is SQL_ASCII, which is how initdb left it. Svod never stores anything there.
const DATABASE_STATE = "SELECT encoding <> 0 AS is_ready FROM pg_database WHERE datname = 'postgres'"

const prepareDatabase = Effect.fnUntraced(function* (cluster: Cluster, password: Redacted.Redacted, port: number) {
  const template = yield* PgConnection.make({ url: serverUrl(password, port, "template1"), connectTimeout: "1 minute" })
  const [state] = (yield* template.query(DATABASE_STATE)).rows
  if (state?.["is_ready"] === true) return
  yield* template.query("DROP DATABASE IF EXISTS postgres", [], false)
  yield* template.query(createDatabase(cluster.installation), [], false)
}, Effect.scoped)

/** Whoever holds the files may set the password, with the server closed to everyone else. */
const setPassword = Effect.fnUntraced(function* (cluster: Cluster, password: Redacted.Redacted, port: number) {
  yield* stopServer(cluster)
  const isSet = yield* runOnCluster(cluster, {
    program: "postgres",
    args: ["--single", "-c", "exit_on_error=on", "-c", "log_min_error_statement=panic", "template1"],
    input: `ALTER ROLE svod PASSWORD '${Redacted.value(password)}'\n`
  })
  if (!isSet) return yield* clusterFailure(cluster.dataDir, `did not take a new ${PASSWORD}`)
  yield* Effect.logWarning(`${join(cluster.dataDir, PASSWORD)} was lost or changed. The database has a new password.`)
  yield* startServer(cluster, port)
})

const keepRunning = (cluster: Cluster, port: number): Effect.Effect<unknown> =>
  Effect.gen(function* () {
    const server = yield* readPidFile(cluster.dataDir)
    const [ranFor] = yield* Effect.timed(server === undefined ? Effect.void : untilEnded(server.pid))
    yield* Effect.logError(`The embedded PostgreSQL stopped and is started again. See ${logFileOf(cluster.dataDir)}.`)
    yield* Effect.andThen(stopServer(cluster), startServer(cluster, port)).pipe(
      Effect.catch(({ message }) => Effect.logError(message))
    )
    return ranFor
  }).pipe(Effect.repeat(restartSchedule))

/** Starts the data folder's PostgreSQL for as long as the scope lasts. The caller holds the folder's lock. */
export const startEmbeddedPostgres = Effect.fnUntraced(function* (
  dataDir: string,
  choice: PostgresChoice
): Effect.fn.Return<Redacted.Redacted, CommandError, Scope.Scope> {
  const cluster = yield* openCluster(dataDir, choice)
  const password = yield* generatedSecret(dataDir, PASSWORD)
  if (hasCluster(dataDir)) yield* stopLeftoverServer(cluster, password)
  else yield* createCluster(cluster, password)

  const port = yield* freePort
  yield* Effect.addFinalizer(() => Effect.catch(stopServer(cluster), ({ message }) => Effect.logError(message)))
  yield* startServer(cluster, port)
  const prepare = prepareDatabase(cluster, password, port)
  yield* prepare.pipe(
    Effect.catchIf(refusesPassword, () => Effect.andThen(setPassword(cluster, password, port), prepare)),
    Effect.catchTag("SqlError", (error) => clusterFailure(dataDir, `cannot be used: ${sqlMessage(error)}`))
  )
  yield* Effect.forkScoped(keepRunning(cluster, port))
  const { major, programs } = cluster.installation
  yield* Effect.logDebug(`PostgreSQL ${major} runs from ${programs}`)
  return serverUrl(password, port)
})

/** For a folder that a killed command was working in. The caller holds the folder's lock. */
export const stopAbandonedServer = Effect.fnUntraced(function* (dataDir: string, choice: PostgresChoice) {
  if ((yield* readPidFile(dataDir)) === undefined) return
  yield* stopLeftoverServer(yield* openCluster(dataDir, choice), yield* generatedSecret(dataDir, PASSWORD))
}, Effect.scoped)

/** The server of the Svod that holds this folder, once it is ready. */
export const runningServerUrl = Effect.fnUntraced(function* (dataDir: string) {
  const password = yield* storedSecret(dataDir, PASSWORD)
  if (password === undefined) {
    return yield* new CommandError({
      message: `${join(dataDir, PASSWORD)} is lost. Restart Svod, which gives the database a new password.`
    })
  }
  const server = yield* readPidFile(dataDir)
  const isUsable = server?.isReady === true && (yield* isOwnServer(dataDir, server, password))
  return isUsable ? serverUrl(password, server.port) : undefined
})
