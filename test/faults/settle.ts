import { setTimeout } from "node:timers/promises"
import { ok } from "../harness/client.ts"
import { allPages, type Ask } from "./client.ts"
import type { Journal } from "./journal.ts"

const SETTLING_MS = 300_000

export const noteRetry = (journal: Journal, file: { id: string; current_job: { id: string } }) =>
  journal.changes.push({ action: "FILE_REPROCESS", objectId: file.id, after: { job_id: file.current_job.id } })

export const retryFile = async (ask: Ask, journal: Journal, id: string) => {
  const reply = await ask.once((api) => api.post(`/files/${id}/retry`))
  if (reply.status !== 409) noteRetry(journal, await ok(Promise.resolve(reply)))
}

/** Whether an import has succeeded with all its parts. One that has failed is retried. */
export const hasSucceeded = async (ask: Ask, journal: Journal, id: string) => {
  const { work } = await ok(ask((api) => api.get(`/wb/imports/${id}`)))
  if (work.status === "failed" && (await ask.once((api) => api.post(`/wb/imports/${id}/retry`))).status < 300) {
    journal.changes.push({ action: "WB_IMPORT_RETRY", objectId: id })
  }
  return work.status === "succeeded"
}

const isSettled = async (ask: Ask, journal: Journal) => {
  // One list, since a file could slip between two that each ask for a status.
  const files = await allPages(ask, "/files?")
  const open = files.filter(({ status }) => status === "UPLOADED" || status === "PROCESSING")
  const timedOut = files.filter(({ status, current_job }) => status === "ERROR" && current_job.status === "timed_out")
  for (const { id } of timedOut) await retryFile(ask, journal, id)
  const latest = new Map(journal.imports.map(({ accountId, id }) => [accountId, id]))
  const imports = await Promise.all(latest.values().map((id) => hasSucceeded(ask, journal, id)))
  return open.length + timedOut.length === 0 && imports.every(Boolean)
}

/** Retries what has timed out or failed until all has its true outcome. What never does is left to the checker. */
export const settle = async (ask: Ask, journal: Journal) => {
  const deadline = Date.now() + SETTLING_MS
  while (!(await isSettled(ask, journal)) && Date.now() < deadline) await setTimeout(1000)
}
