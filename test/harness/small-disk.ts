import { execFileSync, spawnSync } from "node:child_process"
import { rmSync } from "node:fs"
import { join } from "node:path"
import { removeFolder, tempFolder } from "./postgres.ts"

/** A disk in memory that can be filled, or undefined where this user may not mount one. */
export const mountSmallDisk = async (megabytes: number) => {
  const folder = await tempFolder()
  if (spawnSync("mount", ["-t", "tmpfs", "-o", `size=${megabytes}m`, "svod-test", folder]).status !== 0) {
    await removeFolder(folder)
    return undefined
  }
  const filler = join(folder, "filler")
  return {
    folder,
    fill: () => spawnSync("dd", ["if=/dev/zero", `of=${filler}`, "bs=1M"]),
    makeRoom: () => rmSync(filler, { force: true }),
    async [Symbol.asyncDispose]() {
      execFileSync("umount", ["--lazy", folder])
      await removeFolder(folder)
    }
  }
}
