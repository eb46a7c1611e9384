import { randomBytes } from "node:crypto"
import { get } from "node:http"
import { Effect } from "effect"
import { beforeEach, describe, expect, inject, test } from "vitest"
import { unavailable } from "../../../src/domain/errors.ts"
import { Database } from "../../../src/layers/database/database.ts"
import { transaction } from "../../../src/layers/database/transaction.ts"
import { addEntity, apiClient, ok } from "../../harness/client.ts"
import { recognized, settled, smallTrialBalance, uploadFile } from "../../harness/files.ts"
import { requireNats, startNats } from "../../harness/nats.ts"
import { startProxy } from "../../harness/proxy.ts"
import { startS3 } from "../../harness/s3.ts"
import { ADMIN_TOKEN, metricsOf, startService, type Service } from "../../harness/service.ts"
import { until } from "../../harness/until.ts"

const readiness = async (service: Service) => (await apiClient(service.url).get("/health/ready")).body
const outageOf = (dependency: string) => ({ status: 503, code: "SERVICE_UNAVAILABLE", dependency })
const newEntity = async (service: Service) => ({ legal_entity_id: (await addEntity(service.admin)).id })

const expectRecovery = async (service: Service, fields: Record<string, string>) => {
  await until(async () => (await readiness(service)).status === "ok")
  await until(async () => (await uploadFile(service.admin, smallTrialBalance(1), fields)).status < 300)
  await recognized(service.admin, smallTrialBalance(2), fields)
}

// These tests mostly wait for time limits, so they wait together.
describe.concurrent("outages", () => {
  test.each(["refuse", "silence"] as const)("the database: %s, 503, and recovery", async (fault) => {
    await using proxy = await startProxy(inject("databaseUrl"))
    await using service = await startService({ env: { DATABASE_URL: proxy.url } })
    const fields = await newEntity(service)
    proxy[fault]()
    const requests = Array.from({ length: 40 }, () => service.admin.get("/files"))
    const [ready, ...replies] = await Promise.all([
      readiness(service),
      uploadFile(service.admin, "x", fields),
      ...requests
    ])
    expect(ready).toMatchObject(outageOf("database"))
    for (const { body } of replies) expect(body).toMatchObject(outageOf("database"))
    proxy.restore()
    await expectRecovery(service, fields)
  })

  test("the database: connections that stay silent for ever are given up, even at COMMIT", async () => {
    await using proxy = await startProxy(inject("databaseUrl"))
    await using service = await startService({ env: { DATABASE_URL: proxy.url } })
    const fields = await newEntity(service)
    await expect(service.run(transaction(Effect.sync(proxy.strand)))).rejects.toMatchObject(outageOf("database"))
    await expectRecovery(service, fields)
  })

  test.each(["refuse", "silence"] as const)("S3: %s, 503 for what needs it, and recovery", async (fault) => {
    await using s3 = await startS3()
    await using proxy = await startProxy(s3.url)
    await using service = await startService({ env: { ...s3.env, S3_ENDPOINT: proxy.url } })
    const fields = await newEntity(service)
    const file = await recognized(service.admin, smallTrialBalance(3), fields)
    proxy[fault]()
    const [ready, ...replies] = await Promise.all([
      readiness(service),
      uploadFile(service.admin, "x", fields),
      service.admin.get(`/files/${file.id}/content`)
    ])
    for (const body of [ready, ...replies.map((reply) => reply.body)])
      expect(body).toMatchObject(outageOf("object_store"))
    expect((await ok(service.admin.get("/files"))).items).toEqual([file])
    proxy.restore()
    await expectRecovery(service, fields)
  })
})

test("a connection that breaks before a rollback or a savepoint's release is an outage, not a crash", async () => {
  await using proxy = await startProxy(inject("databaseUrl"))
  await using service = await startService({ env: { DATABASE_URL: proxy.url }, streams: [] })
  const cut = Effect.sync(() => [proxy.refuse(), proxy.restore()])
  const savepoint = Database.use((sql) => sql.withTransaction(cut))
  for (const work of [Effect.andThen(cut, Effect.fail(unavailable("database"))), savepoint]) {
    const exit = await service.run(Effect.exit(transaction<unknown, unknown, Database>(work)))
    expect(exit).toMatchObject({ cause: { reasons: [{ _tag: "Fail", error: outageOf("database") }] } })
  }
})

test("a slow statement is not taken for silence", async () => {
  await using service = await startService({ streams: [] })
  expect(await service.run(Database.use((sql) => sql`SELECT 1 AS done FROM pg_sleep(4)`))).toEqual([{ done: 1 }])
})

test("sixty aborted downloads leave S3 usable and no connection held", async () => {
  await using s3 = await startS3()
  await using proxy = await startProxy(s3.url)
  await using service = await startService({ env: { ...s3.env, S3_ENDPOINT: proxy.url }, streams: [] })
  const bytes = randomBytes(24 * 1024 * 1024)
  const { id } = await ok(uploadFile(service.admin, bytes, await newEntity(service)))
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` }
  for (let count = 0; count < 60; count++) {
    await new Promise((resolve) =>
      get(`${service.url}/api/v1/files/${id}/content`, { headers }, (response) =>
        response.once("data", () => resolve(response.destroy()))
      )
    )
  }
  await expect.poll(proxy.connections).toBeLessThan(3)
  expect(bytes.equals((await service.admin.get(`/files/${id}/content`)).body)).toBe(true)
})

describe("with NATS down", () => {
  beforeEach(requireNats)

  test("Svod starts and takes uploads, whose deadline begins only when it is back", async () => {
    await using nats = await startNats()
    await nats.stop()
    await using service = await startService({ env: { NATS_URL: nats.url } })
    const { id } = await ok(uploadFile(service.admin, smallTrialBalance(1), await newEntity(service)))
    // The queue's age shows that the publisher has had several rounds.
    const queuedFor = async () => /age_seconds\{status="queued"\} (\S+)/u.exec(await metricsOf(service))?.[1]
    await expect.poll(async () => Number(await queuedFor())).toBeGreaterThan(1)
    expect(await readiness(service)).toMatchObject(outageOf("message_bus"))
    expect(await ok(service.admin.get(`/files/${id}`))).toMatchObject({
      status: "UPLOADED",
      current_job: { status: "queued", reply_deadline: null }
    })
    await nats.start()
    expect(await settled(service.admin, id)).toMatchObject({ status: "RECOGNIZED", current_job: { attempt: 1 } })
  })
})
