import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { Adjustment } from "../../domain/group/adjustment.ts"
import {
  createAdjustment,
  deleteAdjustment,
  getAdjustment,
  listAdjustments,
  updateAdjustment
} from "../../services/group/adjustments.ts"
import { once } from "../../services/idempotency/once.ts"
import { findWholeVersion } from "../../services/versions/read.ts"

export const adjustmentsHandlers = HttpApiBuilder.group(Api, "adjustments", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listAdjustments(params.id, query),
    create: ({ params, payload }) =>
      once(createAdjustment(params.id, payload), Adjustment, () => findWholeVersion(params.id)),
    get: ({ params }) => getAdjustment(params.id, params.adjustment_id),
    update: ({ params, payload }) => updateAdjustment(params.id, params.adjustment_id, payload),
    remove: ({ params }) => deleteAdjustment(params.id, params.adjustment_id)
  })
)
