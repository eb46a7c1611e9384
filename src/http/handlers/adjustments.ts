import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import {
  createAdjustment,
  deleteAdjustment,
  getAdjustment,
  listAdjustments,
  updateAdjustment
} from "../../services/group/adjustments.ts"

export const adjustmentsHandlers = HttpApiBuilder.group(Api, "adjustments", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listAdjustments(params.id, query),
    create: ({ params, payload }) => createAdjustment(params.id, payload),
    get: ({ params }) => getAdjustment(params.id, params.adjustment_id),
    update: ({ params, payload }) => updateAdjustment(params.id, params.adjustment_id, payload),
    remove: ({ params }) => deleteAdjustment(params.id, params.adjustment_id)
  })
)
