import { randomUUID } from "node:crypto"
import { describe, expect, test } from "vitest"
import { zeroAmounts } from "../../../src/domain/ledger/amounts.ts"
import { receiveReply } from "../../../src/services/documents/recognition/apply-reply.ts"
import { ok } from "../../harness/client.ts"
import { metricsOf } from "../../harness/service.ts"
import { document, line, useStandInRecognizer } from "./stand-in.ts"

const { service, publish, startJob } = useStandInRecognizer({ RECOGNITION_MAX_IN_FLIGHT: "100" })
const receive = (message: object) => service.run(receiveReply(JSON.stringify(message)))

test("replies move a job from sent through accepted to succeeded, and write no event", async () => {
  const job = await startJob()
  expect(await job.file()).toMatchObject({ status: "PROCESSING", current_job: { status: "sent" } })
  await job.reply({ status: "accepted" })
  expect(await job.file()).toMatchObject({ status: "PROCESSING", current_job: { status: "accepted" } })
  const documents = [document(), document({ kind: "ACCOUNT", osv_account_code: "51" })]
  await job.reply({ ...(await job.store({ documents })), recognizer: "mine 2", duration_ms: 12, novelty: true })

  const file = await job.file()
  expect(file).toMatchObject({
    status: "RECOGNIZED",
    current_job: { status: "succeeded", error_code: null, recognizer: "mine 2", duration_ms: 12 }
  })
  const stored = await Promise.all(file.document_ids.map((id: string) => ok(service.admin.get(`/documents/${id}`))))
  expect(stored).toMatchObject([
    { file_ordinal: 1, kind: "COMPANY", status: "RECOGNIZED", is_modified: false, version_ids: [] },
    { file_ordinal: 2, kind: "ACCOUNT", osv_account_code: "51" }
  ])
  expect(await service.sql("SELECT 1 FROM outbox WHERE job_id = $1", file.current_job.id)).toEqual([])
  expect((await ok(service.admin.get("/audit-events?limit=1"))).items).toMatchObject([{ action: "FILE_UPLOAD" }])
  expect(await metricsOf(service)).toMatch(/svod_recognition_jobs_total\{outcome="succeeded"\} [1-9]/u)
})

test("every line is stored exactly, across batches", async () => {
  const job = await startJob()
  const lines = Array.from({ length: 4321 }, (_, row) =>
    line({
      row,
      parent_index: row === 0 ? null : 0,
      name: `"'\\ ${row}`,
      turnover_debit: "9999999999999999.99",
      closing_credit: "-0.01"
    })
  )
  await job.succeed(document({ lines }))
  const [id] = (await job.file()).document_ids
  const { items, next_cursor } = await ok(service.admin.get(`/documents/${id}/lines?limit=1000&cursor=3499`))
  expect(items).toEqual(lines.map((given, line_index) => ({ ...given, line_index })).slice(3500))
  expect(next_cursor).toBeNull()
})

test("a failure keeps its code, and its message whatever that holds", async () => {
  const job = await startJob()
  await job.fail("Это\0карточка счета \uD83D")
  expect(await job.file()).toMatchObject({
    status: "ERROR",
    current_job: { status: "failed", error_code: "NOT_AN_OSV", error_message: "Это карточка счета \uFFFD" }
  })
})

const otherReport = (name: unknown, advice: unknown = { code: "ADVICE_BUILD_OSV", fields: {} }) => ({
  code: "OSV_IS_OTHER_REPORT",
  fields: { name, advice }
})

test.each<[string, unknown, boolean]>([
  ["that fits its sentence is kept", otherReport("Карточка счета"), true],
  ["with a NUL is dropped", otherReport("Карточка\0"), false],
  ["with half a character is dropped", otherReport("\uD83D"), false],
  ["of an unknown code is dropped", { code: "MINE", fields: {} }, false],
  ["that quotes an unknown code is dropped", otherReport("Карточка", { code: "toString", fields: {} }), false],
  ["that lacks a field is dropped", { code: "OSV_IS_OTHER_REPORT", fields: {} }, false],
  ["with a field of its own is dropped", { code: "OSV_OVER_TEXT", fields: { "\0": 1 } }, false],
  ["with a date that is none is dropped", { code: "ISSUE_ODD_PERIOD", fields: { from: "x", to: "y" } }, false],
  ["that is too long is dropped", otherReport("я".repeat(10_000)), false],
  ["that is no message is dropped", "See the log", false],
  ["that is null is dropped", null, false]
])("an explanation %s, and nothing else is lost", async (_, explanation, isKept) => {
  const failed = await startJob()
  const failure = { status: "failed", error_code: "NOT_AN_OSV", error_message: "Not this" }
  await failed.reply({ ...failure, error_explanation: explanation })
  expect((await failed.file()).current_job).toMatchObject({
    ...failure,
    error_explanation: isKept ? explanation : null
  })

  const read = await startJob()
  const issue = { code: "MINE", message: "Look", sheet: null, row: null }
  await read.succeed(document({ issues: [{ ...issue, explanation }] }))
  const { issues } = await ok(service.admin.get(`/documents/${(await read.file()).document_ids[0]}`))
  expect(issues).toEqual([isKept ? { ...issue, explanation } : issue])
})

describe("a result that cannot be stored fails its job and leaves no document:", () => {
  const second = (fields: object) => ({
    documents: [document(), document({ kind: "ACCOUNT", osv_account_code: "60", ...fields })]
  })
  test.each<[string, string | object | undefined]>([
    ["missing", undefined],
    ["not JSON", "{"],
    ["no documents", { documents: [] }],
    ["another job's", { job_id: randomUUID(), documents: [document()] }],
    ["an amount as a number", second({ lines: [line({ turnover_debit: 1.5 })] })],
    ["an amount with a third decimal", second({ lines: [line({ turnover_debit: "1.005" })] })],
    ["a total of 17 digits", second({ totals: { ...zeroAmounts, opening_debit: `${"1".repeat(17)}.00` } })],
    ["NUL in a name", second({ lines: [line({ name: "a\0b" })] })],
    ["a line that is its own parent", second({ lines: [line({ parent_index: 0 })] })],
    ["half a period", second({ period_quarter: null })],
    ["an account code that is not normalized", second({ osv_account_code: "60,01" })],
    [
      "one account and period twice",
      { documents: Array(2).fill(document({ kind: "ACCOUNT", osv_account_code: "60" })) }
    ]
  ])("%s", async (_, result) => {
    const job = await startJob()
    if (result !== undefined) await job.store(result)
    expect(await job.reply({ status: "succeeded", result_key: job.request.result_key })).toBe("applied")
    expect(await job.file()).toMatchObject({
      status: "ERROR",
      document_ids: [],
      current_job: { status: "failed", error_code: "INVALID_RESULT" }
    })
  })
})

test("replies that arrive together, with one id or several, give the documents once", async () => {
  const job = await startJob()
  const success = await job.store({ documents: [document()] })
  const twin = job.message(success)
  await Promise.all([twin, twin, twin, job.message(success), job.message(success)].map(receive))
  expect((await job.file()).document_ids).toHaveLength(1)
  expect(await service.sql("SELECT 1 FROM inbox WHERE job_id = $1 AND outcome = 'applied'", twin.job_id)).toHaveLength(
    1
  )
})

test("a message whose id has been seen changes nothing", async () => {
  const job = await startJob()
  const message_id = randomUUID()
  await job.reply({ message_id, status: "accepted" })
  await receive(job.message({ message_id, status: "failed", error_code: "LATE", error_message: "" }))
  expect((await job.file()).current_job.status).toBe("accepted")
})

test("a reply for a final job changes nothing", async () => {
  const job = await startJob()
  await job.succeed(document())
  const file = await job.file()
  expect([await job.fail(), await job.reply({ status: "accepted" }), await job.succeed(document())]).toEqual(
    Array(3).fill("ignored")
  )
  expect(await job.file()).toEqual(file)
})

test("a reply for an earlier attempt, or for no job at all, changes nothing", async () => {
  const job = await startJob()
  await job.fail()
  const { current_job } = await ok(service.admin.post(`/files/${job.uploaded.id}/retry`))
  expect(await job.succeed(document())).toBe("ignored")
  expect(await job.reply({ status: "accepted", job_id: randomUUID() })).toBe("ignored")
  expect(await job.file()).toMatchObject({ document_ids: [], current_job: { id: current_job.id, finished_at: null } })
})

test("an undecodable message is recorded and skipped, and the consumer goes on", async () => {
  const job = await startJob()
  const wrong = [
    { status: "done" },
    { status: "succeeded", result_key: "../secret-key" },
    { status: "accepted", schema_version: 2 }
  ]
  const messages = ["", "\0\uD83D", "null", ...wrong.map((content) => JSON.stringify(job.message(content)))]
  for (const message of messages) await publish(job.request.reply_subject, message)
  await expect
    .poll(() => service.sql("SELECT 1 FROM inbox WHERE outcome = 'undecodable'"))
    .toHaveLength(messages.length)
  expect((await job.file()).current_job.status).toBe("sent")
  expect(await job.succeed(document())).toBe("applied")
})

test("a reply whose transaction fails is not marked as seen, so the next one applies", async () => {
  const job = await startJob()
  const success = job.message(await job.store({ documents: [document()] }))
  await service.sql("ALTER TABLE document_lines RENAME TO away")
  await expect(receive(success)).rejects.toThrow()
  await service.sql("ALTER TABLE away RENAME TO document_lines")
  expect(await job.file()).toMatchObject({ status: "PROCESSING", document_ids: [] })
  await receive(success)
  expect((await job.file()).status).toBe("RECOGNIZED")
})

const noQuarter = { period_year: null, period_quarter: null, is_cumulative: null }
test.each([
  [{}, true, "OK", "OK"],
  [{ is_cumulative: false, company_name: 'АО "Ромашка"' }, true, "OK", "MISMATCH"],
  [{ period_year: 2025, company_name: null }, true, "MISMATCH", "UNKNOWN"],
  [{ ...noQuarter, period_to: "2026-01-31" }, true, "MISMATCH", "OK"],
  [{ ...noQuarter, period_from: null, period_to: null }, true, "UNKNOWN", "OK"],
  [{}, false, "UNKNOWN", "OK"]
])(
  "%j with a consolidation (%s): period %s, company %s",
  async (header, inConsolidation, period_check, counterparty_check) => {
    const period = { name: "1 квартал", period_year: 2026, period_quarter: "Q1", is_cumulative: true }
    const job = await startJob(
      inConsolidation ? { consolidation_id: (await ok(service.admin.post("/consolidations", period))).id } : {}
    )
    const issues = [{ code: "ROW_DOES_NOT_ADD_UP", message: "Off by a kopeck", sheet: "Лист 1", row: 7 }]
    await job.succeed(document({ ...header, issues }))
    const stored = await ok(service.admin.get(`/documents/${(await job.file()).document_ids[0]}`))
    expect(stored).toMatchObject({ period_check, counterparty_check, issues })
  }
)

test.each([
  "UPDATE recognition_jobs SET error_message = 'x' WHERE status = 'succeeded'",
  "DELETE FROM recognition_jobs",
  "UPDATE stored_files SET object_key = object_key || 'x'",
  "DELETE FROM stored_files",
  "UPDATE documents SET closing_debit = 1",
  "DELETE FROM documents",
  "UPDATE document_lines SET name = ''",
  "DELETE FROM document_lines",
  "TRUNCATE document_lines"
])("the database refuses %s", async (statement) => {
  await (await startJob()).succeed(document())
  await expect(service.sql(statement)).rejects.toMatchObject({
    reason: { cause: { message: expect.stringContaining("history") } }
  })
})
