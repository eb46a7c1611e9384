import { Effect } from "effect"
import { Consolidation } from "../../domain/consolidation/consolidation.ts"
import { Version } from "../../domain/consolidation/version.ts"
import { Document } from "../../domain/documents/document.ts"
import { StoredFile } from "../../domain/documents/file.ts"
import type { ConsolidationId, LegalEntityId } from "../../domain/ids.ts"
import type { Period } from "../../domain/ledger/period.ts"
import { type Send, waitFor } from "./client.ts"
import type { Company } from "./companies.ts"
import type { Upload } from "./uploads.ts"

/** Confirms what can be confirmed as it stands. */
const loadFile = Effect.fnUntraced(function* (
  send: Send,
  file: File,
  entityId: LegalEntityId,
  consolidationId: ConsolidationId
) {
  const form = new FormData()
  form.set("legal_entity_id", entityId)
  form.set("consolidation_id", consolidationId)
  form.set("file", file)
  const { id } = yield* send("POST /files", StoredFile, form)
  const { document_ids } = yield* waitFor(
    send(`GET /files/${id}`, StoredFile),
    ({ status }) => status === "RECOGNIZED" || status === "ERROR"
  )
  for (const documentId of document_ids) {
    const { period_check } = yield* send(`GET /documents/${documentId}`, Document)
    if (period_check === "OK") yield* send(`POST /documents/${documentId}/confirm`, Document, {})
  }
})

export const loadBooks = Effect.fnUntraced(function* (
  send: Send,
  entityIds: Record<Company, LegalEntityId>,
  period: Period,
  uploads: ReadonlyArray<Upload>
) {
  const { id } = yield* send("POST /consolidations", Consolidation, { name: "Группа «Тихий дом»", ...period })
  yield* send(`POST /consolidations/${id}/versions`, Version, { legal_entity_ids: Object.values(entityIds) })
  yield* Effect.forEach(uploads, ({ company, file }) => loadFile(send, file, entityIds[company], id), {
    concurrency: "unbounded"
  })
})
