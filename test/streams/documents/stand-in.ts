import { randomUUID } from "node:crypto"
import { Effect, Stream } from "effect"
import { beforeAll } from "vitest"
import type { RecognitionRequest } from "../../../src/domain/documents/recognition/contract.ts"
import { zeroAmounts } from "../../../src/domain/ledger/amounts.ts"
import { MessageBus } from "../../../src/layers/message-bus/message-bus.ts"
import { ObjectStore } from "../../../src/layers/object-store/object-store.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { uploadFile } from "../../harness/files.ts"
import { useService } from "../../harness/service.ts"
import { until } from "../../harness/until.ts"

export const line = (fields: object = {}) => ({
  sheet: "Лист 1",
  row: 7,
  parent_index: null,
  depth: 0,
  kind: "ACCOUNT",
  account_code: "51",
  name: "Расчетные счета",
  counterparty: null,
  contract: null,
  ...zeroAmounts,
  is_leaf: true,
  is_off_balance: false,
  ...fields
})

export const document = (fields: object = {}) => ({
  kind: "COMPANY",
  period_year: 2026,
  period_quarter: "Q1",
  is_cumulative: true,
  osv_account_code: null,
  period_from: "2026-01-01",
  period_to: "2026-03-31",
  company_name: "Ромашка ООО",
  totals: zeroAmounts,
  totals_printed: true,
  issues: [],
  lines: [line()],
  ...fields
})

/** A service whose recognizer is the test: it sees the requests and sends whatever replies it likes. */
export const useStandInRecognizer = (env: Record<string, string> = {}) => {
  const service = useService({ env, streams: ["outboxPublisher", "replyConsumer", "deadlineSweeper"] })
  const requests: Array<RecognitionRequest> = []
  beforeAll(() => {
    const listening = new AbortController()
    const listen = MessageBus.use((bus) => bus.subscribe("svod.recognition.request")).pipe(
      Effect.flatMap(Stream.runForEach((message) => Effect.sync(() => requests.push(JSON.parse(message))))),
      Effect.scoped
    )
    service.run(listen, { signal: listening.signal }).catch(() => {})
    return () => listening.abort()
  })

  const publish = (subject: string, message: string) =>
    service.run(MessageBus.use((bus) => bus.publish(subject, message)))

  /** Uploads a new file and waits for its request. */
  const startJob = async (fields: Record<string, string> = {}) => {
    const legal_entity_id = (await addEntity(service.admin)).id
    const uploaded = await ok(uploadFile(service.admin, randomUUID(), { legal_entity_id, ...fields }))
    const job_id = uploaded.current_job.id
    const sent = () => requests.filter((request) => request.job_id === job_id)
    const request = await until(() => sent()[0])

    const message = (content: object) => ({ message_id: randomUUID(), schema_version: 1, job_id, ...content })
    /** Sends a reply, and gives what the inbox made of it. */
    const reply = async (content: object) => {
      const whole = message(content)
      await publish(request.reply_subject, JSON.stringify(whole))
      return until(
        async () =>
          (await service.sql("SELECT outcome FROM inbox WHERE message_id = $1", whole.message_id))[0]?.["outcome"]
      )
    }
    const store = async (result: string | object) => {
      const json = typeof result === "string" ? result : JSON.stringify({ schema_version: 1, job_id, ...result })
      await service.run(ObjectStore.use((objects) => objects.writeIfAbsent(request.result_key, Buffer.from(json))))
      return { status: "succeeded", result_key: request.result_key }
    }
    return {
      uploaded,
      request,
      sent,
      message,
      reply,
      store,
      succeed: async (...documents: Array<object>) => reply(await store({ documents })),
      fail: (error_message = "Not this") => reply({ status: "failed", error_code: "NOT_AN_OSV", error_message }),
      file: () => ok(service.admin.get(`/files/${uploaded.id}`))
    }
  }
  return { service, requests, publish, startJob }
}
