import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { UsedAdvance } from "../../../domain/wb/profit/advances.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { findAccount } from "../../../services/wb/accounts/read.ts"
import { listUsedAdvances, markAdvanceUsed, reopenAdvance } from "../../../services/wb/profit/used-advances.ts"

export const usedAdvancesHandlers = HttpApiBuilder.group(Api, "usedAdvances", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listUsedAdvances(params.id, query),
    create: ({ params, payload }) =>
      once(markAdvanceUsed(params.id, payload), UsedAdvance, () => findAccount(params.id)),
    remove: ({ params }) => reopenAdvance(params.id, params.advance_id)
  })
)
