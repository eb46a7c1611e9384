import { existsSync, linkSync, rmSync } from "node:fs"
import { mkdir, readFile, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Effect, FileSystem } from "effect"
import * as tar from "tar"
import { expect, test } from "vitest"
import { snapshot } from "../../../src/layers/database/transaction.ts"
import { ObjectStore } from "../../../src/layers/object-store/object-store.ts"
import { createBackup } from "../../../src/services/operations/backup/create.ts"
import { dumpTables, loadTables } from "../../../src/services/operations/backup/tables.ts"
import { ok } from "../../harness/client.ts"
import { startService, useService } from "../../harness/service.ts"

const service = useService({ streams: [] })

test.each([
  ["the rows are read", "sink", ".jsonl"],
  ["the archive is written", "writeFileString", "manifest.json"]
])("a stored file that the service removes while %s is still in the backup", async (_, call, written) => {
  const folder = service.env.SVOD_DATA_DIR
  const [key, file] = [`uploads/${call}`, join(folder, `${call}.tar.gz`)]
  await service.run(ObjectStore.use((store) => store.writeIfAbsent(key, Buffer.from("a report"))))
  const fs = await service.run(FileSystem.FileSystem.use(Effect.succeed))
  const removing = (path, ...rest) => {
    if (path.endsWith(written)) rmSync(join(folder, "objects", key), { force: true })
    return fs[call](path, ...rest)
  }

  await service.run(Effect.provideService(createBackup(file), FileSystem.FileSystem, { ...fs, [call]: removing }))
  expect(existsSync(join(folder, "objects", key))).toBe(false)
  await tar.extract({ file, cwd: folder }, ["objects"])
  expect(await readFile(join(folder, "objects", key), "utf8")).toBe("a report")
})

test("files that the system gives one number, as Windows can, are each stored with their own bytes", async () => {
  const folder = service.env.SVOD_DATA_DIR
  await service.run(ObjectStore.use((store) => store.writeIfAbsent("uploads/first", Buffer.from("a report"))))
  linkSync(join(folder, "objects/uploads/first"), join(folder, "objects/uploads/second"))
  const file = join(folder, "twins.tar.gz")
  await service.run(createBackup(file))

  const sizes = {}
  await tar.list({ file, onReadEntry: ({ path, size }) => (sizes[path] = size) })
  expect(sizes).toMatchObject({ "objects/uploads/first": 8, "objects/uploads/second": 8 })
})

test("a draft that cannot be removed does not stop the next backup", async () => {
  const folder = service.env.SVOD_DATA_DIR
  const stuck = join(folder, "stuck.partial")
  for (const path of [stuck, join(folder, "unfinished-backup")]) await mkdir(path)
  await writeFile(join(folder, "unfinished-backup", "draft-path"), stuck)
  await service.run(createBackup(join(folder, "next.tar.gz")))
  expect(["next.tar.gz", "unfinished-backup"].map((name) => existsSync(join(folder, name)))).toEqual([true, false])
})

test("events as large as release 0.1 wrote come a few to a page, and go through a backup whole", async () => {
  await using old = await startService({ streams: [] })
  await old.sql(`
    INSERT INTO audit_events (action, section, object_type, object_id, actor_id, actor_name, legal_entity_ids, names, after_value)
    SELECT 'FILE_UPLOAD', 'PRIMARY_DOCUMENTS', 'stored_file', gen_random_uuid(), gen_random_uuid(), 'Automation', '{}', '{}',
      (SELECT jsonb_build_object('items', jsonb_agg(jsonb_build_object('nm_id', (n * 7919)::text, 'unit_cost', n || '.50')))
       FROM generate_series(1, CASE WHEN event % 2 = 0 THEN 20000 ELSE 1 END) n)
    FROM generate_series(1, 12) event`)

  const pages = [await ok(old.admin.get("/audit-events"))]
  while (pages.at(-1).next_cursor)
    pages.push(await ok(old.admin.get(`/audit-events?cursor=${pages.at(-1).next_cursor}`)))
  expect(pages.flatMap(({ items }) => items)).toHaveLength(12)
  expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(2_000_000)

  await using restored = await startService({ streams: [] })
  const folder = old.env.SVOD_DATA_DIR
  await restored.run(loadTables(folder, await old.run(snapshot(dumpTables(folder)))))
  const digests = "SELECT md5(audit_events::text) FROM audit_events ORDER BY seq"
  expect(await restored.sql(digests)).toEqual(await old.sql(digests))
})
