import { statSync } from "node:fs"
import { chown } from "node:fs/promises"
import { join } from "node:path"
import { Effect } from "effect"
import { CommandError } from "../domain/command-error.ts"
import { inDataFolder } from "./data-folder.ts"
import { PASSWORD } from "./embedded-postgres/cluster.ts"

// What root makes in another user's data folder, as by `sudo svod backup`, is closed to that user's Svod afterwards.

/** The user who made the installation, if that is not root and this process is. */
const otherOwner = (dataDir: string): { uid: number; gid: number } | undefined => {
  if (process.getuid?.() !== 0) return undefined
  const made = statSync(join(dataDir, PASSWORD), { throwIfNoEntry: false })
  return made?.uid === 0 ? undefined : made
}

export const giveToOwner = (dataDir: string, name: string): Effect.Effect<void, CommandError> =>
  inDataFolder(dataDir, async () => {
    const owner = otherOwner(dataDir)
    if (owner !== undefined) await chown(join(dataDir, name), owner.uid, owner.gid)
  })

/** To start the database, root would have to take its files over. */
export const refuseAnothersFolder = Effect.fnUntraced(function* (dataDir: string) {
  const owner = otherOwner(dataDir)
  if (owner === undefined) return
  return yield* new CommandError({
    message:
      `${dataDir} belongs to the user ${owner.uid}, whose Svod could not start again after root had run its database. ` +
      "Run this command as that user, or give the whole folder to root with chown -R."
  })
})
