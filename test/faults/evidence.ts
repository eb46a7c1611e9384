import { createHash } from "node:crypto"
import { PgConnection } from "@effect/sql-pg"
import { Effect } from "effect"
import type { Reply } from "../harness/client.ts"
import type { Ask } from "./client.ts"
import type { Cluster } from "./cluster.ts"
import type { Journal } from "./journal.ts"

const QUERIES = {
  files: `
    SELECT file.id, sha256, object_key, file.status, job.status AS job_status, error_code, result_key, attempt
    FROM stored_files file JOIN recognition_jobs job ON job.id = current_job_id`,
  documents: `
    SELECT id, file_id, period_year, turnover_debit::text AS turnover, lines, leaves::text
    FROM documents, LATERAL (
      SELECT count(*)::integer AS lines, sum(turnover_debit) FILTER (WHERE is_leaf) AS leaves
      FROM document_lines WHERE document_id = id) stored
    ORDER BY file_ordinal`,
  events: "SELECT action::text, object_id, after_value FROM audit_events ORDER BY seq",
  imports: "SELECT id, status FROM wb_imports",
  weeks: `
    SELECT account_id, date_trunc('week', rr_date)::date::text AS monday, count(*)::integer AS lines,
      sum(for_pay)::numeric(18, 2)::text AS for_pay
    FROM wb_lines GROUP BY 1, 2`,
  portalFiles: "SELECT object_key FROM wb_import_files UNION SELECT object_key FROM wb_report_files",
  outbox: "SELECT job_id FROM outbox",
  unclaimed: "SELECT key FROM unclaimed_objects"
}

const readTables = (cluster: Cluster) =>
  Effect.gen(function* () {
    const connection = yield* PgConnection.make({
      url: cluster.databaseUrl,
      startupParameters: { search_path: "svod" }
    })
    const tables = {} as Record<keyof typeof QUERIES, Array<Reply["body"]>>
    for (const [name, query] of Object.entries(QUERIES))
      Object.assign(tables, { [name]: (yield* connection.query(query)).rows })
    return tables
  }).pipe(Effect.scoped, Effect.runPromise)

/** What is there after the run, read with SQL of its own, from the bucket, the simulator's log and the public API. */
export const gatherEvidence = async (cluster: Cluster, ask: Ask, journal: Journal) => {
  const downloads = new Map<string, string>()
  for (const { fileId } of journal.uploads) {
    const { status, body } = await ask((api) => api.get(`/files/${fileId}/content`))
    if (status === 200) downloads.set(fileId, createHash("sha256").update(body).digest("hex"))
  }
  const summaries = new Map<string, string>()
  for (const { id, accountId, monday } of journal.imports) {
    const sunday = new Date(Date.parse(monday) + 6 * 86_400_000).toISOString().slice(0, 10)
    const path = `/financial-report/summary?account_id=${accountId}&date_from=${monday}&date_to=${sunday}`
    summaries.set(id, (await ask((api) => api.get(path))).body.for_pay)
  }
  // Once they have ended, their logs are complete and nothing moves.
  await Promise.all(cluster.processes.map(({ stop }) => stop()))
  const tables = await readTables(cluster)
  const objects = await cluster.s3.keys()
  return {
    ...tables,
    downloads,
    summaries,
    objects,
    wbRequests: cluster.simulator.requests.map(({ call, status, at }) => ({ call, status, at })),
    incidents: cluster.incidents
  }
}
export type Evidence = Awaited<ReturnType<typeof gatherEvidence>>
