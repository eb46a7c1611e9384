import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Adjustment } from "../../../domain/consolidation/adjustment.ts"
import {
  createAdjustment,
  deleteAdjustment,
  getAdjustment,
  listAdjustments,
  updateAdjustment
} from "../../../services/consolidation/figures/adjustments.ts"
import { listCarriedAdjustments } from "../../../services/consolidation/figures/figures.ts"
import { findWholeVersion } from "../../../services/consolidation/versions/read.ts"
import { once } from "../../../services/operations/idempotency/once.ts"

export const adjustmentsHandlers = HttpApiBuilder.group(Api, "adjustments", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listAdjustments(params.id, query),
    listCarried: ({ params, query }) => listCarriedAdjustments(params.id, query),
    create: ({ params, payload }) =>
      once(createAdjustment(params.id, payload), Adjustment, () => findWholeVersion(params.id)),
    get: ({ params }) => getAdjustment(params.id, params.adjustment_id),
    update: ({ params, payload }) => updateAdjustment(params.id, params.adjustment_id, payload),
    remove: ({ params }) => deleteAdjustment(params.id, params.adjustment_id)
  })
)
