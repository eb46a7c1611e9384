import { createHash } from "node:crypto"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { pick, roll } from "../../src/demo/wb/dice.ts"
import { ok } from "../harness/client.ts"
import { allPages, type Ask } from "./client.ts"
import { roubles, type Journal } from "./journal.ts"

/** One to three reports or, now and then, a PDF; a few of those are large enough for a multipart upload to S3. */
const inventFile = (seed: number, number: number) => {
  const chance = roll(seed, number, 10)
  if (chance < 0.15)
    return { bytes: Buffer.from(`%PDF-1.7 ${number}`.padEnd(chance < 0.01 ? 6_000_000 : 100)), documents: [] }
  const reports = ["60", "62", "76"].slice(0, 1 + (number % 3)).map((account, index) => {
    const amounts = Array.from({ length: 1 + ((number * 7) % 40) }, (_, row) => 100 * number + 7 * row + index)
    const rows = amounts.map((amount, row) => ({
      account,
      counterparty: `ООО "Партнер ${row}"`,
      turnover_debit: roubles(amount)
    }))
    return {
      report: { company: 'ООО "Ромашка"', period: "1 квартал 2026 г.", account, rows },
      // The account's own row stands above the counterparties.
      document: { lines: rows.length + 1, turnover: roubles(amounts.reduce((total, amount) => total + amount)) }
    }
  })
  return {
    bytes: trialBalanceFile(reports.map(({ report }) => report)),
    documents: reports.map(({ document }) => document)
  }
}

/** Steps of work on trial balances, each to be repeated for as long as the run lasts. */
export const accountants = async (ask: Ask, journal: Journal, seed: number) => {
  const { id: legal_entity_id } = await ok(ask((api) => api.post("/legal-entities", { name: 'ООО "Ромашка"' })))
  const period = { name: "1 квартал", period_year: 2026, period_quarter: "Q1", is_cumulative: true }
  const { id: consolidation_id } = await ok(ask((api) => api.post("/consolidations", period)))
  const perimeter = { legal_entity_ids: [legal_entity_id] }
  const version = await ok(ask((api) => api.post(`/consolidations/${consolidation_id}/versions`, perimeter)))
  let count = 0

  const upload = async () => {
    const number = ++count
    const { bytes, documents } = inventFile(seed, number)
    const sha256 = createHash("sha256").update(bytes).digest("hex")
    journal.contents.set(sha256, documents)
    const fields = { legal_entity_id, ...(number % 10 === 0 && { consolidation_id }) }
    const send = async () => {
      const { id } = await ok(ask((api) => api.upload("/files", `ОСВ ${number}.xlsx`, bytes, fields)))
      journal.uploads.push({ fileId: id, sha256 })
      journal.changes.push({ action: "FILE_UPLOAD", objectId: id })
    }
    // Every seventh is a double click, which reaches both replicas.
    await Promise.all(number % 7 === 0 ? [send(), send()] : [send()])
  }

  const noteRetry = (file: { id: string; current_job: { id: string } }) =>
    journal.changes.push({ action: "FILE_REPROCESS", objectId: file.id, after: { job_id: file.current_job.id } })

  const retryFile = async (id: string) => {
    const reply = await ask((api) => api.post(`/files/${id}/retry`))
    if (reply.status !== 409) noteRetry(await ok(Promise.resolve(reply)))
  }

  const retry = async () => {
    const { items } = await ok(ask((api) => api.get("/files?status=ERROR&limit=8")))
    for (const { id, current_job } of items) {
      if (current_job.status === "timed_out" || current_job.attempt === 1) await retryFile(id)
    }
    if (roll(seed, ++count, 11) > 0.05) return
    const { accepted } = await ok(ask((api) => api.post(`/consolidations/versions/${version.id}/files/retry`)))
    accepted.forEach(noteRetry)
  }

  const edit = async () => {
    const { items } = await ok(ask((api) => api.get("/documents?status=RECOGNIZED&limit=20")))
    if (items.length === 0) return
    const chance = roll(seed, ++count, 12)
    const { id, period_year } = pick<{ id: string; period_year: number }>(items, chance)
    const isEdit = count % 3 > 0
    const header = { period_year: period_year + 1 }
    const reply = await ask((api) =>
      isEdit
        ? api.patch(`/documents/${id}/osv-header`, header)
        : api.post(`/documents/${id}/confirm`, { replace: true })
    )
    if (reply.status === 409 || reply.body.code === "INVALID_PERIOD_YEAR") return
    await ok(Promise.resolve(reply))
    journal.changes.push(
      isEdit
        ? { action: "RECOGNIZED_DATA_EDIT", objectId: id, after: header }
        : { action: "DOCUMENT_CONFIRM", objectId: id }
    )
  }

  /** Retries what has timed out, and says whether every file has reached its true outcome. */
  const finish = async () => {
    const withStatus = (status: string) => allPages(ask, `/files?status=${status}&`)
    const open = [...(await withStatus("UPLOADED")), ...(await withStatus("PROCESSING"))]
    const timedOut = (await withStatus("ERROR")).filter(({ current_job }) => current_job.status === "timed_out")
    for (const { id } of timedOut) await retryFile(id)
    return open.length + timedOut.length === 0
  }

  return { steps: [upload, upload, retry, edit, edit], finish }
}
