import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import {
  getSettlementAccounts,
  setSettlementAccounts
} from "../../../services/consolidation/figures/settlement-accounts.ts"
import { answerOnChannels, getWbRules, setWbRules } from "../../../services/consolidation/figures/wb-rules.ts"

export const groupRulesHandlers = HttpApiBuilder.group(Api, "groupRules", (handlers) =>
  handlers.handleAll({
    getSettlementAccounts: ({ params }) => getSettlementAccounts(params.chart),
    setSettlementAccounts: ({ params, payload }) => setSettlementAccounts(params.chart, payload),
    resetSettlementAccounts: ({ params }) => setSettlementAccounts(params.chart),
    getWbRules: ({ params }) => getWbRules(params.id),
    setWbRules: ({ params, payload }) => setWbRules(params.id, payload),
    answerOnChannels: ({ params, payload }) => answerOnChannels(params.id, payload),
    resetWbRules: ({ params }) => setWbRules(params.id)
  })
)
