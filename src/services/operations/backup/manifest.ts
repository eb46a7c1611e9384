import { createReadStream } from "node:fs"
import { text } from "node:stream/consumers"
import { Effect, Schema } from "effect"
import * as tar from "tar"
import { LostFile } from "../../../domain/backup.ts"
import { commandError, type CommandError } from "../../../domain/command-error.ts"

// A backup is a gzipped tar: the manifest first, then the tables, the secret key and the stored files.
export const MANIFEST = "manifest.json"
export const TABLES = "tables"

/** How much of an archive is read at once. It may unpack to a hundred times that. */
export const READ_BYTES = 64 * 1024

const Identifier = Schema.String.check(Schema.isPattern(/^\w+$/u))

export const DatabaseCopy = Schema.Struct({
  tables: Schema.Array(Schema.Struct({ name: Identifier, rows: Schema.Int })),
  sequences: Schema.Array(Schema.Struct({ name: Identifier, value: Schema.String }))
})
export type DatabaseCopy = typeof DatabaseCopy.Type

export const Manifest = Schema.Struct({
  format: Schema.Literal(1),
  release: Schema.String,
  /** The migration steps that the rows were written under. */
  steps: Schema.Array(Schema.String),
  ...DatabaseCopy.fields,
  objects: Schema.Int,
  /** Release 0.1 did not look for lost files. */
  lost: Schema.optionalKey(Schema.Array(LostFile))
})
export type Manifest = typeof Manifest.Type

const firstEntry = async (file: string): Promise<string> => {
  await using archive = createReadStream(file)
  return await new Promise((resolve, reject) => {
    const parser = new tar.Parser({ strict: true, onReadEntry: (entry) => resolve(text(entry)) })
    parser.on("error", reject).on("end", () => reject(new Error("it is empty")))
    archive.on("error", reject).pipe(parser)
  })
}

export const readManifest = (file: string): Effect.Effect<Manifest, CommandError> =>
  Effect.tryPromise(() => firstEntry(file)).pipe(
    Effect.flatMap(Schema.decodeEffect(Schema.fromJsonString(Manifest))),
    Effect.mapError(() =>
      commandError(`${file} is not a whole Svod backup`)("its manifest is missing or from a newer release")
    )
  )

export const describeLostFiles = (lost: ReadonlyArray<LostFile>): string =>
  [
    "The backup has everything but these stored files. Upload each again, or take it from an older backup:",
    ...lost.map(({ name, key, fault }) => `  ${JSON.stringify(name)} is ${fault} (objects/${key})`)
  ].join("\n")
