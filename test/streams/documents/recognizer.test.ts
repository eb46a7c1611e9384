import { createHash, randomUUID } from "node:crypto"
import { Effect, Stream } from "effect"
import { beforeEach, describe, expect, onTestFinished, test } from "vitest"
import { MessageBus } from "../../../src/layers/message-bus/message-bus.ts"
import { ObjectStore, readObject } from "../../../src/layers/object-store/object-store.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { settled, smallTrialBalance, uploadFile } from "../../harness/files.ts"
import { requireNats, startNats } from "../../harness/nats.ts"
import { removeFolder, tempFolder } from "../../harness/postgres.ts"
import { runSvod, spawnSvod } from "../../harness/process.ts"
import { startS3 } from "../../harness/s3.ts"
import { startService, testSettings, useService } from "../../harness/service.ts"

describe("the recognizer", () => {
  const service = useService({ streams: ["recognizer"] })
  const put = (key: string, bytes: Uint8Array) =>
    service.run(ObjectStore.use((store) => store.writeIfAbsent(key, bytes)))
  const read = async (key: string) => Buffer.from(await service.run(readObject(key))).toString()

  const requestFor = async (bytes: Uint8Array) => {
    const job_id = randomUUID()
    const sha256 = createHash("sha256").update(bytes).digest("hex")
    await put(`sources/${job_id}`, bytes)
    return {
      schema_version: 1,
      job_id,
      attempt: 1,
      pipeline: "osv",
      source: { key: `sources/${job_id}`, name: "ОСВ.xlsx", size: bytes.length, sha256 },
      result_key: `results/${job_id}.json`,
      reply_subject: `replies.${job_id}`,
      reply_deadline: "2030-01-01T00:00:00.000Z"
    }
  }

  /** The replies up to the final one. */
  const ask = (request: Awaited<ReturnType<typeof requestFor>>) =>
    Effect.gen(function* () {
      const bus = yield* MessageBus
      const replies = yield* bus.subscribe(request.reply_subject)
      yield* bus.publish("svod.recognition.request", "not a request")
      yield* bus.publish("svod.recognition.request", JSON.stringify({ message_id: randomUUID(), ...request }))
      return yield* replies.pipe(
        Stream.map((message) => JSON.parse(message)),
        Stream.takeUntil(({ status }) => status !== "accepted"),
        Stream.runCollect
      )
    }).pipe(Effect.scoped, service.run)

  test("acknowledges, stores its result and replies with the key; a repeat gets the same answer", async () => {
    const request = await requestFor(smallTrialBalance(125))
    const { job_id, result_key } = request
    const replies = [...(await ask(request)), ...(await ask(request))]
    const answer = [
      { job_id, status: "accepted" },
      { job_id, status: "succeeded", result_key }
    ]
    expect(replies).toMatchObject([...answer, ...answer])
    expect(new Set(replies.map(({ message_id }) => message_id)).size).toBe(4)
    expect(JSON.parse(await read(result_key))).toMatchObject({
      job_id,
      documents: [{ totals: { turnover_debit: "125.00" } }]
    })
  })

  test("answers with the result that was stored first, whatever it would find itself", async () => {
    const request = await requestFor(Buffer.from("%PDF-1.7"))
    await put(request.result_key, Buffer.from("first"))
    expect((await ask(request)).at(-1)).toMatchObject({ status: "succeeded" })
    expect(await read(request.result_key)).toBe("first")
  })

  test.each([
    ["UNSUPPORTED_FORMAT", {}, {}],
    ["SOURCE_MISSING", { key: "nowhere" }, {}],
    ["SOURCE_DAMAGED", { sha256: "0".repeat(64) }, {}],
    ["UNKNOWN_PIPELINE", {}, { pipeline: "invoice" }]
  ])("replies %s with a message", async (error_code, source, fields) => {
    const request = await requestFor(Buffer.from("%PDF-1.7"))
    const replies = await ask({ ...request, ...fields, source: { ...request.source, ...source } })
    expect(replies.at(-1)).toMatchObject({ status: "failed", error_code, error_message: expect.stringMatching(/\w/u) })
  })
})

test("svod recognizer without NATS_URL says so in one line", async () => {
  expect(await runSvod(["recognizer"])).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*NATS_URL.*\n$/u) })
})

test("with an external recognizer and no bus to reach it on, the service does not start", async () => {
  const folder = await tempFolder()
  onTestFinished(() => removeFolder(folder))
  expect(
    await runSvod(["serve"], { ...testSettings(), SVOD_DATA_DIR: folder, SVOD_RECOGNIZER: "external" })
  ).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*SVOD_RECOGNIZER=external needs NATS_URL.*\n$/u)
  })
})

describe("svod recognizer", () => {
  beforeEach(requireNats)

  test("needs only NATS and S3, and picks up a request that was sent before it started", async () => {
    await using nats = await startNats()
    await using s3 = await startS3()
    const shared = { ...s3.env, NATS_URL: nats.url, NATS_REQUEST_SUBJECT: "books.read" }
    await using service = await startService({ env: { ...shared, SVOD_RECOGNIZER: "external" } })
    const fields = { legal_entity_id: (await addEntity(service.admin)).id }
    const { id } = await ok(uploadFile(service.admin, smallTrialBalance(1), fields))
    // Two sends without an answer show that the service recognizes nothing itself.
    await expect.poll(() => service.sql("SELECT 1 FROM outbox WHERE sends > 1")).toHaveLength(1)

    await using _recognizer = spawnSvod(["recognizer"], shared)
    expect(await settled(service.admin, id)).toMatchObject({ status: "RECOGNIZED", current_job: { attempt: 1 } })
  })
})
