import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { Waiver } from "../../domain/group/readiness/waiver.ts"
import { createWaiver, deleteWaiver, listWaivers } from "../../services/group/waivers.ts"
import { once } from "../../services/idempotency/once.ts"
import { findWholeVersion } from "../../services/versions/read.ts"

export const waiversHandlers = HttpApiBuilder.group(Api, "waivers", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listWaivers(params.id, query),
    create: ({ params, payload }) => once(createWaiver(params.id, payload), Waiver, () => findWholeVersion(params.id)),
    remove: ({ params }) => deleteWaiver(params.id, params.waiver_id)
  })
)
