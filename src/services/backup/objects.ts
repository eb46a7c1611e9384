import { existsSync } from "node:fs"
import { readdir } from "node:fs/promises"
import { join, relative } from "node:path"
import type { Effect } from "effect"
import type { CommandError } from "../../domain/command-error.ts"
import { inDataFolder } from "../../layers/data-folder.ts"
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
