import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { requireEditor } from "../../../domain/access/actor.ts"
import { Consolidation } from "../../../domain/consolidation/consolidation.ts"
import {
  createConsolidation,
  deleteConsolidation,
  updateConsolidation
} from "../../../services/consolidation/change.ts"
import { getConsolidation, listConsolidations } from "../../../services/consolidation/read.ts"
import { once } from "../../../services/operations/idempotency/once.ts"

export const consolidationsHandlers = HttpApiBuilder.group(Api, "consolidations", (handlers) =>
  handlers.handleAll({
    list: ({ query }) => listConsolidations(query),
    create: ({ payload }) => once(createConsolidation(payload), Consolidation, () => requireEditor),
    get: ({ params }) => getConsolidation(params.id),
    update: ({ params, payload }) => updateConsolidation(params.id, payload),
    remove: ({ params }) => deleteConsolidation(params.id)
  })
)
