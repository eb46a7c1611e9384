import { Console, Effect } from "effect"
import { Argument, Command } from "effect/cli"
import { CommandError } from "../domain/command-error.ts"
import { Settings } from "../layers/settings/settings.ts"
import { createBackup } from "../services/operations/backup/create.ts"
import { describeLostFiles, type Manifest } from "../services/operations/backup/manifest.ts"
import { restoreBackup } from "../services/operations/backup/restore.ts"
import { refuseLostSecretKey } from "../services/operations/secret-key.ts"
import { sharedDatabase, ownDatabase } from "./command-layers.ts"

const file = Argument.String("file").pipe(Argument.withDescription("The backup, such as svod-2026-12-31.tar.gz"))

const embeddedSettings = Effect.gen(function* () {
  const settings = yield* Settings
  if (settings.databaseUrl === undefined) return settings
  return yield* new CommandError({
    message: "This command is for the embedded database. With DATABASE_URL, use pg_dump and pg_restore."
  })
}).pipe(Effect.provide(Settings.layer(process.env)))

const contents = ({ tables, objects }: Manifest): string =>
  `(rows: ${tables.reduce((total, table) => total + table.rows, 0)}, stored files: ${objects})`

const backUpTo = Effect.fnUntraced(function* (path: string) {
  const { s3Bucket, secretKey } = yield* Settings
  const manifest = yield* createBackup(path)
  const { lost = [] } = manifest
  yield* Console.log(`Wrote ${path} ${contents(manifest)}. It holds your books and keys: keep it safe.`)
  if (s3Bucket !== undefined) yield* Console.log(`The files in the bucket ${s3Bucket} are not in it.`)
  if (secretKey !== undefined) yield* Console.log("SVOD_SECRET_KEY is not in it; keep that too.")
  const lostKey = yield* Effect.match(refuseLostSecretKey, {
    onSuccess: () => [],
    onFailure: ({ message }) => [message]
  })
  const losses = [...(lost.length > 0 ? [describeLostFiles(lost)] : []), ...lostKey]
  if (losses.length > 0) return yield* new CommandError({ message: losses.join("\n") })
})

export const backup = Command.make("backup", { file }, (args) =>
  Effect.andThen(embeddedSettings, Effect.provide(backUpTo(args.file), sharedDatabase(process.env)))
).pipe(Command.withDescription("Write the embedded installation to one file; the service may be running"))

export const restore = Command.make(
  "restore",
  { file },
  Effect.fnUntraced(function* (args) {
    const { dataDir } = yield* embeddedSettings
    const manifest = yield* restoreBackup(args.file, (folder) =>
      ownDatabase({ ...process.env, SVOD_DATA_DIR: folder })
    ).pipe(Effect.provide(Settings.layer(process.env)))
    const { lost = [] } = manifest
    yield* Console.log(`Restored ${dataDir} ${contents(manifest)}.`)
    if (lost.length > 0) yield* Console.error(describeLostFiles(lost))
  })
).pipe(Command.withDescription("Restore a backup into an empty data folder"))
