import { Effect, Schema } from "effect"
import { Contents, contestedIds, judgeWaiting } from "../../domain/documents/waiting.ts"
import { type ConsolidationId, DocumentId, type LegalEntityId, type VersionId } from "../../domain/ids.ts"
import { amountFields } from "../../domain/ledger/amounts.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows, oneRow } from "../../layers/database/rows.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { findLegalEntity } from "../legal-entities/read.ts"
import { markConfirmed } from "./confirm.ts"
import { lockDocuments } from "./locks.ts"
import { findDocuments } from "./read.ts"
import { findConsolidation, findVersion, findVersionToWorkIn } from "./versions.ts"

/** A version, with those of its entities that the caller sees. */
interface Scope {
  readonly consolidation_id: ConsolidationId
  readonly legal_entity_ids: ReadonlyArray<LegalEntityId>
}

/** The document `d` of `file` was uploaded to the consolidation `c`, or to none with its period. */
export const IS_MEANT_FOR_CONSOLIDATION =
  "coalesce(file.consolidation_id = c.id, d.date_from = c.date_from AND d.date_to = c.date_to)"

const selectWaiting = Effect.fnUntraced(function* ({ consolidation_id, legal_entity_ids }: Scope) {
  const sql = yield* Database
  return yield* allRows(
    Schema.Struct({ id: DocumentId, file_name: Schema.String }),
    sql`
      SELECT d.id, file.name AS file_name
      FROM documents d JOIN stored_files file ON file.id = d.file_id JOIN consolidations c ON c.id = ${consolidation_id}
      WHERE d.status = 'RECOGNIZED' AND d.legal_entity_id = ANY(${legal_entity_ids}::uuid[])
        AND ${sql.literal(IS_MEANT_FOR_CONSOLIDATION)}`
  )
})

const SIX_SUMS = amountFields.map((field) => `sum(${field}) AS ${field}`).join(", ")

const readContents = Effect.fnUntraced(function* (ids: ReadonlyArray<DocumentId>) {
  const sql = yield* Database
  return yield* allRows(
    Contents,
    sql`
      WITH contracts AS (
        SELECT document_id, account_code, counterparty, contract, ${sql.literal(SIX_SUMS)} FROM document_lines
        WHERE document_id = ANY(${ids}::uuid[]) AND is_leaf GROUP BY 1, 2, 3, 4
      ), counterparties AS (
        SELECT document_id, account_code, counterparty,
          string_agg((account_code, counterparty, contract, ${sql.literal(amountFields.join(", "))})::text, '' ORDER BY contract) AS exact,
          (account_code, counterparty, sum(opening_debit - opening_credit), sum(turnover_debit), sum(turnover_credit),
           sum(closing_debit - closing_credit))::text AS net
        FROM contracts GROUP BY 1, 2, 3
      ), accounts AS (
        SELECT document_id, account_code, md5(string_agg(exact, '' ORDER BY counterparty)) AS exact,
          md5(string_agg(net, '' ORDER BY counterparty)) AS net
        FROM counterparties GROUP BY 1, 2
      )
      SELECT id, is_subconto_analysis, array_agg(exact ORDER BY account_code) AS exact, array_agg(net) AS by_counterparty
      FROM accounts JOIN documents ON id = document_id GROUP BY id`
  )
})

const readWaiting = Effect.fnUntraced(function* (scope: Scope) {
  const sql = yield* Database
  const fileNames = new Map((yield* selectWaiting(scope)).map(({ id, file_name }) => [id, file_name]))
  const documents = yield* findDocuments([...fileNames.keys()])
  const owners = yield* Effect.forEach(new Set(documents.map(({ legal_entity_id }) => legal_entity_id)), (id) =>
    findLegalEntity(id)
  )
  const candidates = owners.flatMap((entity) =>
    documents
      .filter(({ legal_entity_id }) => legal_entity_id === entity.id)
      .map((document) => ({ document, entity, file_name: fileNames.get(document.id) ?? "" }))
  )
  const period = yield* findConsolidation(scope.consolidation_id)
  const unread = yield* oneRow(
    Schema.Struct({ files_being_read: Schema.Int, failed_files: Schema.Int }),
    sql`
      SELECT count(*) FILTER (WHERE status IN ('UPLOADED', 'PROCESSING'))::integer AS files_being_read,
             count(*) FILTER (WHERE status = 'ERROR')::integer AS failed_files
      FROM stored_files
      WHERE consolidation_id = ${scope.consolidation_id} AND legal_entity_id = ANY(${scope.legal_entity_ids}::uuid[])`
  )
  return { waiting: judgeWaiting(candidates, period, yield* readContents(contestedIds(documents))), ...unread }
})

export const listWaiting = Effect.fn("Documents.listWaiting")(
  (id: VersionId) => Effect.flatMap(findVersion(id), readWaiting),
  snapshot
)

/** Confirms the documents that have no finding. One that arrived while the locks were awaited is left for next time. */
export const confirmWaiting = Effect.fn("Documents.confirmWaiting")(function* (id: VersionId) {
  const seen = yield* findVersionToWorkIn(id)
  const locked = (yield* selectWaiting(seen)).map((document) => document.id)
  yield* lockDocuments(locked, seen.legal_entity_ids)
  const version = yield* findVersionToWorkIn(id)
  const ready = (yield* readWaiting(version)).waiting
    .filter(({ document, reason }) => reason === null && locked.includes(document.id))
    .map(({ document }) => document)
  for (const document of ready) yield* markConfirmed(document, [])
  return { confirmed: yield* findDocuments(ready.map((document) => document.id)), ...(yield* readWaiting(version)) }
}, transaction)
