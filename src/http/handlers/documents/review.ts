import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Document } from "../../../domain/documents/document.ts"
import { StoredFile } from "../../../domain/documents/file.ts"
import { BatchRetry } from "../../../domain/documents/retry.ts"
import { BatchConfirmation } from "../../../domain/documents/waiting.ts"
import { confirmDocument } from "../../../services/documents/confirm.ts"
import { deleteDocument } from "../../../services/documents/delete.ts"
import { editHeader } from "../../../services/documents/edit-header.ts"
import { deleteFile } from "../../../services/documents/files/delete.ts"
import { findFile } from "../../../services/documents/files/read.ts"
import { retryFile, retryFilesOfVersion } from "../../../services/documents/files/retry.ts"
import { findDocument } from "../../../services/documents/read.ts"
import { confirmWaiting, listWaiting } from "../../../services/documents/waiting.ts"
import { once } from "../../../services/operations/idempotency/once.ts"

const findBatchFiles = ({ accepted, skipped }: typeof BatchRetry.Type) =>
  Effect.forEach([...accepted.map(({ id }) => id), ...skipped.map(({ file_id }) => file_id)], (id) => findFile(id))

const findBatchDocuments = ({ confirmed, waiting }: BatchConfirmation) =>
  Effect.forEach([...confirmed, ...waiting.map(({ document }) => document)], ({ id }) => findDocument(id))

export const reviewHandlers = HttpApiBuilder.group(Api, "review", (handlers) =>
  handlers.handleAll({
    retryFile: ({ params }) => once(retryFile(params.id), StoredFile, ({ id }) => findFile(id)),
    retryFiles: ({ params }) => once(retryFilesOfVersion(params.id), BatchRetry, findBatchFiles),
    editHeader: ({ params, payload }) => editHeader(params.id, payload ?? {}),
    confirm: ({ params, payload }) =>
      once(confirmDocument(params.id, payload?.replace ?? false), Document, ({ id }) => findDocument(id)),
    waiting: ({ params }) => listWaiting(params.id),
    confirmWaiting: ({ params }) => once(confirmWaiting(params.id), BatchConfirmation, findBatchDocuments),
    deleteDocument: ({ params }) => deleteDocument(params.id),
    deleteFile: ({ params }) => deleteFile(params.id)
  })
)
