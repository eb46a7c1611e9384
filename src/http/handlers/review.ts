import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { confirmDocument } from "../../services/documents/confirm.ts"
import { deleteDocument } from "../../services/documents/delete.ts"
import { editHeader } from "../../services/documents/edit-header.ts"
import { deleteFile } from "../../services/files/delete.ts"
import { retryFile, retryFilesOfVersion } from "../../services/files/retry.ts"

export const reviewHandlers = HttpApiBuilder.group(Api, "review", (handlers) =>
  handlers.handleAll({
    retryFile: ({ params }) => retryFile(params.id),
    retryFiles: ({ params }) => retryFilesOfVersion(params.id),
    editHeader: ({ params, payload }) => editHeader(params.id, payload ?? {}),
    confirm: ({ params, payload }) => confirmDocument(params.id, payload?.replace ?? false),
    deleteDocument: ({ params }) => deleteDocument(params.id),
    deleteFile: ({ params }) => deleteFile(params.id)
  })
)
