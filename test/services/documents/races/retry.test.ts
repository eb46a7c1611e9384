import { expect, test } from "vitest"
import { claimDueRequests } from "../../../../src/services/documents/recognition/outbox.ts"
import { timeOutOverdueJob } from "../../../../src/services/documents/recognition/sweep.ts"
import { sortedIds } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { hold, outcome, race } from "../../../harness/race.ts"
import { openFailingBooks } from "../../../harness/retries.ts"
import { useService } from "../../../harness/service.ts"

const service = useService({ streams: [], env: { RECOGNITION_MAX_IN_FLIGHT: "100" } })

const failedInVersion = async () => {
  const books = await openFailingBooks(service)
  const version = await books.addVersion()
  const { id, current_job } = await books.failed()
  const single = () => books.retry(id)
  const batch = () => books.retryAll(version)
  return { ...books, version, id, oldJob: current_job, single, batch }
}

test("two retries of one file make exactly one new job", async () => {
  const { id, single, attempts } = await failedInVersion()
  expect((await race(service, [single, single])).map(outcome)).toEqual(["202", "409 FILE_NOT_RETRYABLE"])
  expect(await attempts(id)).toEqual([1, 2])
})

test("a batch behind a retry skips the file", async () => {
  const { id, single, batch, attempts } = await failedInVersion()
  const [first, second] = await race(service, [single, batch])
  expect([first.status, second.body]).toEqual([
    202,
    { accepted: [], skipped: [{ file_id: id, code: "FILE_NOT_RETRYABLE" }] }
  ])
  expect(await attempts(id)).toEqual([1, 2])
})

test("a retry behind a batch is refused", async () => {
  const { id, single, batch, attempts } = await failedInVersion()
  expect((await race(service, [batch, single])).map(outcome)).toEqual(["202", "409 FILE_NOT_RETRYABLE"])
  expect(await attempts(id)).toEqual([1, 2])
})

test("two batches on versions that share files retry each file once", async () => {
  const { id, entity, sister, addVersion, attempts, batch, failed, retryAll } = await failedInVersion()
  const wider = await addVersion([entity, sister])
  const shared = sortedIds([{ id }, await failed()])
  const sisters = await failed({ of: sister })
  expect(await race(service, [batch, () => retryAll(wider)])).toMatchObject([
    { body: { accepted: shared.map((file) => ({ id: file })), skipped: [] } },
    { body: { accepted: [{ id: sisters.id }], skipped: shared.map((file_id) => ({ file_id })) } }
  ])
  for (const file of [...shared, sisters.id]) expect(await attempts(file)).toEqual([1, 2])
})

test("a file that got another job while the lock was awaited is refused, even if that job has failed too", async () => {
  const { id, oldJob, single, attempts } = await failedInVersion()
  await using other = await hold(
    service,
    `WITH old AS (SELECT * FROM recognition_jobs WHERE id = $1 FOR UPDATE),
     job AS (
       INSERT INTO recognition_jobs (file_id, attempt, max_attempts, status, pipeline, schema_version, request_subject, error_code)
       SELECT file_id, 2, max_attempts, status, pipeline, schema_version, request_subject, error_code FROM old RETURNING *)
     UPDATE stored_files f SET current_job_id = job.id FROM job WHERE f.id = job.file_id`,
    oldJob.id
  )
  const waiting = single()
  await other.blocks(1)
  await other.commit()
  expect(outcome(await waiting)).toBe("409 FILE_NOT_RETRYABLE")
  expect(await attempts(id)).toEqual([1, 2])
})

test.each(["retry", "reply"])("a late reply for the old job changes nothing, with the %s first", async (first) => {
  const { id, oldJob, single, reportFailure } = await failedInVersion()
  const late = () => reportFailure(oldJob.id)
  await (first === "retry" ? race(service, [single, late]) : race(service, [late, single], "inbox"))
  expect((await ok(service.admin.get(`/files/${id}/jobs`))).items).toMatchObject([oldJob, { status: "queued" }])
  expect((await ok(service.admin.get(`/files/${id}`))).status).toBe("UPLOADED")
})

const overdue = async () => {
  const books = await openFailingBooks(service)
  const version = await books.addVersion()
  const { id } = await books.queued()
  await service.run(claimDueRequests())
  await service.sql("UPDATE recognition_jobs SET reply_deadline = now() WHERE file_id = $1", id)
  return { ...books, version, id, sweep: () => service.run(timeOutOverdueJob()) }
}

test("a retry behind the sweeper sees the timeout, and its new job is not swept", async () => {
  const { id, events, file, retry, sweep } = await overdue()
  expect(await race(service, [sweep, () => retry(id)], "outbox")).toMatchObject([true, { status: 202 }])
  expect((await events(id)).at(-1).before_value).toMatchObject({ error_code: "RECOGNITION_TIMEOUT" })
  expect(await sweep()).toBe(false)
  expect(await file(id)).toMatchObject({ status: "UPLOADED", current_job: { attempt: 2, status: "queued" } })
})

test("a retry ahead of the sweeper is refused, and the job still times out", async () => {
  const { id, version, file, retry, sweep } = await overdue()
  await using gate = await hold(service, "SELECT FROM versions WHERE id = $1 FOR UPDATE", version.id)
  const early = retry(id)
  await gate.blocks(1)
  expect(await sweep()).toBe(false)
  await gate.commit()
  expect([outcome(await early), await sweep()]).toEqual(["409 FILE_NOT_RETRYABLE", true])
  expect(await file(id)).toMatchObject({ status: "ERROR", current_job: { attempt: 1, status: "timed_out" } })
})

test.each(["single", "batch"])("a %s retry behind the version's verification is refused", async (kind) => {
  const books = await openFailingBooks(service)
  await books.recognizing(books.confirmed)
  const [version, { id }] = [await books.addVersion(), await books.failed()]
  const retry = () => (kind === "single" ? books.retry(id) : books.retryAll(version))
  const replies = await race(service, [() => books.change(version, { status: "VERIFIED" }), retry])
  expect(replies.map(outcome)).toEqual(["200", "409 VERSION_NOT_EDITABLE"])
  expect(await books.attempts(id)).toEqual([1])
})

test("a retry behind the version losing the entity is refused, and a batch skips the file", async () => {
  const { id, version, entity, sister, attempts, batch, change, single } = await failedInVersion()
  const drop = () => change(version, { legal_entity_ids: [sister.id] })
  expect((await race(service, [drop, single])).map(outcome)).toEqual(["200", "409 VERSION_NOT_EDITABLE"])
  await ok(change(version, { legal_entity_ids: [entity.id] }))
  expect((await race(service, [drop, batch]))[1].body).toEqual({
    accepted: [],
    skipped: [{ file_id: id, code: "VERSION_NOT_EDITABLE" }]
  })
  expect(await attempts(id)).toEqual([1])
})

test.each(["single", "batch"])("a %s retry holds the version until it commits", async (kind) => {
  const books = await failedInVersion()
  const cancel = () => books.change(books.version, { status: "CANCELLED" })
  expect((await race(service, [books[kind], cancel], "outbox")).map(outcome)).toEqual(["202", "200"])
  expect(await books.attempts(books.id)).toEqual([1, 2])
})

test.each(["single", "batch"])(
  "a %s retry that waits for the job holds neither the file nor the version",
  async (kind) => {
    const books = await failedInVersion()
    await using job = await hold(service, "SELECT FROM recognition_jobs WHERE id = $1 FOR UPDATE", books.oldJob.id)
    const waiting = books[kind]()
    await job.blocks(1)
    const both = "SELECT FROM stored_files f, versions v WHERE f.id = $1 AND v.id = $2 FOR UPDATE NOWAIT"
    expect(await service.sql(both, books.id, books.version.id)).toHaveLength(1)
    await job.commit()
    expect((await waiting).status).toBe(202)
  }
)
