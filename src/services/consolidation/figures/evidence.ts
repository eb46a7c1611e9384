import { Effect, Schema, Struct } from "effect"
import { addDays } from "../../../domain/calendar.ts"
import type { Group } from "../../../domain/consolidation/books.ts"
import { UnboundDocument, type Pending } from "../../../domain/consolidation/readiness/board.ts"
import { UnreadFile } from "../../../domain/consolidation/readiness/readiness.ts"
import { Waiver } from "../../../domain/consolidation/readiness/waiver.ts"
import { isWorking, type Version } from "../../../domain/consolidation/version.ts"
import { LegalEntityId } from "../../../domain/ids.ts"
import { datesOfPeriod } from "../../../domain/ledger/period.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { readDocuments, withAccounts } from "./books.ts"

/** Each entity's newest confirmed `COMPANY` document that ends the day before the period starts. */
const readPrevious = Effect.fnUntraced(function* (version: Version, { chart, period }: Group) {
  const sql = yield* Database
  const eve = addDays(datesOfPeriod(period).from, -1)
  const documents = yield* readDocuments(sql`
    d.legal_entity_id = ANY(${version.legal_entity_ids}::uuid[]) AND d.kind = 'COMPANY' AND d.status = 'CONFIRMED'
    AND d.period_year = extract(year FROM ${eve}::date) AND d.period_quarter = 'Q' || extract(quarter FROM ${eve}::date)
    AND d.id <> ALL(${version.document_ids}::uuid[])`)
  const reports = yield* withAccounts(chart, documents)
  return new Map(reports.map((report) => [report.legal_entity_id, report]))
})

export const readPending = Effect.fnUntraced(function* (version: Version, { period }: Group) {
  const sql = yield* Database
  const inPerimeter = sql`file.legal_entity_id = ANY(${version.legal_entity_ids}::uuid[])`
  const { allowPeriodMismatch } = yield* Settings
  const hasPeriod = sql`
    period_key(d.period_year, d.period_quarter, d.is_cumulative)
      = period_key(${period.period_year}::integer, ${period.period_quarter}::text, ${period.is_cumulative}::boolean)`
  const unbound = (status: "RECOGNIZED" | "CONFIRMED") =>
    allRows(
      UnboundDocument,
      sql`
        SELECT d.*, file.name AS file_name, (${hasPeriod}) IS FALSE AND NOT ${allowPeriodMismatch} AS is_of_other_period
        FROM documents d JOIN stored_files file ON file.id = d.file_id
        WHERE ${inPerimeter} AND d.status = ${status} AND d.id <> ALL(${version.document_ids}::uuid[])
          AND coalesce(file.consolidation_id = ${version.consolidation_id}, ${hasPeriod})
        ORDER BY d.seq DESC`
    )
  const waiting = yield* unbound("RECOGNIZED")
  // A cancelled version also lacks what was confirmed after it, and can take nothing back.
  const leftOut = isWorking(version.status) ? yield* unbound("CONFIRMED") : []
  const files = yield* allRows(
    Schema.Struct({ ...UnreadFile.fields, legal_entity_id: LegalEntityId }),
    sql`
      SELECT file.id AS file_id, file.legal_entity_id, file.name, job.error_code, job.error_message,
             CASE file.status WHEN 'ERROR' THEN 'error' ELSE 'processing' END AS status
      FROM stored_files file JOIN recognition_jobs job ON job.id = file.current_job_id
      WHERE ${inPerimeter} AND file.consolidation_id = ${version.consolidation_id}
        AND file.status IN ('UPLOADED', 'PROCESSING', 'ERROR')
      ORDER BY file.seq DESC`
  )
  return (id: LegalEntityId): Pending => ({
    waiting: waiting.filter(({ legal_entity_id }) => legal_entity_id === id),
    leftOut: leftOut.filter(({ legal_entity_id }) => legal_entity_id === id),
    files: files.flatMap((file) => (file.legal_entity_id === id ? Struct.omit(file, ["legal_entity_id"]) : []))
  })
})

/** What readiness weighs besides the version's own figures. */
export const readEvidence = Effect.fnUntraced(function* (version: Version, group: Group) {
  const sql = yield* Database
  return {
    waivers: yield* allRows(
      revisedRow(Waiver),
      sql`SELECT * FROM waivers WHERE version_id = ${version.id} ORDER BY seq`
    ),
    previous: yield* readPrevious(version, group),
    pending: yield* readPending(version, group)
  }
})
