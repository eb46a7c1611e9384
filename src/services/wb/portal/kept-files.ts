import { Effect, Schema } from "effect"
import { notFound } from "../../../domain/errors.ts"
import type { WbAccountId } from "../../../domain/ids.ts"
import { type FileReport, fingerprintOf, workbookFingerprints } from "../../../domain/wb/portal/file-reports.ts"
import { workbooksHeldBy } from "../../../domain/wb/portal/repeated-lines.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, optionalRow } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { openIntact } from "../../operations/objects/integrity.ts"
import { releaseObject } from "../../operations/objects/unclaimed.ts"
import { findAccount } from "../accounts/read.ts"
import type { ClaimedImport } from "../imports/lease.ts"
import { readStoredReports } from "../reports/stored.ts"

const Keyed = Schema.Struct({ object_key: Schema.String })

/**
 * Ends an import's hold on its file. The file stays with each report to which it gave fields, or for which it has a
 * workbook that no kept file has. Needs `lockFigures`.
 */
export const keepFile = Effect.fnUntraced(function* (
  job: ClaimedImport,
  key: string,
  reports: ReadonlyArray<FileReport>,
  filledIds: ReadonlyArray<string>
) {
  const sql = yield* Database
  for (const stored of yield* readStoredReports(sql`account_id = ${job.accountId} AND source = 'file'`)) {
    const held = workbookFingerprints(reports.flatMap(({ workbooks }) => workbooksHeldBy(stored, workbooks)))
    if (held.length === 0) continue
    // The same lines, cut into other workbooks, are nothing new.
    const isWhole = reports.some(({ workbooks }) => fingerprintOf(workbooks) === stored.fingerprint)
    const parts = isWhole && stored.workbook_fingerprints.length > 0 ? stored.workbook_fingerprints : held
    const kept = sql`ARRAY(SELECT unnest(workbook_fingerprints) FROM wb_report_files WHERE report = ${stored.id})`
    yield* sql`
      INSERT INTO wb_report_files (report, object_key, sha256, name, workbook_fingerprints, uploaded_at)
      SELECT ${stored.id}::uuid, ${key}::text, sha256, file_name, ${parts}::text[], created_at
      FROM wb_imports JOIN wb_import_files ON import_id = id
      WHERE id = ${job.id} AND (${filledIds.includes(stored.id)} OR NOT ${kept} @> ${parts}::text[])`
  }
  yield* sql`DELETE FROM wb_import_files WHERE import_id = ${job.id}`
  const [isKept] = yield* sql`SELECT FROM wb_report_files WHERE object_key = ${key} LIMIT 1`
  if (isKept === undefined) yield* releaseObject(key)
})

/** Gives up all of an account's files: those of its reports, and those that unfinished and failed imports hold. */
export const releaseUploadedFiles = Effect.fnUntraced(function* (accountId: WbAccountId) {
  const sql = yield* Database
  const files = yield* allRows(
    Keyed,
    sql`
      SELECT object_key FROM wb_import_files JOIN wb_imports ON id = import_id WHERE account_id = ${accountId}
      UNION
      SELECT object_key FROM wb_report_files JOIN wb_reports ON wb_reports.id = report WHERE account_id = ${accountId}`
  )
  for (const { object_key } of files) yield* releaseObject(object_key)
})

const findKeptFile = Effect.fnUntraced(function* (accountId: WbAccountId, id: string) {
  const sql = yield* Database
  yield* findAccount(accountId)
  const file = yield* optionalRow(
    Schema.Struct({ ...Keyed.fields, name: Schema.String, sha256: Schema.NullOr(Schema.String) }),
    sql`
      SELECT object_key, name, sha256 FROM wb_report_files file JOIN wb_reports ON wb_reports.id = report
      WHERE account_id = ${accountId} AND file.id = ${id}`
  )
  return file ?? (yield* notFound("file", id))
}, snapshot)

/** The bytes as uploaded. They are opened here, so that an outage is known before a response has begun. */
export const openKeptFile = Effect.fn("ReportFiles.open")(function* (accountId: WbAccountId, id: string) {
  const { object_key, name, sha256 } = yield* findKeptFile(accountId, id)
  const { size, content } = yield* openIntact(object_key, sha256).pipe(
    // Its report may have been removed a moment ago.
    Effect.tapErrorTag("StoredFileLost", () => findKeptFile(accountId, id))
  )
  return { name, size, content }
})
