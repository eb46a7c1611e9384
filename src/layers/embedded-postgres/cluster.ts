import { existsSync } from "node:fs"
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Effect, Redacted, type Scope } from "effect"
import { CommandError } from "../../domain/command-error.ts"
import { inDataFolder } from "../data-folder.ts"
import { hasNoRoom } from "../disk.ts"
import { findInstallation, type Installation, type PostgresChoice } from "./installation.ts"
import { chooseLauncher, passableTempFolder, type Command, type Launcher } from "./launcher.ts"

export const CLUSTER = "postgres"
export const PASSWORD = "postgres-password"

/** The embedded database of a data folder, with the programs that can run it. */
export interface Cluster {
  readonly dataDir: string
  readonly installation: Installation
  readonly launcher: Launcher
}

export const clusterFolder = (dataDir: string): string => join(dataDir, CLUSTER)

export const logFileOf = (dataDir: string): string => join(dataDir, "postgres.log")

export const hasCluster = (dataDir: string): boolean => existsSync(clusterFolder(dataDir))

export const serverUrl = (password: Redacted.Redacted, port: number, database = "postgres"): Redacted.Redacted =>
  Redacted.make(`postgres://svod:${Redacted.value(password)}@127.0.0.1:${port}/${database}`)

const majorOf = (dataDir: string): Effect.Effect<number | undefined, CommandError> =>
  inDataFolder(dataDir, async () =>
    hasCluster(dataDir) ? Number(await readFile(join(clusterFolder(dataDir), "PG_VERSION"), "utf8")) : undefined
  )

export const openCluster = Effect.fnUntraced(function* (
  dataDir: string,
  choice: PostgresChoice
): Effect.fn.Return<Cluster, CommandError, Scope.Scope> {
  const installation = yield* findInstallation(choice, yield* majorOf(dataDir))
  return { dataDir, installation, launcher: yield* chooseLauncher(installation) }
})

export const runOnCluster = ({ dataDir, launcher }: Cluster, command: Command): Effect.Effect<boolean, CommandError> =>
  launcher.run(command, clusterFolder(dataDir), logFileOf(dataDir))

/** For a program that failed. Its own words are in the log, unless the disk had no room for them. */
export const clusterFailure = (dataDir: string, what: string): Effect.Effect<never, CommandError> =>
  Effect.flatMap(hasNoRoom(dataDir), (isFull) => {
    const advice = isFull ? `The disk is full: make room for ${dataDir}.` : `See ${logFileOf(dataDir)}.`
    return new CommandError({ message: `The embedded PostgreSQL ${what}. ${advice}` })
  })

// initdb puts the path of its own files into SQL, in the system's code page. Below C:\Users\Бухгалтер that is no UTF-8,
// so the cluster is made without an encoding, and `createDatabase` gives Svod's database one.
const INITDB = ["--username=svod", "--auth=scram-sha-256", "--encoding=SQL_ASCII", "--locale=C", "--no-instructions"]

/** Built beside its final place and renamed, so that a crash never leaves half a cluster there. */
export const createCluster = Effect.fnUntraced(
  function* ({ dataDir, launcher }: Cluster, password: Redacted.Redacted) {
    const passwordFile = join(yield* passableTempFolder, "password")
    const draft = `${clusterFolder(dataDir)}-new`
    yield* inDataFolder(dataDir, async () => {
      await writeFile(passwordFile, Redacted.value(password), { mode: 0o600 })
      await rm(draft, { recursive: true, force: true, maxRetries: 10 })
      await mkdir(draft, { mode: 0o700 })
      for (const path of [passwordFile, draft]) await launcher.handOver(path)
    })
    const initdb: Command = { program: "initdb", args: [...INITDB, `--pwfile=${passwordFile}`] }
    const isMade = yield* launcher.run(initdb, draft, logFileOf(dataDir))
    if (!isMade) return yield* clusterFailure(dataDir, "could not create its files")
    yield* inDataFolder(dataDir, () => rename(draft, clusterFolder(dataDir)))
  },
  Effect.scoped,
  Effect.uninterruptible
)

const UNICODE_LOCALES: Partial<Record<NodeJS.Platform, string>> = { darwin: "en_US.UTF-8", win32: "en-US" }

/** Text sorts by its bytes, whatever the system's libraries, and Cyrillic letters still have a lower case. */
export const createDatabase = ({ major }: Installation): string => {
  const letters =
    major >= 17
      ? "LC_CTYPE 'C' LOCALE_PROVIDER builtin BUILTIN_LOCALE 'C.UTF-8'"
      : `LC_CTYPE '${UNICODE_LOCALES[process.platform] ?? "C.UTF-8"}'`
  return `CREATE DATABASE postgres TEMPLATE template0 ENCODING 'UTF8' LC_COLLATE 'C' ${letters}`
}
