// The fixture was made by release 0.1.0's own code: two entities with a loan, a debt on which they differ by 50, and an
// adjustment, in a verified version and in a working copy of it.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { Effect } from "effect"
import { expect, onTestFinished, test } from "vitest"
import { ownDatabase } from "../../../src/cli/command-layers.ts"
import { Settings } from "../../../src/layers/settings/settings.ts"
import { createBackup } from "../../../src/services/operations/backup/create.ts"
import { restoreBackup } from "../../../src/services/operations/backup/restore.ts"
import { ok, tokenClient } from "../../harness/client.ts"
import { removeFolder, tempFolder } from "../../harness/postgres.ts"
import { startService, testSettings } from "../../harness/service.ts"
import { openDatabase } from "../../migrations/database.ts"
import { exportedRows } from "../exported-rows.ts"

const { token, verified, draft, answers, exported } = JSON.parse(
  readFileSync(join(import.meta.dirname, "0.1.0.json"), "utf8")
)

const restored = async () => {
  await using other = await startService({ streams: [] })
  const folder = await tempFolder()
  onTestFinished(() => removeFolder(folder))
  const env = { ...testSettings(), SVOD_DATA_DIR: folder }
  const archive = join(import.meta.dirname, "0.1.0.tar.gz")
  await other.run(
    Effect.provide(
      restoreBackup(archive, (SVOD_DATA_DIR) => ownDatabase({ ...env, SVOD_DATA_DIR })),
      Settings.layer(env)
    )
  )
  return env
}

test("a group that 0.1.0 verified shows and exports what it did, and its working copy follows today's rules", async () => {
  await using service = await startService({ env: await restored(), streams: [] })
  const admin = tokenClient(service.url, token)
  const read = (id: string, route: string) => ok(admin.get(`/consolidations/versions/${id}/${route}`))
  for (const [route, answer] of Object.entries<object>(answers)) {
    expect(await read(verified, route), route).toMatchObject(answer)
  }
  expect(await exportedRows(admin, verified)).toEqual(exported)

  const { balance_sheet, headline } = await read(draft, "statements")
  const closing = (code: string) => balance_sheet.find(({ line }) => line === code)?.closing.consolidated
  expect(headline.revenue).toBe("4000.00")
  expect([closing("1230"), closing("IC_ASSET"), closing("1250")]).toEqual(["4000.00", "50.00", "59930.00"])
})

test("a version that 0.1.0 stored in a row above the driver's limit exports and backs up", async () => {
  const COPIES = 15_000
  const env = await restored()
  {
    await using database = openDatabase(env)
    await database.undoThrough("0012_calls")
    await database.sql(`DO $$ BEGIN
      SET LOCAL session_replication_role = replica;
      UPDATE frozen_figures SET eliminations = jsonb_set(eliminations::jsonb, '{0,lines}', (
        SELECT jsonb_agg(eliminations::jsonb #> '{0,lines,0}' || jsonb_build_object('file_name', 'Копия ' || repeat('№', 250) || copy))
        FROM generate_series(1, ${COPIES}) copy))::json;
    END $$`)
    const [{ bytes }] = await database.sql("SELECT octet_length(f::text) AS bytes FROM frozen_figures f")
    expect(bytes).toBeGreaterThan(16 * 1024 * 1024)
  }
  await using service = await startService({ env, streams: [] })
  const rows = await exportedRows(tokenClient(service.url, token), verified)
  expect(rows.filter((row) => row.includes("Копия"))).toHaveLength(COPIES)
  await service.run(createBackup(join(env.SVOD_DATA_DIR, "upgraded.tar.gz")))
})
