import { PgConnection } from "@effect/sql-pg"
import { Effect, type Redacted } from "effect"
import type { Reply } from "../harness/client.ts"
import { allPages, hashOf, readSummary, type Ask } from "./client.ts"
import type { Journal } from "./journal.ts"
import type { Installation } from "./supervisor.ts"

const QUERIES = {
  files: `
    SELECT file.id, sha256, object_key, file.status, job.status AS job_status, error_code, result_key, attempt
    FROM stored_files file LEFT JOIN recognition_jobs job ON job.id = current_job_id`,
  documents: `
    SELECT id, file_id, status, period_year, turnover_debit::text AS turnover, lines, leaves::text
    FROM documents, LATERAL (
      SELECT count(*)::integer AS lines, sum(turnover_debit) FILTER (WHERE is_leaf) AS leaves
      FROM document_lines WHERE document_id = id) stored
    ORDER BY file_ordinal`,
  events: `
    SELECT action::text, object_id, after_value, md5(event::text) AS digest, extract(epoch FROM at)::float8 * 1000 AS at
    FROM audit_events event ORDER BY seq`,
  imports: "SELECT id, status FROM wb_imports",
  weeks: `
    SELECT account_id, date_trunc('week', rr_date)::date::text AS monday,
      jsonb_agg(rr_date || ' ' || for_pay::numeric(18, 2)) AS lines
    FROM wb_lines GROUP BY 1, 2`,
  dailyReports: "SELECT id FROM wb_reports WHERE is_daily AND is_counted",
  storage: `
    SELECT account_id, date_trunc('week', day)::date::text AS monday, sum(amount)::numeric(18, 2)::text AS amount
    FROM wb_storage_days GROUP BY 1, 2`,
  portalFiles: "SELECT object_key FROM wb_import_files UNION SELECT object_key FROM wb_report_files",
  outbox: "SELECT job_id FROM outbox",
  unclaimed: "SELECT key FROM unclaimed_objects"
}

const readTables = (url: Redacted.Redacted) =>
  Effect.gen(function* () {
    const connection = yield* PgConnection.make({ url, startupParameters: { search_path: "svod", timezone: "UTC" } })
    const tables = {} as Record<keyof typeof QUERIES, Array<Reply["body"]>>
    for (const [name, query] of Object.entries(QUERIES))
      Object.assign(tables, { [name]: (yield* connection.query(query)).rows })
    return tables
  }).pipe(Effect.scoped, Effect.runPromise)

const readApi = async (ask: Ask, journal: Journal) => {
  const download = async (path: string) => {
    const { status, body } = await ask((api) => api.get(`${path}/content`))
    return status === 200 ? hashOf(body) : `status ${status}`
  }
  const downloads = new Map<string, string>()
  for (const { id } of await allPages(ask, "/files?")) downloads.set(id, await download(`/files/${id}`))

  const keptFiles = new Set<string>()
  for (const accountId of new Set(journal.imports.filter(({ sha256 }) => sha256).map((job) => job.accountId))) {
    for (const { id } of (await allPages(ask, `/wb/accounts/${accountId}/reports?`)).flatMap(({ files }) => files))
      keptFiles.add(await download(`/wb/accounts/${accountId}/report-files/${id}`))
  }
  const summaries = new Map<string, Reply["body"]>()
  for (const { accountId, monday } of journal.imports) {
    const week = `${accountId} ${monday}`
    if (!summaries.has(week)) summaries.set(week, await readSummary(ask, accountId, monday))
  }
  const statements = new Map<string, Reply["body"]>()
  for (const { id } of journal.verified)
    statements.set(id, (await ask((api) => api.get(`/consolidations/versions/${id}/statements`))).body)
  return { downloads, keptFiles, summaries, statements }
}

/** What is there after the run, read from the public API, with SQL of its own, and from the object store. */
export const gatherEvidence = async (installation: Installation, ask: Ask, journal: Journal) => {
  const answers = await readApi(ask, journal)
  // Once they have ended, their logs are complete and nothing moves.
  await Promise.all(installation.processes.map(({ stop }) => stop()))
  return {
    ...answers,
    ...(await readTables(await installation.openDatabase())),
    objects: await installation.objectKeys(),
    log: installation.log,
    /** The simulator's log, for the installation that called it. */
    wbRequests: [] as Array<{ sellerId: string; call: string; status: number; dateFrom: unknown }>,
    /** For a restored installation: when its backup ended, and the events of the one that it was made of. */
    original: { backedUpAt: 0, digests: new Set<string>() }
  }
}
export type Evidence = Awaited<ReturnType<typeof gatherEvidence>>
