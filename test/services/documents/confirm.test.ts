import { describe, expect, test } from "vitest"
import { NO_PERIOD, openBooks, Q1, Q2, refusals, sortedIds, withoutWrites } from "../../harness/books.ts"
import { ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"

const service = useService()
const refused = refusals(service)
const SECOND_QUARTER = [{ period: "2 квартал 2026 г." }]

test("confirming binds to every working version of the file's consolidation that has the entity", async () => {
  const { entity, sister, addConsolidation, addVersion, cancel, change, confirm, events, uploaded } =
    await openBooks(service)
  const [draft, inReview] = [await addVersion(), await addVersion([entity, sister])]
  await ok(change(inReview, { status: "IN_REVIEW" }))
  await cancel(await addVersion())
  await addVersion([sister])
  await addVersion([entity], await addConsolidation())
  const id = await uploaded()
  const version_ids = sortedIds([draft, inReview])
  expect(await confirm(id)).toMatchObject({ status: 200, body: { status: "CONFIRMED", version_ids } })
  expect(await events(id)).toMatchObject([
    { action: "DOCUMENT_CONFIRM", after_value: { bound_version_ids: version_ids } }
  ])
})

test("a file with no consolidation binds wherever its period is; for Q1 the cumulative flag makes no difference", async () => {
  const { entity, addConsolidation, addVersion, confirmed, document } = await openBooks(service)
  const versionFor = async (period) => addVersion([entity], await addConsolidation(period))
  const first = [await versionFor(Q1), await versionFor({ ...Q1, is_cumulative: false })]
  const [second] = [await versionFor(Q2), await versionFor({ ...Q2, is_cumulative: true })]
  await versionFor({ ...Q1, period_year: 2025 })
  expect((await document(await confirmed({ within: null }))).version_ids).toEqual(sortedIds(first))
  expect((await document(await confirmed({ within: null, reports: SECOND_QUARTER }))).version_ids).toEqual([second.id])
})

test.each([undefined, {}, { replace: true }])("confirming twice, with the body %j, changes nothing", async (body) => {
  const { confirm, confirmed, document } = await openBooks(service)
  const before = await document(await confirmed())
  expect(await withoutWrites(service, () => confirm(before.id, body))).toMatchObject({ status: 200, body: before })
})

test.each([NO_PERIOD, { osv_account_code: null }])("a header with %j is HEADER_INCOMPLETE", async (missing) => {
  const { confirm, edit, uploaded } = await openBooks(service)
  const id = await uploaded({ reports: [{ account: "51" }] })
  await ok(edit(id, missing))
  await refused("409 HEADER_INCOMPLETE", () => confirm(id))
})

test("another period than the consolidation's is PERIOD_MISMATCH, though period_check was OK", async () => {
  const { confirm, edit, uploaded } = await openBooks(service)
  const id = await uploaded()
  expect((await ok(edit(id, Q2))).period_check).toBe("OK")
  expect((await refused("409 PERIOD_MISMATCH", () => confirm(id))).detail).toContain("2026-04-01 to 2026-06-30")
})

test("editing, confirming and deleting are 404 for a hidden document and 403 for a viewer", async () => {
  const { entity, sister, uploaded } = await openBooks(service)
  const path = `/documents/${await uploaded()}`
  for (const [expected, user] of [
    ["404 NOT_FOUND", await service.addUser("viewer", [sister.id])],
    ["403 FORBIDDEN", await service.addUser("viewer", [entity.id])]
  ]) {
    await refused(expected, () => user.patch(`${path}/osv-header`, { period_year: 1 }))
    await refused(expected, () => user.post(`${path}/confirm`, { replace: true }))
    await refused(expected, () => user.delete(path))
  }
})

describe("a place", () => {
  test.each([
    ["in the consolidation", {}, {}],
    ["by a file with no consolidation", { within: null }, {}],
    ["for a file with no consolidation", {}, { within: null }],
    ["between files with no consolidation", { within: null }, { within: null }],
    ["for an account", { reports: [{ account: "51" }] }, { reports: [{ account: "51" }] }]
  ])("is taken %s, even with no version, and PLACE_TAKEN names the holder", async (_, theirs, own) => {
    const { confirm, confirmed, uploaded } = await openBooks(service)
    const [holder, id] = [await confirmed(theirs), await uploaded(own)]
    for (const body of [undefined, { replace: false }]) {
      expect((await refused("409 PLACE_TAKEN", () => confirm(id, body))).document_id).toBe(holder)
    }
  })

  test("is another for another entity, account, period or consolidation", async () => {
    const { sister, addConsolidation, confirm, confirmed, uploaded } = await openBooks(service)
    await confirmed()
    for (const other of [
      { of: sister },
      { reports: [{ account: "51" }] },
      { reports: [{ account: "80" }] },
      { within: null, reports: SECOND_QUARTER },
      { within: await addConsolidation() }
    ]) {
      expect((await confirm(await uploaded(other))).status).toBe(200)
    }
  })

  test("is never taken automatically, not even by confirming again after an edit", async () => {
    const { confirm, confirmed, edit, upload } = await openBooks(service)
    const holder = await confirmed({ reports: [{ account: "51" }] })
    const [id] = await upload({ reports: [{ account: "80" }] })
    await ok(confirm(id, { replace: true }))
    await ok(edit(id, { osv_account_code: "51" }))
    expect((await refused("409 PLACE_TAKEN", () => confirm(id))).document_id).toBe(holder)
  })
})

describe("with ALLOW_PERIOD_MISMATCH", () => {
  const lenient = useService({ env: { ALLOW_PERIOD_MISMATCH: "true" } })

  test("a document of another period binds to its consolidation's versions, present and future, and to no others", async () => {
    const { entity, addConsolidation, addVersion, confirmed, document } = await openBooks(lenient, Q2)
    const version = await addVersion()
    await addVersion([entity], await addConsolidation(Q1))
    const id = await confirmed()
    expect((await document(id)).version_ids).toEqual([version.id])
    expect((await addVersion()).document_ids).toEqual([id])
  })

  test.each([{}, { within: null }])(
    "a version still never holds two for one entity and account (%j)",
    async (where) => {
      const { addVersion, boundTo, confirm, confirmed, uploaded } = await openBooks(lenient, Q2)
      const version = await addVersion()
      const [holder, id] = [await confirmed(), await uploaded({ ...where, reports: SECOND_QUARTER })]
      expect((await refusals(lenient)("409 PLACE_TAKEN", () => confirm(id))).document_id).toBe(holder)
      await ok(confirm(id, { replace: true }))
      expect(await boundTo(version)).toEqual([id])
    }
  )
})
