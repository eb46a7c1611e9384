import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { createWaiver, deleteWaiver, listWaivers } from "../../services/group/waivers.ts"

export const waiversHandlers = HttpApiBuilder.group(Api, "waivers", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listWaivers(params.id, query),
    create: ({ params, payload }) => createWaiver(params.id, payload),
    remove: ({ params }) => deleteWaiver(params.id, params.waiver_id)
  })
)
