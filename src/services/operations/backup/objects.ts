import { existsSync } from "node:fs"
import { link, mkdir, readdir } from "node:fs/promises"
import { dirname, join, relative } from "node:path"
import { Effect } from "effect"
import type { CommandError } from "../../../domain/command-error.ts"
import { inDataFolder } from "../../../layers/data-folder.ts"
import { tolerate } from "../../../layers/object-store/folder.ts"
import { OBJECTS } from "./manifest.ts"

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
      await mkdir(dirname(join(staging, path)), { recursive: true })
      await link(join(dataDir, path), join(staging, path)).catch(tolerate("ENOENT", "EEXIST"))
    }
  })
})
