import { Effect, Schema } from "effect"
import { Consolidation } from "../../domain/consolidation/consolidation.ts"
import { GroupEntry } from "../../domain/consolidation/statements/group-entry.ts"
import { Version } from "../../domain/consolidation/version.ts"
import { Document } from "../../domain/documents/document.ts"
import { StoredFile } from "../../domain/documents/file.ts"
import type { ConsolidationId, LegalEntityId } from "../../domain/ids.ts"
import type { QuarterName } from "../../domain/ledger/period.ts"
import { type Send, waitFor } from "./client.ts"
import { type Company, reviews } from "./companies.ts"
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

type EntityIds = Record<Company, LegalEntityId>

/** Gives the path of the new version. */
export const loadBooks = Effect.fnUntraced(function* (
  send: Send,
  entityIds: EntityIds,
  period: QuarterName,
  uploads: ReadonlyArray<Upload>
) {
  const { id } = yield* send("POST /consolidations", Consolidation, { name: "Группа «Тихий дом»", ...period })
  const perimeter = { legal_entity_ids: Object.values(entityIds) }
  const version = yield* send(`POST /consolidations/${id}/versions`, Version, perimeter)
  yield* Effect.forEach(uploads, ({ company, file }) => loadFile(send, file, entityIds[company], id), {
    concurrency: "unbounded"
  })
  return `/consolidations/versions/${version.id}` as const
})

type VersionPath = Effect.Success<ReturnType<typeof loadBooks>>

/** Accepts the group entries that the accountant has something to add to. The earlier quarter's are all accepted. */
export const reviewEntries = Effect.fnUntraced(function* (
  send: Send,
  entityIds: EntityIds,
  version: VersionPath,
  quarter: keyof typeof reviews
) {
  const { items } = yield* send(`GET ${version}/group-entries`, Schema.Struct({ items: Schema.Array(GroupEntry) }))
  for (const { id, kind, legal_entity_id, counterparty_id } of items) {
    const review = reviews[quarter].find(
      (one) => one.kind === kind && entityIds[one.of] === legal_entity_id && entityIds[one.with] === counterparty_id
    )
    if (review === undefined && quarter === "latest") continue
    yield* send(`PATCH ${version}/group-entries/${id}`, GroupEntry, { ...review?.typed, status: "accepted" })
  }
})
