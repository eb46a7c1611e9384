import { readFile } from "node:fs/promises"
import { join } from "node:path"
import * as XLSX from "@e965/xlsx"
import { Effect } from "effect"
import * as tar from "tar"
import { expect, test } from "vitest"
import { ownDatabase } from "../../../../src/cli/command-layers.ts"
import { Settings } from "../../../../src/layers/settings/settings.ts"
import { createBackup } from "../../../../src/services/operations/backup/create.ts"
import { restoreBackup } from "../../../../src/services/operations/backup/restore.ts"
import { ok } from "../../../harness/client.ts"
import { acceptEntries, openPair, type Entry } from "../../../harness/group.ts"
import { startService, testSettings } from "../../../harness/service.ts"
import { openDatabase } from "../../../migrations/database.ts"

const CONTRACTS = 5000
const DRIVER_LIMIT = 16 * 1024 * 1024

/** An entity sells to the other and buys from it, for a rouble under each contract. */
const tradeWith = (other: string) =>
  Array.from({ length: CONTRACTS }, (_, index): Array<Entry> => {
    const party = `${other} / Договор поставки № ${index + 1} от 01.07.2025`
    return [
      [`62.01 ${party}`, "90.01", 1],
      ["41", `60.01 ${party}`, 1]
    ]
  }).flat()

const PARTS = "SELECT result, position, format, md5(content) FROM frozen_parts ORDER BY result, position"

test("a verified version too large for one row exports, and backs up also as release 0.1 stored it", async () => {
  await using service = await startService({ streams: [] })
  const folder = service.env.SVOD_DATA_DIR
  // Only a replica runs the background work, which must have ended before the steps are undone.
  const replica = await startService({ env: service.env })
  const version = await openPair(replica.admin, tradeWith("Липа"), tradeWith("Кедр")).finally(replica.stop)
  await acceptEntries(service.admin, version.path)
  await ok(service.admin.patch(version.path, { status: "VERIFIED" }))
  const parts = await service.sql(PARTS)

  const workbook = XLSX.read(await ok(service.admin.get(`${version.path}/export?lang=en`)), { sheets: "Eliminations" })
  const rows = XLSX.utils.sheet_to_json<Array<unknown>>(workbook.Sheets["Eliminations"], { header: 1 })
  const sourceRows = rows.filter((row) => String(row[3]).startsWith("ОСВ.xlsx"))
  expect(sourceRows).toHaveLength(4 * CONTRACTS)

  await service.run(createBackup(join(folder, "parts.tar.gz")))
  await tar.extract({ file: join(folder, "parts.tar.gz"), cwd: folder }, ["tables"])
  const statements = (await readFile(join(folder, "tables/frozen_parts.jsonl"), "utf8")).trim().split("\n")
  expect(statements.flatMap((line) => JSON.parse(line))).toHaveLength(parts.length)
  expect(Math.max(...statements.map((line) => line.length))).toBeLessThan(DRIVER_LIMIT / 2)

  await using database = openDatabase(service.env)
  await database.dropStatements()
  const oldParts = await database.sql(PARTS)
  await database.undoThrough("0012_calls")
  const [{ bytes }] = await database.sql("SELECT octet_length(f::text) AS bytes FROM frozen_figures f")
  expect(bytes).toBeGreaterThan(DRIVER_LIMIT)
  const old = join(folder, "one-row.tar.gz")
  await service.run(createBackup(old))

  const env = testSettings()
  await service.run(
    Effect.provide(
      restoreBackup(old, (SVOD_DATA_DIR) => ownDatabase({ ...env, SVOD_DATA_DIR })),
      Settings.layer({ ...env, SVOD_DATA_DIR: join(folder, "moved") })
    )
  )
  await using moved = await startService({ env, streams: [] })
  expect(await moved.sql(PARTS)).toEqual(oldParts)
}, 180_000)
