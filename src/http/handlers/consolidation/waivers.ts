import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Waiver } from "../../../domain/consolidation/readiness/waiver.ts"
import { createWaiver, deleteWaiver, listWaivers } from "../../../services/consolidation/figures/waivers.ts"
import { findWholeVersion } from "../../../services/consolidation/versions/read.ts"
import { once } from "../../../services/operations/idempotency/once.ts"

export const waiversHandlers = HttpApiBuilder.group(Api, "waivers", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listWaivers(params.id, query),
    create: ({ params, payload }) => once(createWaiver(params.id, payload), Waiver, () => findWholeVersion(params.id)),
    remove: ({ params }) => deleteWaiver(params.id, params.waiver_id)
  })
)
