import { expect, test } from "vitest"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { openBooks } from "../harness/books.ts"
import { ok } from "../harness/client.ts"
import { startService } from "../harness/service.ts"
import { openDatabase } from "./database.ts"

test("the step deletes the files whose documents were all deleted, and finds each replaced document's successor", async () => {
  const service = await startService()
  const { confirm, confirmed, upload, uploaded } = await openBooks(service)
  const [replaced, successor, alone] = [await confirmed(), await uploaded(), await uploaded()]
  const [oneOfTwo] = await upload({ reports: [{}, { account: "51" }] })
  await ok(confirm(successor, { replace: true }))
  await service.stop()

  await using database = openDatabase(service.env)
  await database.undoThrough("deleted_files")
  await database.sql("UPDATE documents SET status = 'DELETED' WHERE id IN ($1, $2)", alone, oneOfTwo)
  await database.run(migrateUp)
  const rows = await database.sql(`
    SELECT d.id, f.status, d.replaced_by FROM documents d JOIN stored_files f ON f.id = d.file_id
    WHERE file_ordinal = 1 ORDER BY d.seq`)
  expect(rows).toEqual([
    { id: replaced, status: "REPLACED", replaced_by: successor },
    { id: successor, status: "RECOGNIZED", replaced_by: null },
    { id: alone, status: "DELETED", replaced_by: null },
    { id: oneOfTwo, status: "RECOGNIZED", replaced_by: null }
  ])
})

test("the step stays once somebody has deleted a file", async () => {
  const service = await startService()
  const { remove, uploaded } = await openBooks(service)
  await ok(remove(await uploaded()))
  await service.stop()
  await using database = openDatabase(service.env)
  await expect(database.undoThrough("deleted_files")).rejects.toThrow(/FILE_DELETE events/u)
})
