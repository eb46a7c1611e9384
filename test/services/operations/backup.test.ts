import { existsSync, rmSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { Effect, FileSystem } from "effect"
import * as tar from "tar"
import { expect, test } from "vitest"
import { ObjectStore } from "../../../src/layers/object-store/object-store.ts"
import { createBackup } from "../../../src/services/operations/backup/create.ts"
import { useService } from "../../harness/service.ts"

const service = useService({ streams: [] })

test.each([
  ["the rows are read", "sink"],
  ["the archive is written", "open"]
])("a stored file that the service removes while %s is still in the backup", async (_, call) => {
  const folder = service.env.SVOD_DATA_DIR
  const [key, file] = [`uploads/${call}`, join(folder, `${call}.tar.gz`)]
  await service.run(ObjectStore.use((store) => store.writeIfAbsent(key, Buffer.from("a report"))))
  const fs = await service.run(FileSystem.FileSystem.use(Effect.succeed))
  const removing = (...args) => {
    rmSync(join(folder, "objects", key), { force: true })
    return fs[call](...args)
  }

  await service.run(Effect.provideService(createBackup(file), FileSystem.FileSystem, { ...fs, [call]: removing }))
  expect(existsSync(join(folder, "objects", key))).toBe(false)
  await tar.extract({ file, cwd: folder }, ["objects"])
  expect(await readFile(join(folder, "objects", key), "utf8")).toBe("a report")
})
