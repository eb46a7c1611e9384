import { randomBytes } from "node:crypto"
import { existsSync } from "node:fs"
import { mkdir, readFile, rename, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { Effect, Predicate, Redacted, Schema, type Scope } from "effect"
import { commandError, type CommandError } from "../domain/command-error.ts"

/** These have the same names in the data folder and in a backup. */
export const OBJECTS = "objects"
export const SECRET_KEY = "secret-key"

export class DataFolderInUse extends Schema.TaggedError<DataFolderInUse>()("DataFolderInUse", {
  folder: Schema.String
}) {
  override get message(): string {
    return `Another Svod is using the data folder ${this.folder}. Stop it, or set SVOD_DATA_DIR to another folder.`
  }
}

/** Runs file operations in the data folder, turning a failure into a line for the operator. */
export const inDataFolder = <A>(folder: string, work: () => Promise<A>): Effect.Effect<A, CommandError> =>
  Effect.tryPromise({
    try: () => mkdir(folder, { recursive: true, mode: 0o700 }).then(work),
    catch: commandError(`Cannot use the data folder ${folder} (SVOD_DATA_DIR)`)
  })

const SQLITE_BUSY = 5

/**
 * Holds a lock of the folder until the scope closes. Node has no file locks but SQLite's, and unlike a pid file the
 * system drops those the moment their process dies.
 */
export const holdLock = (
  folder: string,
  name: string
): Effect.Effect<void, DataFolderInUse | CommandError, Scope.Scope> => {
  const lock = (): DatabaseSync => {
    const file = new DatabaseSync(join(folder, name))
    try {
      file.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
      return file
    } catch (error) {
      file.close()
      throw error
    }
  }
  const refusal = (cause: unknown): DataFolderInUse | CommandError =>
    Predicate.hasProperty(cause, "errcode") && cause.errcode === SQLITE_BUSY
      ? new DataFolderInUse({ folder })
      : commandError(`Cannot lock the data folder ${folder}`)(cause)
  return inDataFolder(folder, () => Promise.resolve()).pipe(
    Effect.andThen(
      Effect.acquireRelease(Effect.try({ try: lock, catch: refusal }), (file) => Effect.sync(() => file.close()))
    ),
    Effect.asVoid
  )
}

export const lockDataFolder = (folder: string): ReturnType<typeof holdLock> => holdLock(folder, "lock")

/** The secret in a file of the folder, unless that is missing or no longer holds 64 hex digits. */
export const storedSecret = (
  folder: string,
  name: string
): Effect.Effect<Redacted.Redacted | undefined, CommandError> =>
  inDataFolder(folder, async () => {
    const path = join(folder, name)
    const text = existsSync(path) ? (await readFile(path, "utf8")).trim() : ""
    return /^[\da-f]{64}$/iu.test(text) ? Redacted.make(text) : undefined
  })

/** The caller holds the folder's lock. */
export const storeSecret = (
  folder: string,
  name: string,
  secret: Redacted.Redacted
): Effect.Effect<void, CommandError> =>
  inDataFolder(folder, async () => {
    const draft = join(folder, `${name}.new`)
    await writeFile(draft, Redacted.value(secret), { mode: 0o600, flush: true })
    await rename(draft, join(folder, name))
  })

/** The stored secret, or else a new one. The caller holds the folder's lock. */
export const generatedSecret = Effect.fnUntraced(function* (folder: string, name: string) {
  const stored = yield* storedSecret(folder, name)
  if (stored !== undefined) return stored
  const secret = Redacted.make(randomBytes(32).toString("hex"))
  yield* storeSecret(folder, name, secret)
  return secret
})
