import { expect, test } from "vitest"
import { booksFile, openBooks, refusals, sortedIds, versionPath, withoutWrites } from "../../harness/books.ts"
import { ok } from "../../harness/client.ts"
import { useService } from "../../harness/service.ts"

const service = useService()
const refused = refusals(service)

test("a replaced holder loses its working bindings, while verified and cancelled versions keep it", async () => {
  const { addVersion, cancel, confirm, confirmed, document, events, uploaded, verify } = await openBooks(service)
  const holder = await confirmed()
  const [working, ...final] = [await addVersion(), await verify(await addVersion()), await cancel(await addVersion())]
  const id = await uploaded()
  expect(await ok(confirm(id, { replace: true }))).toMatchObject({ status: "CONFIRMED", version_ids: [working.id] })
  expect(await document(holder)).toMatchObject({
    status: "REPLACED",
    version_ids: sortedIds(final)
  })
  expect((await events(holder)).at(-1)).toMatchObject({
    action: "DOCUMENT_REPLACE",
    after_value: { replaced_by: id, unbound_version_ids: [working.id] }
  })
  await refused("409 DOCUMENT_NOT_EDITABLE", () => confirm(holder, { replace: true }))
})

test("a file becomes REPLACED, with one FILE_REPLACE event, once all its documents are", async () => {
  const { confirm, document, events, upload } = await openBooks(service)
  const reports = [{}, { account: "51" }]
  const [old, fresh] = [await upload({ reports }), await upload({ reports })]
  for (const id of old) await ok(confirm(id))
  const { file_id } = await document(old[0])
  const statuses = []
  for (const id of fresh) {
    await ok(confirm(id, { replace: true }))
    statuses.push((await ok(service.admin.get(`/files/${file_id}`))).status)
  }
  expect(statuses).toEqual(["RECOGNIZED", "REPLACED"])
  expect(await events(file_id)).toMatchObject([
    { action: "FILE_UPLOAD" },
    { action: "FILE_REPLACE", section: "PRIMARY_DOCUMENTS", object_type: "stored_file" }
  ])
})

test("a file with no consolidation replaces the holders in all of them", async () => {
  const { entity, addConsolidation, addVersion, confirm, confirmed, document, uploaded } = await openBooks(service)
  const other = await addConsolidation()
  const holders = [await confirmed(), await confirmed({ within: other })]
  const versions = [await addVersion(), await addVersion([entity], other)]
  const { version_ids } = await ok(confirm(await uploaded({ within: null }), { replace: true }))
  expect(version_ids).toEqual(sortedIds(versions))
  for (const id of holders) expect(await document(id)).toMatchObject({ status: "REPLACED", version_ids: [] })
})

test.each([
  ["the new file", "corrected bytes"],
  ["the new version", "corrected bytes"],
  ["the new file", "the same bytes"]
])("a mistake found after verifying is corrected in a new version, %s first, with %s", async (first, content) => {
  const { entity, addVersion, confirm, confirmed, document, uploaded, verify } = await openBooks(service)
  const bytes = booksFile(entity.name)
  const mistaken = await confirmed({ bytes })
  const verified = await verify(await addVersion())
  const { totals } = await document(mistaken)

  const early = first === "the new version" ? await addVersion() : undefined
  const corrected = await uploaded(content === "the same bytes" ? { bytes } : {})
  expect((await refused("409 PLACE_TAKEN", () => confirm(corrected))).document_id).toBe(mistaken)
  await ok(confirm(corrected, { replace: true }))

  expect(await verify(early ?? (await addVersion()))).toMatchObject({ document_ids: [corrected], is_current: true })
  expect(await ok(service.admin.get(versionPath(verified)))).toEqual({ ...verified, is_current: false })
  expect(await document(mistaken)).toMatchObject({ totals, version_ids: [verified.id] })
})

test("deleting removes working bindings, frees the place and keeps the document readable", async () => {
  const { addVersion, cancel, confirm, confirmed, document, events, remove } = await openBooks(service)
  const id = await confirmed()
  const [working, cancelled] = [await addVersion(), await cancel(await addVersion())]
  const { status, body } = await remove(id)
  expect([status, body]).toMatchObject([200, { id, status: "DELETED", version_ids: [cancelled.id] }])
  expect(await withoutWrites(service, () => remove(id))).toMatchObject({ status, body })
  expect(await document(id)).toEqual(body)
  expect((await events(id)).at(-1)).toMatchObject({
    action: "DOCUMENT_DELETE",
    before_value: { status: "CONFIRMED" },
    after_value: { status: "DELETED", unbound_version_ids: [working.id] }
  })
  await refused("409 DOCUMENT_NOT_EDITABLE", () => confirm(id))
  expect((await document(await confirmed())).version_ids).toEqual([working.id])
})

test("a document of a verified version cannot be deleted, nor can a replaced one", async () => {
  const { addVersion, confirm, confirmed, remove, uploaded, verify } = await openBooks(service)
  const [replaced, frozen] = [await confirmed(), await uploaded()]
  await ok(confirm(frozen, { replace: true }))
  await verify(await addVersion())
  await refused("409 VERSION_NOT_EDITABLE", () => remove(frozen))
  await refused("409 DOCUMENT_NOT_EDITABLE", () => remove(replaced))
})
