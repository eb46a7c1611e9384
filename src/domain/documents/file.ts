import { Schema } from "effect"
import { Timestamp } from "../calendar.ts"
import { ConsolidationId, DocumentId, FileId, LegalEntityId, UserId, VersionId } from "../ids.ts"
import { pageQuery } from "../page.ts"
import { Revision } from "../revision.ts"
import { RecognitionJob } from "./job.ts"

export const MAX_FILE_BYTES = 50 * 1024 * 1024

export const FileStatus = Schema.Literals([
  "UPLOADED",
  "PROCESSING",
  "RECOGNIZED",
  "ERROR",
  "REPLACED",
  "DELETED"
]).annotate({
  identifier: "FileStatus"
})
export type FileStatus = typeof FileStatus.Type

export const StoredFile = Schema.Struct({
  id: FileId,
  name: Schema.String,
  size: Schema.Int,
  sha256: Schema.String,
  status: FileStatus,
  legal_entity_id: LegalEntityId,
  consolidation_id: Schema.NullOr(ConsolidationId),
  document_ids: Schema.Array(DocumentId).annotate({
    description: "In the file's order. Only administrators get the deleted ones."
  }),
  is_frozen: Schema.Boolean.annotate({
    description: "A verified version holds a document of it, so it cannot be deleted."
  }),
  confirmed_document_ids: Schema.Array(DocumentId),
  current_job: RecognitionJob,
  uploaded_by: UserId,
  uploaded_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "File" })
export type StoredFile = typeof StoredFile.Type

/** Where an upload belongs. */
export const FileDestination = Schema.Struct({
  legal_entity_id: LegalEntityId,
  consolidation_id: Schema.optionalKey(ConsolidationId)
})
export type FileDestination = typeof FileDestination.Type

export const fileQuery = {
  ...pageQuery,
  legal_entity_id: Schema.optionalKey(LegalEntityId),
  consolidation_id: Schema.optionalKey(ConsolidationId),
  version_id: Schema.optionalKey(VersionId).annotateKey({
    description:
      "The files of the version's entities that were uploaded to its consolidation, or to none with its period."
  }),
  status: Schema.optionalKey(FileStatus),
  deleted: Schema.optionalKey(Schema.Boolean).annotateKey({
    description: "Only administrators get deleted files. With false they get none, and with true no others."
  })
}
export type FileQuery = Schema.Struct.Type<typeof fileQuery>

/** A workbook of this size has some 15,000 rows. Larger files are read, and then stored, one at a time. */
export const isLargeFile = (bytes: number): boolean => bytes > 1024 * 1024
