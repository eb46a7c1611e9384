import { describe, expect, test } from "vitest"
import { claimDueRequests } from "../../../src/services/documents/recognition/outbox.ts"
import { timeOutOverdueJob } from "../../../src/services/documents/recognition/sweep.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { settled, uploadFile } from "../../harness/files.ts"
import { metricsOf, useService } from "../../harness/service.ts"
import { document, useStandInRecognizer } from "./stand-in.ts"

describe("the publisher", () => {
  const { service, startJob } = useStandInRecognizer()

  test("sends keys and not contents", async () => {
    const { request, uploaded, file } = await startJob()
    expect(request).toEqual({
      message_id: expect.any(String),
      schema_version: 1,
      job_id: uploaded.current_job.id,
      attempt: 1,
      pipeline: "osv",
      source: { key: expect.stringMatching(/^uploads\//u), name: uploaded.name, size: 36, sha256: uploaded.sha256 },
      result_key: expect.stringContaining(uploaded.current_job.id),
      reply_subject: `svod.recognition.request.reply.${service.env.DB_SCHEMA}`,
      reply_deadline: (await file()).current_job.reply_deadline
    })
  })

  test("repeats a request under new message ids, also once it is accepted, and never moves the deadline", async () => {
    const job = await startJob()
    await expect.poll(() => job.sent().length).toBeGreaterThan(1)
    await job.reply({ status: "accepted" })
    const before = job.sent().length
    await service.sql("UPDATE outbox SET next_send_at = now()")
    await expect.poll(() => job.sent().length).toBeGreaterThan(before)

    for (const repeat of job.sent()) expect(repeat).toEqual({ ...job.request, message_id: repeat.message_id })
    expect(new Set(job.sent().map(({ message_id }) => message_id)).size).toBe(job.sent().length)
    expect((await job.file()).current_job.reply_deadline).toBe(job.request.reply_deadline)
  })
})

describe("the sweeper", () => {
  const { service, startJob } = useStandInRecognizer({ RECOGNITION_REPLY_TIMEOUT_MS: "1500" })

  test("times out a job that is never finished, and a late result changes nothing", async () => {
    const job = await startJob()
    await job.reply({ status: "accepted" })
    const file = await settled(service.admin, job.uploaded.id)
    expect(file).toMatchObject({
      status: "ERROR",
      current_job: { status: "timed_out", error_code: "RECOGNITION_TIMEOUT" }
    })
    expect(file.current_job.finished_at >= job.request.reply_deadline).toBe(true)
    expect(await job.succeed(document())).toBe("ignored")
    expect(await job.file()).toEqual(file)
    expect(await service.sql("SELECT 1 FROM outbox")).toEqual([])
    expect(await metricsOf(service)).toContain('svod_recognition_jobs_total{outcome="timed_out"} 1')
  })
})

describe("of 500 files", () => {
  const service = useService({ streams: [], env: { RECOGNITION_MAX_IN_FLIGHT: "3" } })
  const statuses = async () =>
    (await service.sql("SELECT status FROM recognition_jobs ORDER BY seq")).map((job) => job["status"])
  const several = (count: number, status: string) => Array(count).fill(status)

  test("only the first few are in flight, whichever publisher asks, and the rest cannot time out", async () => {
    const legal_entity_id = (await addEntity(service.admin)).id
    for (let batch = 0; batch < 50; batch++) {
      await Promise.all(
        several(10, "").map((_, n) => ok(uploadFile(service.admin, `${batch} ${n}`, { legal_entity_id })))
      )
    }
    const claims = await Promise.all(several(6, "").map(() => service.run(claimDueRequests())))
    expect(new Set(claims.flat().map(({ job_id }) => job_id)).size).toBe(3)
    expect(await statuses()).toEqual([...several(3, "sent"), ...several(497, "queued")])

    await service.sql("UPDATE recognition_jobs SET reply_deadline = now() WHERE reply_deadline IS NOT NULL")
    while (await service.run(timeOutOverdueJob()));
    expect(await service.run(claimDueRequests())).toHaveLength(3)
    expect(await statuses()).toEqual([...several(3, "timed_out"), ...several(3, "sent"), ...several(494, "queued")])
  })
})
