import { expect, test } from "vitest"
import { applyNextStep } from "../../src/layers/database/migrations.ts"
import { ok } from "../harness/client.ts"
import { startService } from "../harness/service.ts"
import { openDatabase, steps } from "./database.ts"

/** Each sentence that release 0.1 could write, with the outcomes that say the same. */
const NOTES = [
  ["was added.", "added"],
  ["replaced 2 uploaded earlier.", "replaced"],
  ["changed nothing: these lines are already here.", "repeat"],
  ["changed nothing: these lines are already here, in the week of 2025-02-24.", "repeat"],
  ["changed nothing: the API has brought that week whole.", "api_has_it"],
  ["changed nothing: the API has brought this report, for another week.", "api_has_it"],
  ["changed nothing: a report with this id is already here, with other lines. To replace it, send…", "number_taken"],
  [
    "was added. Check the week: its storage and logistics lines end in the week of 2025-03-10.",
    "added",
    "week_in_doubt"
  ]
]

test("an upgrade turns the English notes of stored imports into outcomes", async () => {
  await using database = openDatabase()
  for (const _ of steps.filter((step) => step < "0012")) await database.run(applyNextStep)
  await database.sql("INSERT INTO legal_entities (name, chart, currency) VALUES ('Ромашка', 'RU', 'RUB')")
  await database.sql("INSERT INTO wb_accounts (legal_entity_id, name) SELECT id, name FROM legal_entities")
  const note = [
    "The report for the week of 2025-12-29 was added.",
    ...NOTES.map(([words], index) => `The report ${index + 1} for the week of 2025-03-03 ${words}`)
  ]
  await database.sql(
    `INSERT INTO wb_imports (account_id, kind, source, status, finished_at, file_name, note)
     SELECT id, 'report', 'file', 'succeeded', now(), 'Отчёты.zip', $1 FROM wb_accounts`,
    note.join("\n")
  )

  await using service = await startService({ env: database.env, streams: [] })

  const { items } = await ok(service.admin.get("/wb/imports"))
  expect(items[0].outcomes).toEqual([
    { code: "added", report_id: null, date_from: "2025-12-29", date_to: "2026-01-04" },
    ...NOTES.flatMap(([, ...codes], index) =>
      codes.map((code) => ({ code, report_id: String(index + 1), date_from: "2025-03-03", date_to: "2025-03-09" }))
    )
  ])
})
