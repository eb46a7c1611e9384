import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Import } from "../../../domain/wb/imports/import.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { cancelImport, requestImport, retryImport } from "../../../services/wb/imports/change.ts"
import { findImport, getImport, listAccountImports, listImports } from "../../../services/wb/imports/read.ts"

export const wbImportsHandlers = HttpApiBuilder.group(Api, "wbImports", (handlers) =>
  handlers.handleAll({
    create: ({ params, payload }) => once(requestImport(params.id, payload), Import, ({ id }) => findImport(id)),
    listOfAccount: ({ params, query }) => listAccountImports(params.id, query),
    list: ({ query }) => listImports(query),
    get: ({ params }) => getImport(params.id),
    retry: ({ params }) => once(retryImport(params.id), Import, ({ id }) => findImport(id)),
    cancel: ({ params }) => once(cancelImport(params.id), Import, ({ id }) => findImport(id))
  })
)
