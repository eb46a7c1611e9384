import { expect, test } from "vitest"
import { refusals, versionPath } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { settled } from "../../../harness/files.ts"
import { openFailingBooks } from "../../../harness/retries.ts"
import { startService, useService } from "../../../harness/service.ts"

const service = useService({ streams: [] })
const refused = refusals(service)

const row = async (table: string, id: string) => (await service.sql(`SELECT * FROM ${table} WHERE id = $1`, id))[0]

test("a retry makes a clean new job from today's settings, and leaves the old job, the source and the version alone", async () => {
  const { addVersion, failed } = await openFailingBooks(service)
  const [version, file] = [await addVersion(), await failed()]
  const [oldJob, oldFile] = [await row("recognition_jobs", file.current_job.id), await row("stored_files", file.id)]
  const today = { NATS_REQUEST_SUBJECT: "moved.request", RECOGNITION_MAX_ATTEMPTS: "9" }
  await using replica = await startService({ env: { ...service.env, ...today }, streams: [] })

  const { status, body } = await replica.admin.post(`/files/${file.id}/retry`)
  const { id, requested_at } = body.current_job
  expect([status, body]).toMatchObject([202, { id: file.id, status: "UPLOADED" }])
  expect(requested_at > oldJob.requested_at).toBe(true)
  const filled = Object.entries(await row("recognition_jobs", id)).filter(([, value]) => value !== null)
  expect(Object.fromEntries(filled)).toEqual({
    id,
    seq: expect.anything(),
    file_id: file.id,
    status: "queued",
    attempt: 2,
    max_attempts: 3,
    pipeline: oldJob.pipeline,
    schema_version: 1,
    request_subject: "moved.request",
    requested_at
  })
  expect(await service.sql("SELECT FROM outbox WHERE job_id = $1", id)).toHaveLength(1)
  expect(await row("recognition_jobs", oldJob.id)).toEqual(oldJob)
  expect(await row("stored_files", file.id)).toEqual({ ...oldFile, status: "UPLOADED", current_job_id: id })
  expect(await ok(service.admin.get(versionPath(version)))).toEqual(version)
})

test("its one FILE_REPROCESS event has the two jobs and not the file's status", async () => {
  const { entity, addVersion, events, failed } = await openFailingBooks(service)
  const accountant = await service.addUser("accountant", [entity.id])
  await addVersion()
  const file = await failed()
  const { current_job } = await ok(accountant.post(`/files/${file.id}/retry`))
  const [, { before_value, after_value, ...event }, ...more] = await events(file.id)
  expect(event).toMatchObject({ action: "FILE_REPROCESS", section: "PRIMARY_DOCUMENTS", object_type: "stored_file" })
  expect(event).toMatchObject({ actor_id: accountant.id, ip: "127.0.0.1", user_agent: "node" })
  expect([before_value, after_value, more]).toEqual([
    { job_id: file.current_job.id, attempt: 1, status: "failed", error_code: "OUT_OF_MEMORY" },
    { job_id: current_job.id, attempt: 2 },
    []
  ])
})

test("the retried file is recognized from its stored bytes; then, as while it waits, it is FILE_NOT_RETRYABLE", async () => {
  const { addVersion, failed, recognizing, retry } = await openFailingBooks(service)
  await addVersion()
  const { id } = await failed()
  await ok(retry(id))
  await refused("409 FILE_NOT_RETRYABLE", () => retry(id))
  expect(await recognizing(() => settled(service.admin, id))).toMatchObject({
    status: "RECOGNIZED",
    current_job: { attempt: 2 }
  })
  await refused("409 FILE_NOT_RETRYABLE", () => retry(id))

  await service.sql("UPDATE stored_files SET status = 'ERROR' WHERE id = $1", id)
  expect((await refused("409 FILE_NOT_RETRYABLE", () => retry(id))).detail).toContain("has documents")
})

test("after the last attempt it is MAX_ATTEMPTS_REACHED, whatever the versions", async () => {
  const { addVersion, attempts, cancel, exhausted, retry } = await openFailingBooks(service)
  const version = await addVersion()
  const { id } = await exhausted()
  await refused("409 MAX_ATTEMPTS_REACHED", () => retry(id))
  await cancel(version)
  await refused("409 MAX_ATTEMPTS_REACHED", () => retry(id))
  expect(await attempts(id)).toEqual([1, 2, 3])
})

test("without a working version of its consolidation that has its entity it is VERSION_NOT_EDITABLE", async () => {
  const { entity, sister, addConsolidation, addVersion, cancel, change, failed, retry } =
    await openFailingBooks(service)
  const { id } = await failed()
  await refused("409 VERSION_NOT_EDITABLE", () => retry(id))
  await cancel(await addVersion())
  await addVersion([sister])
  await addVersion([entity], await addConsolidation())
  await refused("409 VERSION_NOT_EDITABLE", () => retry(id))
  await ok(change(await addVersion(), { status: "IN_REVIEW" }))
  expect((await retry(id)).status).toBe(202)
})

test("a file with no consolidation needs only an accountant of its entity", async () => {
  const { entity, sister, failed } = await openFailingBooks(service)
  const path = `/files/${(await failed({ within: null })).id}/retry`
  const [stranger, viewer] = [
    await service.addUser("accountant", [sister.id]),
    await service.addUser("viewer", [entity.id])
  ]
  await refused("404 NOT_FOUND", () => stranger.post(path))
  await refused("403 FORBIDDEN", () => viewer.post(path))
  expect((await (await service.addUser("accountant", [entity.id])).post(path)).status).toBe(202)
})
