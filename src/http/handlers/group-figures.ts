import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import {
  getIntercompany,
  getReadiness,
  getRowSources,
  getTrialBalance,
  getWbReconciliation
} from "../../services/group/figures.ts"

export const groupFiguresHandlers = HttpApiBuilder.group(Api, "groupFigures", (handlers) =>
  handlers.handleAll({
    readiness: ({ params }) => getReadiness(params.id),
    trialBalance: ({ params }) => getTrialBalance(params.id),
    sources: ({ params, query }) => getRowSources(params.id, query),
    intercompany: ({ params }) => getIntercompany(params.id),
    wbReconciliation: ({ params }) => getWbReconciliation(params.id)
  })
)
