import { randomBytes } from "node:crypto"
import { existsSync } from "node:fs"
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { Effect, Predicate, Redacted, Schema, type Scope } from "effect"
import { commandError, type CommandError } from "../domain/command-error.ts"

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
 * Holds the folder until the scope closes. Node has no file locks but SQLite's, and unlike a pid file the system
 * drops those the moment their process dies.
 */
export const lockDataFolder = Effect.fnUntraced(function* (
  folder: string
): Effect.fn.Return<void, DataFolderInUse | CommandError, Scope.Scope> {
  const lock = yield* Effect.acquireRelease(
    inDataFolder(folder, () => Promise.resolve(new DatabaseSync(join(folder, "lock")))),
    (file) => Effect.sync(() => file.close())
  )
  yield* Effect.try({
    try: () => lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"),
    catch: (cause) =>
      Predicate.hasProperty(cause, "errcode") && cause.errcode === SQLITE_BUSY
        ? new DataFolderInUse({ folder })
        : commandError(`Cannot lock the data folder ${folder}`)(cause)
  })
})

/** 64 hex digits kept in a file of the folder, made on first use. */
export const generatedSecret = (folder: string, name: string): Effect.Effect<Redacted.Redacted, CommandError> =>
  inDataFolder(folder, async () => {
    const path = join(folder, name)
    if (!existsSync(path)) {
      // Linked into place, so that a crash leaves no half-written secret and nothing overwrites a whole one.
      const draft = `${path}.${process.pid}`
      await writeFile(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true })
      await link(draft, path).finally(() => rm(draft))
    }
    return Redacted.make((await readFile(path, "utf8")).trim())
  })
