import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import {
  exportVersion,
  getIntercompany,
  getReadiness,
  getRowSources,
  getTrialBalance,
  getWbComparison,
  listParts
} from "../../../services/consolidation/figures/figures.ts"
import { workbookResponse } from "../../download.ts"

export const groupFiguresHandlers = HttpApiBuilder.group(Api, "groupFigures", (handlers) =>
  handlers.handleAll({
    readiness: ({ params }) => getReadiness(params.id),
    trialBalance: ({ params, query }) => getTrialBalance(params.id, query),
    parts: ({ params, query }) => listParts(params.id, query),
    sources: ({ params, query }) => getRowSources(params.id, query),
    intercompany: ({ params }) => getIntercompany(params.id),
    wbReconciliation: ({ params }) => getWbComparison(params.id),
    export: ({ params, query }) =>
      Effect.map(
        exportVersion(params.id, query.lang ?? "ru", query.unit ?? "roubles", query.compare_with),
        ({ name, bytes }) => workbookResponse(name, query.lang ?? "ru", bytes)
      )
  })
)
