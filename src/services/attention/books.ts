import { Array as Arr, Effect, Schema, Struct } from "effect"
import { versionAddress } from "../../domain/attention/addresses.ts"
import type { VerifiedResult } from "../../domain/attention/attention.ts"
import {
  closeConcerns,
  FailedFiles,
  failedFiles,
  OpenVersion,
  WaitingDocuments,
  waitingDocuments
} from "../../domain/attention/books.ts"
import { Day } from "../../domain/calendar.ts"
import { isProfitEstimated, outsideProfitOf } from "../../domain/consolidation/statements/statements.ts"
import { VersionId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows, optionalRow } from "../../layers/database/rows.ts"
import { visibleEntity } from "../access/visibility.ts"
import { openFigures } from "../consolidation/figures/open.ts"
import { findVersion } from "../consolidation/versions/read.ts"
import { IS_MEANT_FOR_CONSOLIDATION } from "../documents/waiting.ts"

/** Readiness takes all of a version's books, so older closes are listed without it. */
const MAX_CLOSES_WORKED_OUT = 3

const IS_OPEN = `v.is_working AND NOT EXISTS (
  SELECT FROM versions verified
  WHERE verified.consolidation_id = v.consolidation_id AND verified.status = 'VERIFIED' AND verified.number > v.number)`

const VERSIONS_BY_ENTITY =
  "versions v JOIN consolidations c ON c.id = v.consolidation_id JOIN version_entities e ON e.version_id = v.id"

/** Those with one of the caller's entities, the latest period first. */
export const readOpenVersions = Effect.gen(function* () {
  const sql = yield* Database
  const visible = yield* visibleEntity("e.legal_entity_id")
  return yield* allRows(
    OpenVersion,
    sql`
      SELECT v.id, v.consolidation_id, v.number, c.name AS consolidation, c.date_from, c.date_to,
             bool_and(${visible}) AS sees_whole_perimeter
      FROM ${sql.literal(VERSIONS_BY_ENTITY)} WHERE ${sql.literal(IS_OPEN)}
      GROUP BY v.id, c.id HAVING bool_or(${visible}) ORDER BY c.date_to DESC, c.seq DESC, v.number DESC`
  )
})

/** The close that `file` was uploaded to has been given up, or verified since. */
const ITS_CLOSE_HAS_ENDED = `EXISTS (
  SELECT FROM versions ended WHERE ended.consolidation_id = file.consolidation_id
    AND (ended.status = 'CANCELLED' OR ended.verified_at > file.uploaded_at))`

/** The usual advice for an unreadable file is to save it in another format. */
const nameWithoutFormat = (file: string): string => `regexp_replace(${file}.name, '[.][[:alnum:]]{3,4}$', '')`

/** A failure is settled by a later upload of the same file, and by the end of the work that it was uploaded for. */
const readFailedFiles = Effect.gen(function* () {
  const sql = yield* Database
  return yield* allRows(
    FailedFiles,
    sql`
      SELECT DISTINCT ON (job.error_code) (count(*) OVER (PARTITION BY job.error_code))::integer AS count,
             file.id AS file_id, file.name, job.error_code, job.error_explanation, job.finished_at
      FROM stored_files file JOIN recognition_jobs job ON job.id = file.current_job_id
      WHERE file.status = 'ERROR' AND job.error_code IS NOT NULL AND ${yield* visibleEntity("file.legal_entity_id")}
        AND NOT EXISTS (
          SELECT FROM stored_files later
          WHERE later.legal_entity_id = file.legal_entity_id AND later.seq > file.seq
            AND later.status IN ('RECOGNIZED', 'REPLACED')
            AND (later.sha256 = file.sha256 OR (
              ${sql.literal(nameWithoutFormat("later"))} = ${sql.literal(nameWithoutFormat("file"))}
              AND later.consolidation_id IS NOT DISTINCT FROM file.consolidation_id)))
        AND (NOT ${sql.literal(ITS_CLOSE_HAS_ENDED)} OR (file.consolidation_id, file.legal_entity_id) IN (
          SELECT c.id, e.legal_entity_id FROM ${sql.literal(VERSIONS_BY_ENTITY)} WHERE ${sql.literal(IS_OPEN)}))
      ORDER BY job.error_code, file.seq DESC`
  )
})

/** A document that no open version wants still waits, unless its period was closed without it. */
const readWaitingDocuments = Effect.gen(function* () {
  const sql = yield* Database
  const itsVersions = sql.literal(
    `${VERSIONS_BY_ENTITY} WHERE e.legal_entity_id = d.legal_entity_id AND ${IS_MEANT_FOR_CONSOLIDATION}`
  )
  return yield* allRows(
    WaitingDocuments,
    sql`
      SELECT DISTINCT ON (wanting.id) (count(*) OVER (PARTITION BY wanting.id))::integer AS count,
             wanting.id AS version_id, d.id AS document_id, file.name AS file_name, d.created_at
      FROM documents d JOIN stored_files file ON file.id = d.file_id
      LEFT JOIN LATERAL (
        SELECT v.id FROM ${itsVersions} AND ${sql.literal(IS_OPEN)} ORDER BY c.seq DESC, v.number DESC LIMIT 1
      ) wanting ON true
      WHERE d.status = 'RECOGNIZED' AND ${yield* visibleEntity("d.legal_entity_id")} AND (
        wanting.id IS NOT NULL OR (
          NOT ${sql.literal(ITS_CLOSE_HAS_ENDED)}
          AND NOT EXISTS (SELECT FROM ${itsVersions} AND v.verified_at > d.created_at)))
      ORDER BY wanting.id, d.seq DESC`
  )
})

const readReadiness = Effect.fnUntraced(function* ({ id }: OpenVersion) {
  const { results } = yield* openFigures(yield* findVersion(id))
  return yield* results.readiness
})

export const readBookConcerns = Effect.fnUntraced(function* (open: ReadonlyArray<OpenVersion>) {
  const whole = open.filter(({ sees_whole_perimeter }) => sees_whole_perimeter)
  const newest = Arr.dedupeAdjacentWith(whole, (a, b) => a.consolidation_id === b.consolidation_id)
  const readiness = yield* Effect.forEach(newest.slice(0, MAX_CLOSES_WORKED_OUT), (version) => readReadiness(version))
  const versionOf = ({ version_id }: WaitingDocuments) => open.find(({ id }) => id === version_id)
  return [
    ...(yield* readFailedFiles).map(failedFiles),
    ...(yield* readWaitingDocuments).map((waiting) => waitingDocuments(waiting, versionOf(waiting))),
    ...newest.flatMap((version, index) => closeConcerns(version, readiness[index]))
  ]
})

export const readLastVerified = Effect.gen(function* () {
  const sql = yield* Database
  const latest = yield* optionalRow(
    Schema.Struct({ id: VersionId, date_from: Day, date_to: Day }),
    sql`
      SELECT v.id, c.date_from, c.date_to FROM consolidations c JOIN versions v ON v.id = current_version(c.id)
      WHERE NOT EXISTS (
        SELECT FROM version_entities WHERE version_id = v.id AND NOT ${yield* visibleEntity("legal_entity_id")})
      ORDER BY c.date_to DESC, v.verified_at DESC LIMIT 1`
  )
  if (latest === undefined) return null
  const version = yield* findVersion(latest.id)
  const { heading, results } = yield* openFigures(version)
  const statements = yield* results.statements
  const result: VerifiedResult = {
    version_id: version.id,
    consolidation: heading.consolidation_name,
    number: version.number,
    date_from: latest.date_from,
    date_to: latest.date_to,
    currency: heading.currency,
    verified_at: version.verified_at,
    headline: statements && Struct.pick(statements.headline, ["revenue", "net_profit", "net_assets"]),
    outside_profit: statements && outsideProfitOf(statements),
    is_estimate: statements !== null && isProfitEstimated(statements),
    url: versionAddress(version, statements === null ? "trial-balance" : "statements")
  }
  return result
})
