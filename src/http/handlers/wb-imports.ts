import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { cancelImport, requestImport, retryImport } from "../../services/wb/imports/change.ts"
import { getImport, listAccountImports, listImports } from "../../services/wb/imports/read.ts"

export const wbImportsHandlers = HttpApiBuilder.group(Api, "wbImports", (handlers) =>
  handlers.handleAll({
    create: ({ params, payload }) => requestImport(params.id, payload),
    listOfAccount: ({ params, query }) => listAccountImports(params.id, query),
    list: ({ query }) => listImports(query),
    get: ({ params }) => getImport(params.id),
    retry: ({ params }) => retryImport(params.id),
    cancel: ({ params }) => cancelImport(params.id)
  })
)
