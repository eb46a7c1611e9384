import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { createConsolidation, deleteConsolidation, updateConsolidation } from "../../services/consolidations/change.ts"
import { getConsolidation, listConsolidations } from "../../services/consolidations/read.ts"

export const consolidationsHandlers = HttpApiBuilder.group(Api, "consolidations", (handlers) =>
  handlers.handleAll({
    list: ({ query }) => listConsolidations(query),
    create: ({ payload }) => createConsolidation(payload),
    get: ({ params }) => getConsolidation(params.id),
    update: ({ params, payload }) => updateConsolidation(params.id, payload),
    remove: ({ params }) => deleteConsolidation(params.id)
  })
)
