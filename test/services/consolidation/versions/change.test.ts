import { expect, test } from "vitest"
import { openBooks, Q2, refusals, versionPath, withoutWrites } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()
const refused = refusals(service)

test("versions are numbered drafts, listed page by page", async () => {
  const { entity, sister, consolidation, addVersion, events } = await openBooks(service)
  const path = `/consolidations/${consolidation.id}/versions`
  const { status, body } = await service.admin.post(path, { legal_entity_ids: [sister.id, entity.id] })
  const fields = { number: 1, status: "DRAFT", legal_entity_ids: [sister.id, entity.id], document_ids: [] }
  expect([status, body]).toMatchObject([201, { ...fields, consolidation_id: consolidation.id, locked_by: null }])
  expect(await events(body.id)).toMatchObject([{ action: "VERSION_CREATE", after_value: fields }])

  const second = await addVersion()
  const page = await ok(service.admin.get(`${path}?limit=1`))
  expect(page.items).toEqual([body])
  expect(await ok(service.admin.get(`${path}?cursor=${page.next_cursor}`))).toEqual({
    items: [{ ...second, number: 2 }],
    next_cursor: null
  })
})

test("a perimeter is one or more different, existing entities", async () => {
  const { entity, addVersion, change } = await openBooks(service)
  const version = await addVersion()
  await refused("422 VALIDATION_ERROR", () => change(version, { legal_entity_ids: [] }))
  await refused("422 VALIDATION_ERROR", () => change(version, { legal_entity_ids: [entity.id, entity.id] }))
  await refused("404 NOT_FOUND", () => change(version, { legal_entity_ids: [crypto.randomUUID()] }))
  await refused("409 LEGAL_ENTITY_IN_USE", () => service.admin.delete(`/legal-entities/${entity.id}`))
})

test("a version goes between draft and review, with one event for each real change", async () => {
  const { addVersion, change, events } = await openBooks(service)
  const version = await addVersion()
  for (const status of ["IN_REVIEW", "IN_REVIEW", "DRAFT"]) {
    expect((await ok(change(version, { status }))).status).toBe(status)
  }
  expect((await events(version.id)).slice(1)).toMatchObject([
    { action: "VERSION_UPDATE", before_value: { status: "DRAFT" }, after_value: { status: "IN_REVIEW" } },
    { action: "VERSION_UPDATE", before_value: { status: "IN_REVIEW" }, after_value: { status: "DRAFT" } }
  ])
})

test.each(["VERIFIED", "CANCELLED"])("%s is final and freezes the version, in the database too", async (status) => {
  const { entity, sister, addVersion, change, confirmed } = await openBooks(service)
  const id = await confirmed()
  const version = await addVersion()
  await ok(change(version, { status: "IN_REVIEW" }))
  expect(await ok(change(version, { status }))).toMatchObject({ status, document_ids: [id], locked_by: null })

  await refused("409 VERSION_NOT_EDITABLE", () => change(version, { status: "DRAFT" }))
  await refused("409 VERSION_NOT_EDITABLE", () => change(version, { legal_entity_ids: [entity.id, sister.id] }))
  await refused("409 VERSION_NOT_EDITABLE", () => service.admin.delete(versionPath(version)))
  await refused("409 VERSION_NOT_EDITABLE", () => service.admin.delete(`${versionPath(version)}/documents/${id}`))
  for (const statement of [
    "UPDATE versions SET status = 'DRAFT' WHERE id = $1",
    "DELETE FROM version_documents WHERE version_id = $1",
    `INSERT INTO version_entities VALUES ($1, '${sister.id}', 2)`
  ]) {
    await expect(service.sql(statement, version.id)).rejects.toMatchObject({ reason: { cause: { code: "P0001" } } })
  }
})

test("a new version picks up the confirmed documents that fit, and no others", async () => {
  const { sister, addConsolidation, addVersion, confirmed, uploaded } = await openBooks(service)
  const own = await confirmed()
  const loose = await confirmed({ within: null, reports: [{ account: "51" }] })
  await uploaded({ reports: [{ account: "80" }] })
  await confirmed({ of: sister })
  await confirmed({ within: null, reports: [{ period: "2 квартал 2026 г." }] })
  await confirmed({ within: await addConsolidation(), reports: [{ account: "80" }] })
  expect((await addVersion()).document_ids).toEqual([own, loose])
})

test("an entity brings its documents into a perimeter and takes them out of it", async () => {
  const { entity, sister, addVersion, change, confirmed, document, events } = await openBooks(service)
  const [own, sisters] = [await confirmed(), await confirmed({ of: sister })]
  const version = await addVersion()
  expect((await ok(change(version, { legal_entity_ids: [sister.id] }))).document_ids).toEqual([sisters])
  expect(await document(own)).toMatchObject({ status: "CONFIRMED", version_ids: [] })
  expect((await events(version.id)).at(-1)).toMatchObject({
    before_value: { legal_entity_ids: [entity.id], document_ids: [own] },
    after_value: { legal_entity_ids: [sister.id], document_ids: [sisters] }
  })
})

test("a document that is left out of one version stays confirmed and out, until it is put back", async () => {
  const { entity, sister, addVersion, boundTo, change, confirm, confirmed, document, events } = await openBooks(service)
  const id = await confirmed()
  const [version, other] = [await addVersion(), await addVersion()]
  const path = `${versionPath(version)}/documents/${id}`
  expect((await service.admin.delete(path)).status).toBe(204)
  await refused("404 NOT_FOUND", () => service.admin.delete(path))
  await ok(confirm(id))
  await ok(change(version, { legal_entity_ids: [entity.id, sister.id] }))
  expect(await document(id)).toMatchObject({ status: "CONFIRMED", version_ids: [other.id] })

  expect((await service.admin.put(path)).status).toBe(204)
  expect((await withoutWrites(service, () => service.admin.put(path))).status).toBe(204)
  expect(await boundTo(version)).toEqual([id])
  expect((await events(version.id)).filter(({ action }) => action.startsWith("DOCUMENT"))).toMatchObject([
    { action: "DOCUMENT_UNBIND", before_value: { document_id: id } },
    { action: "DOCUMENT_BIND", after_value: { document_id: id } }
  ])
})

test("a document that is unconfirmed, or of another entity or period, cannot be put in", async () => {
  const { sister, addConsolidation, addVersion, confirmed, uploaded } = await openBooks(service)
  const version = await addVersion()
  const later = { within: await addConsolidation(Q2), reports: [{ period: "2 квартал 2026 г." }] }
  for (const id of [await uploaded(), await confirmed({ of: sister }), await confirmed(later)]) {
    await refused("409 DOCUMENT_DOES_NOT_FIT", () => service.admin.put(`${versionPath(version)}/documents/${id}`))
  }
})

test("removing a working version leaves its documents confirmed", async () => {
  const { addVersion, confirmed, document, events } = await openBooks(service)
  const id = await confirmed()
  const version = await addVersion()
  expect((await service.admin.delete(versionPath(version))).status).toBe(204)
  await refused("404 NOT_FOUND", () => service.admin.get(versionPath(version)))
  expect(await document(id)).toMatchObject({ status: "CONFIRMED", version_ids: [] })
  expect((await events(version.id)).at(-1)).toMatchObject({
    action: "VERSION_DELETE",
    before_value: { document_ids: [id] }
  })
})
