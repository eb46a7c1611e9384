import { expect, test } from "vitest"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { openBooks, versionPath } from "../harness/books.ts"
import { ok } from "../harness/client.ts"
import { startService } from "../harness/service.ts"
import { openDatabase } from "./database.ts"

test("the step finds the names that versions were verified with, and the documents that were left out", async () => {
  const service = await startService()
  const { admin } = service
  const { entity, sister, consolidation, addVersion, confirmed, upload, confirm, verify } = await openBooks(service)
  const rename = (name: string) => ok(admin.patch(`/consolidations/${consolidation.id}`, { name }))
  await confirmed()
  await confirmed({ of: sister })
  const [leftOut, putBack] = await upload({ reports: [{ account: "51" }, { account: "80" }] })
  await verify(await addVersion([entity, sister]))
  await rename("Роща")
  await ok(admin.patch(`/legal-entities/${entity.id}`, { name: "Ромашка ООО" }))
  const second = await addVersion()
  for (const id of [leftOut, putBack]) {
    await ok(confirm(id))
    await ok(admin.delete(`${versionPath(second)}/documents/${id}`))
  }
  await ok(admin.put(`${versionPath(second)}/documents/${putBack}`))
  await verify(second)
  await rename("Бор")
  await service.stop()

  await using database = openDatabase(service.env)
  await database.dropStatements()
  await expect(database.undoThrough("verified_names")).rejects.toThrow(/left_out_documents/u)
  await database.sql("DELETE FROM left_out_documents")
  await database.undoThrough("verified_names")
  await database.run(migrateUp)

  const [own, sisters] = [entity, sister].map(({ id, name }) => ({ id, name }))
  expect(
    await database.sql(`
      SELECT consolidation_name, entities, dropped_entities
      FROM frozen_figures JOIN versions ON id = version_id ORDER BY number`)
  ).toEqual([
    { consolidation_name: "Группа", entities: [own, sisters], dropped_entities: [] },
    { consolidation_name: "Роща", entities: [{ ...own, name: "Ромашка ООО" }], dropped_entities: [sisters] }
  ])
  expect(await database.sql("SELECT document_id FROM left_out_documents")).toEqual([{ document_id: leftOut }])
})
