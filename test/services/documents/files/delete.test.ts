import { describe, expect, test } from "vitest"
import { booksFile, openBooks, Q2, refusals, versionPath, withoutWrites } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { outcome, race } from "../../../harness/race.ts"
import { openFailingBooks } from "../../../harness/retries.ts"
import { useService } from "../../../harness/service.ts"

describe("a recognized file", () => {
  const service = useService()
  const refused = refusals(service)
  const TWO_REPORTS = { reports: [{}, { account: "51" }] }
  const fileOf = async (id: string) => `/files/${(await ok(service.admin.get(`/documents/${id}`))).file_id}`

  test("goes with all its documents, which leave working versions, and keeps its bytes", async () => {
    const { addVersion, boundTo, confirm, document, entity, events, upload, uploaded } = await openBooks(service)
    const bytes = booksFile(entity.name, TWO_REPORTS.reports)
    const [replaced, confirmed] = await upload({ bytes })
    for (const id of [replaced, confirmed]) await ok(confirm(id))
    const successor = await uploaded()
    await ok(confirm(successor, { replace: true }))
    const version = await addVersion()
    const path = await fileOf(confirmed)

    const { status, body } = await (await service.addUser("accountant", [entity.id])).delete(path)
    expect([status, body.status]).toEqual([200, "DELETED"])
    expect([await document(replaced), await document(confirmed)]).toMatchObject([
      { status: "DELETED" },
      { status: "DELETED" }
    ])
    expect(await boundTo(version)).toEqual([successor])
    expect((await events(body.id)).at(-1)).toMatchObject({
      action: "FILE_DELETE",
      before_value: { status: "RECOGNIZED" }
    })
    expect((await ok(service.admin.get(`${path}/content`))).equals(bytes)).toBe(true)
    expect(await withoutWrites(service, () => service.admin.delete(path))).toMatchObject({ status: 200 })
    expect(await upload({ bytes })).not.toContain(confirmed)
  })

  test("goes with its last document, and not before", async () => {
    const { entity, remove, upload } = await openBooks(service)
    const viewer = await service.addUser("viewer", [entity.id])
    const [first, last] = await upload(TWO_REPORTS)
    const path = await fileOf(first)
    await ok(remove(first))
    expect(await ok(viewer.get(path))).toMatchObject({ status: "RECOGNIZED", document_ids: [last] })
    expect((await viewer.get(`/documents/${first}/lines`)).status).toBe(404)
    await ok(remove(last))
    expect(await ok(service.admin.get(path))).toMatchObject({ status: "DELETED", document_ids: [first, last] })
  })

  test("stays while a verified version holds one of its documents, even a replaced one", async () => {
    const { addVersion, confirm, upload, uploaded, verify } = await openBooks(service)
    const [frozen, other] = await upload(TWO_REPORTS)
    for (const id of [frozen, other]) await ok(confirm(id))
    await verify(await addVersion())
    await ok(confirm(await uploaded(), { replace: true }))
    const path = await fileOf(frozen)
    expect((await ok(service.admin.get(path))).is_frozen).toBe(true)
    await refused("409 VERSION_NOT_EDITABLE", () => service.admin.delete(path))
  })

  test("is not deleted from under a version that is being verified", async () => {
    const { addVersion, change, confirmed } = await openBooks(service)
    const path = await fileOf(await confirmed())
    const version = await addVersion()
    const replies = await race(service, [
      () => change(version, { status: "VERIFIED" }),
      () => service.admin.delete(path)
    ])
    expect(replies.map(outcome)).toEqual(["200", "409 VERSION_NOT_EDITABLE"])
  })

  test("keeps its entity and consolidation until it is deleted, and outlives them", async () => {
    const { admin } = service
    const { consolidation, document, entity, uploaded } = await openBooks(service)
    const id = await uploaded()
    const path = await fileOf(id)
    await refused("409 LEGAL_ENTITY_IN_USE", () => admin.delete(`/legal-entities/${entity.id}`))
    await refused("409 CONSOLIDATION_IN_USE", () => admin.delete(`/consolidations/${consolidation.id}`))
    await ok(admin.delete(path))
    await ok(admin.patch(`/consolidations/${consolidation.id}`, Q2))
    await ok(admin.delete(`/consolidations/${consolidation.id}`))
    await ok(admin.delete(`/legal-entities/${entity.id}`))
    expect(await ok(admin.get(path))).toMatchObject({ legal_entity_id: entity.id, consolidation_id: consolidation.id })
    expect((await document(id)).line_count).toBe(2)
  })
})

describe("a file with no documents", () => {
  const service = useService({ streams: [] })
  const remove = (id: string) => service.admin.delete(`/files/${id}`)

  test("leaves the board and cannot be retried", async () => {
    const { addVersion, failed, retry, retryAll } = await openFailingBooks(service)
    const [version, { id }] = [await addVersion(), await failed()]
    const row = async () => (await ok(service.admin.get(`${versionPath(version)}/readiness`))).board[0]
    expect(await row()).toMatchObject({ company: { status: "error" }, unread_files: [{ file_id: id }] })
    await ok(remove(id))
    expect(await row()).toMatchObject({ company: { status: "missing" }, unread_files: [] })
    expect(outcome(await retry(id))).toBe("409 FILE_NOT_RETRYABLE")
    expect(await ok(retryAll(version))).toEqual({ accepted: [], skipped: [] })
  })

  test("ends its open job, whose reply then changes nothing", async () => {
    const { fail, queued } = await openFailingBooks(service)
    const deleted = await ok(remove((await queued()).id))
    expect(deleted).toMatchObject({ status: "DELETED", current_job: { status: "failed", error_code: "FILE_DELETED" } })
    expect(await service.sql("SELECT FROM outbox WHERE job_id = $1", deleted.current_job.id)).toEqual([])
    expect(await fail(deleted.id)).toEqual(deleted)
  })

  test("ends the job of a retry that came just before", async () => {
    const { failed, retry } = await openFailingBooks(service)
    const { id } = await failed({ within: null })
    const [retried, deleted] = await race(service, [() => retry(id), () => remove(id)])
    expect(retried.status).toBe(202)
    expect(deleted.body).toMatchObject({ status: "DELETED", current_job: { attempt: 2, error_code: "FILE_DELETED" } })
  })

  test("takes along the documents of a reply that came just before", async () => {
    const { document, queued, recognizing } = await openFailingBooks(service)
    const { id } = await queued()
    const isDeleted = Promise.withResolvers()
    const contenders = [() => recognizing(() => isDeleted.promise), () => remove(id).finally(isDeleted.resolve)]
    const [, { body }] = await race(service, contenders, "document_lines")
    expect(body).toMatchObject({ status: "DELETED", current_job: { status: "succeeded" } })
    expect((await document(body.document_ids[0])).status).toBe("DELETED")
  })
})
