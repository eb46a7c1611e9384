import { beforeAll, describe, expect, test } from "vitest"
import { NO_PERIOD, openBooks, Q1, Q2, refusals, sortedIds, withoutWrites } from "../../harness/books.ts"
import { apiClient, ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"

const service = useService()
const refused = refusals(service)
const ACCOUNTS = { reports: [{ account: "51" }, { account: "80" }] }

describe("a wrong value", () => {
  let books, id
  beforeAll(async () => {
    books = await openBooks(service)
    id = await books.confirmed(ACCOUNTS)
  })

  test.each([
    [{ period_year: "2025" }, "VALIDATION_ERROR"],
    [{ period_year: 2025.5 }, "VALIDATION_ERROR"],
    [{ is_cumulative: "true" }, "VALIDATION_ERROR"],
    [{ period_quarter: 1 }, "VALIDATION_ERROR"],
    [{ osv_account_code: 62 }, "VALIDATION_ERROR"],
    [{ kind: "COMPANY" }, "VALIDATION_ERROR"],
    [{ period_year: 1999 }, "INVALID_PERIOD_YEAR"],
    [{ period_year: 2101 }, "INVALID_PERIOD_YEAR"],
    [{ period_year: 2 ** 40, period_quarter: "Q5" }, "INVALID_PERIOD_YEAR"],
    [{ period_quarter: "q1" }, "INVALID_PERIOD_QUARTER"],
    [{ period_quarter: "Q5", period_year: null }, "INVALID_PERIOD_QUARTER"],
    [{ period_year: null }, "INCOMPLETE_PERIOD"],
    [{ period_quarter: null, is_cumulative: null, osv_account_code: "?" }, "INCOMPLETE_PERIOD"],
    [{ osv_account_code: "" }, "INVALID_ACCOUNT_CODE"],
    [{ osv_account_code: "62..01" }, "INVALID_ACCOUNT_CODE"],
    [{ osv_account_code: "62\u0000" }, "INVALID_ACCOUNT_CODE"]
  ])("%j is 422 %s", (changes, code) => refused(`422 ${code}`, () => books.edit(id, changes)))

  test.each([
    ["edit", { period_year: "2025" }, "period_year"],
    ["confirm", { replace: "true" }, "replace"],
    ["confirm", { force: true }, "force"]
  ])("in the optional body of %s, %j, is named and not taken for no body", async (step, body, path) => {
    expect((await refused("422 VALIDATION_ERROR", () => books[step](id, body))).errors).toMatchObject([{ path }])
  })
})

test("the years 2000 and 2100 are accepted", async () => {
  const { edit, uploaded } = await openBooks(service)
  const id = await uploaded()
  for (const period_year of [2000, 2100]) expect(await ok(edit(id, { period_year }))).toMatchObject({ period_year })
})

test("a company's document takes no account", async () => {
  const { edit, uploaded } = await openBooks(service)
  const id = await uploaded()
  await refused("422 INVALID_ACCOUNT_CODE", () => edit(id, { osv_account_code: "62" }))
  expect((await withoutWrites(service, () => edit(id, { osv_account_code: null }))).status).toBe(200)
})

test("null clears a field and an absent one stays", async () => {
  const { edit, uploaded } = await openBooks(service)
  const id = await uploaded(ACCOUNTS)
  expect(await ok(edit(id, NO_PERIOD))).toMatchObject({ ...NO_PERIOD, osv_account_code: "51" })
  await refused("422 INCOMPLETE_PERIOD", () => edit(id, { period_year: 2026 }))
  expect(await ok(edit(id, { ...Q2, osv_account_code: null }))).toMatchObject({ ...Q2, osv_account_code: null })
})

test("a deleted or replaced document is DOCUMENT_NOT_EDITABLE, before its values are looked at", async () => {
  const { confirm, confirmed, edit, remove, uploaded } = await openBooks(service)
  const [replaced, deleted] = [await confirmed(), await uploaded()]
  await ok(confirm(deleted, { replace: true }))
  await ok(remove(deleted))
  for (const id of [replaced, deleted]) {
    for (const changes of [{}, { period_year: 1 }]) await refused("409 DOCUMENT_NOT_EDITABLE", () => edit(id, changes))
  }
})

test("a verified version refuses an edit, even an empty one, after the values and before a duplicate", async () => {
  const { addVersion, confirmed, edit, verify } = await openBooks(service)
  await confirmed()
  const id = await confirmed(ACCOUNTS)
  await verify(await addVersion())
  await refused("422 INVALID_PERIOD_YEAR", () => edit(id, { period_year: 1 }))
  for (const changes of [Q2, {}, undefined, { osv_account_code: "80" }]) {
    await refused("409 VERSION_NOT_EDITABLE", () => edit(id, changes))
  }
})

describe("DUPLICATE_ACCOUNT", () => {
  test.each([
    ["the same period", {}, {}],
    ["a first quarter, cumulative or not", {}, { is_cumulative: false }],
    ["no period on both", NO_PERIOD, NO_PERIOD]
  ])("names the live document of the file with this account and %s", async (_, theirs, own) => {
    const { edit, upload } = await openBooks(service)
    const [first, second] = await upload(ACCOUNTS)
    await ok(edit(first, theirs))
    const problem = await refused("409 DUPLICATE_ACCOUNT", () => edit(second, { ...own, osv_account_code: " 51 " }))
    expect(problem.document_id).toBe(first)
  })

  test("is not caused by another period, another file, a deleted document or two without an account", async () => {
    const { edit, remove, upload } = await openBooks(service)
    const [first, second] = await upload(ACCOUNTS)
    await upload({ reports: [{ account: "80" }] })
    await ok(edit(second, { ...Q2, osv_account_code: "51" }))
    for (const id of [first, second]) await ok(edit(id, { ...Q1, osv_account_code: null }))
    await ok(edit(first, { osv_account_code: "80" }))
    await ok(remove(first))
    expect((await ok(edit(second, { osv_account_code: "80" }))).osv_account_code).toBe("80")
  })
})

test.each([undefined, {}, { ...Q1, osv_account_code: " 76-ab " }])(
  "the body %j changes nothing: no event, and the confirmation stays",
  async (changes) => {
    const { addVersion, confirm, edit, uploaded } = await openBooks(service)
    const id = await uploaded(ACCOUNTS)
    await addVersion()
    expect((await ok(edit(id, { osv_account_code: "76,AB" }))).osv_account_code).toBe("76.АВ")
    const before = await ok(confirm(id))
    expect(await withoutWrites(service, () => edit(id, changes))).toMatchObject({ status: 200, body: before })
  }
)

test("the first edit saves the original values for good, and nothing but the header is recomputed", async () => {
  const { entity, document, events, uploaded } = await openBooks(service)
  const accountant = await service.addUser("accountant", [entity.id])
  const id = await uploaded(ACCOUNTS)
  const edit = (changes) => ok(accountant.patch(`/documents/${id}/osv-header`, changes))
  const lines = () => ok(accountant.get(`/documents/${id}/lines`))
  const [before, linesBefore] = [await document(id), await lines()]
  const original_values = { ...Q1, osv_account_code: "51" }
  const edited = { ...before, original_values, modified_by: accountant.id, modified_at: expect.any(String) }
  expect(before).toMatchObject({ is_modified: false, original_values: null, modified_by: null, modified_at: null })

  expect(await edit(Q2)).toEqual({
    ...edited,
    ...Q2,
    date_from: "2026-04-01",
    date_to: "2026-06-30",
    revision: expect.any(String),
    is_modified: true
  })
  expect(await edit({ osv_account_code: "52" })).toMatchObject({ original_values, is_modified: true })
  expect(await lines()).toEqual(linesBefore)
  expect(await edit(original_values)).toEqual({ ...edited, revision: expect.any(String), is_modified: false })
  expect((await events(id)).map(({ after_value }) => after_value.confirmation_cleared)).toEqual([false, false, false])
})

describe.each(["false", "true"])("with ALLOW_PERIOD_MISMATCH=%s", (ALLOW_PERIOD_MISMATCH) => {
  const flagged = useService({ env: { ALLOW_PERIOD_MISMATCH } })

  test("an edit clears the confirmation and the working bindings, keeps cancelled ones, and says so", async () => {
    const { addVersion, cancel, confirmed, edit, events } = await openBooks(flagged)
    const id = await confirmed()
    const [first, second, cancelled] = [await addVersion(), await addVersion(), await cancel(await addVersion())]
    expect(await ok(edit(id, { period_year: 2025, period_quarter: "Q1" }))).toMatchObject({
      status: "RECOGNIZED",
      version_ids: [cancelled.id]
    })
    const { before_value, after_value, ...event } = (await events(id)).at(-1)
    expect(event).toMatchObject({ action: "RECOGNIZED_DATA_EDIT", section: "RECOGNITION", object_type: "document" })
    expect(event).toMatchObject({ ip: "127.0.0.1", user_agent: "node" })
    expect([before_value, after_value]).toEqual([
      { period_year: 2026 },
      { period_year: 2025, confirmation_cleared: true, unbound_version_ids: sortedIds([first, second]) }
    ])
  })

  test("the corrected period decides where the document is bound, whatever period_check says", async () => {
    const { addConsolidation, addVersion, confirm, edit, entity, uploaded } = await openBooks(flagged, Q2)
    const version = await addVersion()
    await addVersion([entity], await addConsolidation(Q1))
    const [own, loose] = [await uploaded(), await uploaded({ within: null, ...ACCOUNTS })]
    for (const id of [own, loose]) await ok(edit(id, Q2))
    expect(await ok(confirm(own))).toMatchObject({ ...Q2, period_check: "MISMATCH", version_ids: [version.id] })
    expect((await ok(confirm(loose))).version_ids).toEqual([version.id])
  })
})

test("OpenAPI says that an edit and a confirmation may come without a body", async () => {
  const { paths } = await ok(apiClient(service.url).get("/openapi.json"))
  const operations = [paths["/api/v1/documents/{id}/osv-header"].patch, paths["/api/v1/documents/{id}/confirm"].post]
  for (const { requestBody } of operations)
    expect(requestBody).toMatchObject({ required: false, content: { "application/json": {} } })
})

test("an edit to an account that another file's confirmed document holds is saved with a warning", async () => {
  const { confirm, confirmed, document, edit, uploaded } = await openBooks(service)
  const holder = await confirmed({ reports: [{ account: "51" }] })
  const id = await uploaded({ reports: [{ account: "80" }] })
  expect((await document(id)).warnings).toEqual([])
  expect(await ok(edit(id, { osv_account_code: "51" }))).toMatchObject({
    osv_account_code: "51",
    warnings: [{ code: "PLACE_TAKEN", document_id: holder }]
  })
  expect((await ok(confirm(id, { replace: true }))).warnings).toEqual([])
  expect(await document(holder)).toMatchObject({ status: "REPLACED", replaced_by: id, warnings: [] })
})
