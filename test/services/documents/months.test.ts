import { expect, test } from "vitest"
import { migrateUp } from "../../../src/layers/database/migrations.ts"
import { NO_PERIOD, openBooks, Q2, refusals } from "../../harness/books.ts"
import { ok } from "../../harness/client.ts"
import { useService, startService } from "../../harness/service.ts"
import { openDatabase } from "../../migrations/database.ts"

const service = useService()
const refused = refusals(service)

const JULY = { date_from: "2026-07-01", date_to: "2026-07-31" }
const AUGUST = { date_from: "2026-08-01", date_to: "2026-08-31" }
const july = { period: "Июль 2026 г." }
const august = { period: "Август 2026 г." }

test("a report for July is confirmed as it is, and goes to July's version alone", async () => {
  const { addConsolidation, addVersion, boundTo, confirm, consolidation, document, uploaded } = await openBooks(
    service,
    JULY
  )
  expect(consolidation).toMatchObject({ ...NO_PERIOD, ...JULY })
  const [version, next] = [await addVersion(), await addVersion(undefined, await addConsolidation(AUGUST))]
  const id = await uploaded({ reports: [july] })
  expect(await document(id)).toMatchObject({ ...NO_PERIOD, ...JULY, period_check: "OK", issues: [] })
  await ok(confirm(id))

  const other = await uploaded({ reports: [august] })
  await refused("409 PERIOD_MISMATCH", () => confirm(other))
  const shared = await uploaded({ reports: [august], within: null })
  await ok(confirm(shared))
  expect([await boundTo(version), await boundTo(next)]).toEqual([[id], [shared]])
  const again = await uploaded({ reports: [july], within: null })
  expect(await refused("409 PLACE_TAKEN", () => confirm(again))).toMatchObject({ document_id: id })
})

test("months that are a quarter are that quarter", async () => {
  const { addVersion, boundTo, confirmed, consolidation } = await openBooks(service, {
    date_from: "2026-04-01",
    date_to: "2026-06-30"
  })
  expect(consolidation).toMatchObject(Q2)
  const id = await confirmed({ reports: [{ period: "2 квартал 2026 г." }], within: null })
  expect(await boundTo(await addVersion())).toEqual([id])
})

test.each([
  [{}, "period_year"],
  [{ period_year: 2026, period_quarter: "Q1" }, "is_cumulative"],
  [{ date_from: "2026-07-01" }, "date_to"],
  [{ date_from: "2026-12-01", date_to: "2027-01-31" }, "date_to"],
  [{ ...Q2, ...JULY }, "period_quarter"]
])("a consolidation for %j is refused at %s", async (period, path) => {
  const create = () => service.admin.post("/consolidations", { name: "Группа", ...period })
  expect((await refused("422 VALIDATION_ERROR", create)).errors).toMatchObject([{ path }])
})

test("one file holds an account for two months, and an edit cannot make them one", async () => {
  const { document, edit, upload } = await openBooks(service, JULY)
  const [first, second] = await upload({ reports: [july, august].map((report) => ({ ...report, account: "51" })) })
  expect(await document(second)).toMatchObject({ ...AUGUST, osv_account_code: "51", issues: [] })
  expect(await refused("409 DUPLICATE_ACCOUNT", () => edit(second, JULY))).toMatchObject({ document_id: first })
  await refused("422 INVALID_PERIOD_DATES", () => edit(second, { date_to: "2026-08-30" }))
  await refused("422 INCOMPLETE_PERIOD", () => edit(second, { date_to: null }))
})

test.each([
  ["Июль 2026 г.", Q2, JULY],
  ["Июль 2026 г.", AUGUST, JULY],
  ["", AUGUST, { date_from: null, date_to: null }],
  ["2 квартал 2026 г.", AUGUST, Q2]
])("a report for %j that was given %j is edited back by its original values", async (period, changes, first) => {
  const { edit, uploaded } = await openBooks(service, JULY)
  const id = await uploaded({ reports: [{ period }] })
  const edited = await ok(edit(id, changes))
  expect(edited).toMatchObject({ ...NO_PERIOD, ...changes, is_modified: true })
  expect(await ok(edit(id, edited.original_values))).toMatchObject({ ...first, is_modified: false })
})

test("a report for July that was stored with an empty header gets its months, and keeps a person's edits", async () => {
  const old = await startService()
  const { edit, uploaded } = await openBooks(old)
  const reports = [{ ...july, account: "51" }]
  const ids = [await uploaded({ reports }), await uploaded({ reports }), await uploaded({ reports }), await uploaded()]
  await ok(edit(ids[1], { osv_account_code: "52" }))
  await ok(edit(ids[2], Q2))
  await ok(edit(ids[3], NO_PERIOD))
  const read = () => old.sql("SELECT * FROM documents ORDER BY seq")
  const before = await read()
  await old.stop()

  await using database = openDatabase(old.env)
  await database.undoThrough("0023_months")
  await database.run(migrateUp)
  expect(await database.sql("SELECT * FROM documents ORDER BY seq")).toEqual(before)
})
