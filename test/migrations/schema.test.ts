import { expect, test } from "vitest"
import { migrateUp } from "../../src/layers/database/migrations.ts"
import { openDatabase } from "./database.ts"

test("migrations/schema.txt describes a migrated database (`npm run schema` writes it anew)", async () => {
  await using database = openDatabase()
  await database.run(migrateUp)
  await expect(await database.describe()).toMatchFileSnapshot("../../migrations/schema.txt")
})
