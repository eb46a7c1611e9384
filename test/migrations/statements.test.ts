import { expect, test } from "vitest"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { openBooks, Q2, versionPath } from "../harness/books.ts"
import { ok } from "../harness/client.ts"
import { startService } from "../harness/service.ts"
import { openDatabase } from "./database.ts"

test("a working version whose adjustments were brought forward by hand continues no version", async () => {
  const service = await startService()
  const { entity, addConsolidation, addVersion, confirmed, verify } = await openBooks(service)
  const lines = [
    { account_code: "51", debit: "1.00" },
    { account_code: "80", credit: "1.00" }
  ]
  const adjust = (version, applies_to: string) =>
    ok(service.admin.post(`${versionPath(version)}/adjustments`, { description: "Capital", applies_to, lines }))
  await confirmed()
  const first = await addVersion()
  await adjust(first, "turnover")
  await verify(first)
  const next = await addConsolidation(Q2)
  await adjust(await addVersion([entity], next), "turnover")
  await adjust(await addVersion([entity], next), "opening")
  const copy = { legal_entity_ids: [entity.id], copy_adjustments_from: first.id }
  await ok(service.admin.post(`/consolidations/${next.id}/versions`, copy))
  await service.stop()

  await using database = openDatabase(service.env)
  await expect(database.undoThrough("statements")).rejects.toThrow(/verified with statements/u)
  await database.dropStatements()
  await database.undoThrough("statements")
  // Release 0.1 copied a turnover as it was.
  await database.sql(
    "UPDATE adjustments SET applies_to = 'turnover' WHERE version_id IN (SELECT id FROM versions WHERE number = 3)"
  )
  await database.run(migrateUp)
  const previous = await database.sql(
    "SELECT previous_version(id) AS id FROM versions WHERE is_working ORDER BY number"
  )
  expect(previous).toEqual([{ id: first.id }, { id: null }, { id: null }])
})
