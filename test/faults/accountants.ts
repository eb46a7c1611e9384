import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { pick, roll } from "../../src/demo/wb/dice.ts"
import { ok } from "../harness/client.ts"
import { hashOf, type Ask } from "./client.ts"
import { roubles, total, type Journal } from "./journal.ts"
import { noteRetry, retryFile } from "./settle.ts"

/** One to three reports or, now and then, a PDF; a few of those are large enough for a multipart upload to S3. */
const inventFile = (seed: number, number: number) => {
  const chance = roll(seed, number, 10)
  if (chance < 0.15 || number === 1)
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
      document: { lines: rows.length + 1, turnover: total(amounts) }
    }
  })
  return {
    bytes: trialBalanceFile(reports.map(({ report }) => report)),
    documents: reports.map(({ document }) => document)
  }
}

export const sendFile = async (
  ask: Ask,
  journal: Journal,
  { bytes, documents }: ReturnType<typeof inventFile>,
  fields: Record<string, string>
) => {
  const sha256 = hashOf(bytes)
  journal.contents.set(sha256, documents)
  const reply = await ask.once((api) => api.upload("/files", "ОСВ.xlsx", bytes, fields))
  const { id } = await ok(Promise.resolve(reply))
  journal.uploads.push({ fileId: id, sha256 })
  // 200 gives a file that was there already.
  if (reply.status === 202) journal.changes.push({ action: "FILE_UPLOAD", objectId: id })
  return id as string
}

/** Steps of work on trial balances, each to be repeated for as long as the run lasts. */
export const accountants = async (ask: Ask, journal: Journal, seed: number) => {
  const { id: legal_entity_id } = await ok(ask((api) => api.post("/legal-entities", { name: 'ООО "Ромашка"' })))
  const period = { name: "1 квартал", period_year: 2026, period_quarter: "Q1", is_cumulative: true }
  const { id: consolidation_id } = await ok(ask((api) => api.post("/consolidations", period)))
  const perimeter = { legal_entity_ids: [legal_entity_id] }
  const version = await ok(ask((api) => api.post(`/consolidations/${consolidation_id}/versions`, perimeter)))
  journal.changes.push({ action: "VERSION_CREATE", objectId: version.id })
  const deletable = new Set<string>()
  const deleted = new Set<string>()
  let [uploads, edits, batches] = [0, 0, 0]

  const upload = async () => {
    // On a busy machine an ever longer queue would only time out.
    if (uploads % 4 === 3 && (await ok(ask((api) => api.get("/files?status=UPLOADED&limit=4")))).next_cursor) return
    const number = ++uploads
    const file = inventFile(seed, number)
    const fields = { legal_entity_id, ...(number % 10 === 0 && { consolidation_id }) }
    const send = () => sendFile(ask, journal, file, fields)
    // Every seventh is a double click, which reaches both replicas under two keys.
    for (const id of await Promise.all(number % 7 === 0 ? [send(), send()] : [send()]))
      if (number > 3) deletable.add(id)
  }

  /** One of the newest, so that it may be waiting, being read or being edited. */
  const remove = async () => {
    const newest = [...deletable.difference(deleted)].slice(-4)
    if (newest.length === 0) return
    const id = pick(newest, roll(seed, deleted.size, 13))
    deleted.add(id)
    await ok(ask((api) => api.delete(`/files/${id}`)))
    journal.changes.push({ action: "FILE_DELETE", objectId: id })
  }

  const retry = async () => {
    const { items } = await ok(ask((api) => api.get("/files?status=ERROR&limit=8")))
    for (const { id, current_job } of items) {
      if (current_job.status === "timed_out" || current_job.attempt === 1) await retryFile(ask, journal, id)
    }
    if (roll(seed, ++batches, 11) > 0.05) return
    const { accepted } = await ok(ask.once((api) => api.post(`/consolidations/versions/${version.id}/files/retry`)))
    for (const file of accepted) noteRetry(journal, file)
  }

  const edit = async () => {
    const { items } = await ok(
      ask((api) => api.get(`/documents?legal_entity_id=${legal_entity_id}&status=RECOGNIZED&limit=20`))
    )
    if (items.length === 0) return
    const chance = roll(seed, ++edits, 12)
    const { id, period_year } = pick<{ id: string; period_year: number }>(items, chance)
    const isEdit = edits % 3 > 0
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

  return [
    ...[upload, upload, edit, edit].map((step) => ({ step, pauses: 1 })),
    { step: retry, pauses: 2 },
    { step: remove, pauses: 4 }
  ]
}
