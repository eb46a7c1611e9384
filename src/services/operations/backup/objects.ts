import { createHash } from "node:crypto"
import { constants, createReadStream, existsSync } from "node:fs"
import { copyFile, link, mkdir, readdir, rm } from "node:fs/promises"
import { dirname, join, relative } from "node:path"
import { pipeline } from "node:stream/promises"
import { Effect, Schema } from "effect"
import type { LostFile } from "../../../domain/backup.ts"
import type { CommandError } from "../../../domain/command-error.ts"
import { inDataFolder, OBJECTS } from "../../../layers/data-folder.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { tolerate } from "../../../layers/object-store/folder.ts"

/** The stored files under a data folder, as paths relative to it. */
export const listObjects = (dataDir: string): Effect.Effect<ReadonlyArray<string>, CommandError> =>
  inDataFolder(dataDir, async () => {
    const folder = join(dataDir, OBJECTS)
    const entries = existsSync(folder) ? await readdir(folder, { recursive: true, withFileTypes: true }) : []
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => relative(dataDir, join(entry.parentPath, entry.name)))
  })

/** Gives each stored file a second name under `staging`, where it outlasts the service's clean-up. */
export const pinObjects = Effect.fnUntraced(function* (dataDir: string, staging: string) {
  const objects = yield* listObjects(dataDir)
  yield* inDataFolder(dataDir, async () => {
    for (const path of objects) {
      const [stored, pinned] = [join(dataDir, path), join(staging, path)]
      if (existsSync(pinned)) continue
      await mkdir(dirname(pinned), { recursive: true })
      // Some disks have no links, such as exFAT and many network shares.
      await link(stored, pinned)
        .catch(() => copyFile(stored, pinned, constants.COPYFILE_FICLONE))
        .catch(tolerate("ENOENT"))
    }
  })
})

const Expected = Schema.Struct({ key: Schema.String, name: Schema.String, sha256: Schema.NullOr(Schema.String) })
type Expected = typeof Expected.Type

/** The uploads that rows refer to. Tables are found by their column, since the schema may be an older release's. */
export const expectedObjects = Effect.gen(function* () {
  const sql = yield* Database
  const tables = yield* allRows(
    Schema.Struct({ name: Schema.String }),
    sql`
      SELECT tablename::text AS name FROM pg_tables JOIN pg_attribute ON attrelid = to_regclass(quote_ident(tablename))
      WHERE schemaname = current_schema() AND attname = 'object_key'`
  )
  const rows = yield* Effect.forEach(tables, ({ name }) =>
    allRows(
      Expected,
      sql`
        SELECT object_key AS key, coalesce(columns ->> 'name', object_key) AS name, columns ->> 'sha256' AS sha256
        FROM ${sql(name)} AS upload, to_jsonb(upload) AS columns WHERE object_key IS NOT NULL`
    )
  )
  return rows.flat()
})

const faultOf = async (path: string, sha256: string | null): Promise<LostFile["fault"] | undefined> => {
  if (!existsSync(path)) return "missing"
  const hash = createHash("sha256")
  try {
    await pipeline(createReadStream(path), hash)
  } catch {
    // Left in the work folder, a file that the disk cannot read would stop the whole archive.
    await rm(path)
    return "damaged"
  }
  return sha256 === null || hash.digest("hex") === sha256 ? undefined : "damaged"
}

/** Checks the pinned files. A damaged one that can be read stays in the backup: part of it may still be of use. */
export const findLostFiles = (
  staging: string,
  expected: ReadonlyArray<Expected>
): Effect.Effect<ReadonlyArray<LostFile>, CommandError> =>
  inDataFolder(staging, async () => {
    const lost: Array<LostFile> = []
    for (const { key, name, sha256 } of expected) {
      const fault = await faultOf(join(staging, OBJECTS, key), sha256)
      if (fault !== undefined) lost.push({ name, key, fault })
    }
    return lost
  })
