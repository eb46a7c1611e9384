import { expect, test } from "vitest"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { addEntity, ok } from "../harness/client.ts"
import { startService } from "../harness/service.ts"
import { openDatabase } from "./database.ts"

test("stored rules come to include buy-outs in their own order, and an answer is never dropped", async () => {
  const service = await startService()
  const path = `/legal-entities/${(await addEntity(service.admin)).id}/wb-rules`
  const typed = ["Sales", "Fees"].map((name) => ({ name, field: "sales", accounts: ["90.01"], side: "credit" }))
  const { rules } = await ok(service.admin.put(path, { rules: typed }))
  await ok(service.admin.patch(path, { is_only_channel: true }))
  await service.stop()

  await using database = openDatabase(service.env)
  await expect(database.undoThrough("waivers_and_channels")).rejects.toThrow(/wb_channels/u)
  await database.sql("DELETE FROM wb_channels")
  await database.undoThrough("waivers_and_channels")
  await database.sql("UPDATE wb_rules SET rules = rules #- '{0,buyouts}' #- '{1,buyouts}'")
  await database.run(migrateUp)
  expect(await database.sql("SELECT rules FROM wb_rules")).toEqual([{ rules }])
})
