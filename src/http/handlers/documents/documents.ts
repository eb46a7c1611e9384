import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { getDocument, listDocuments, listLines } from "../../../services/documents/read.ts"

export const documentsHandlers = HttpApiBuilder.group(Api, "documents", (handlers) =>
  handlers.handleAll({
    list: ({ query }) => listDocuments(query),
    get: ({ params }) => getDocument(params.id),
    lines: ({ params, query }) => listLines(params.id, query)
  })
)
