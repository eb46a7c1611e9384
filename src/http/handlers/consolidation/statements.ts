import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { AcceptedEntries } from "../../../domain/consolidation/statements/review.ts"
import { getLineChanges, listPredecessors } from "../../../services/consolidation/comparison/comparison.ts"
import { getAccountRules, setAccountRules } from "../../../services/consolidation/statements/account-rules.ts"
import {
  deleteFiledProfit,
  listFiledProfits,
  setFiledProfit
} from "../../../services/consolidation/statements/filed-profits.ts"
import {
  acceptGroupEntries,
  getGroupEntry,
  listGroupEntries,
  updateGroupEntry
} from "../../../services/consolidation/statements/group-entries.ts"
import { getLineSources, getStatements } from "../../../services/consolidation/statements/statements.ts"
import { findWholeVersion } from "../../../services/consolidation/versions/read.ts"
import { once } from "../../../services/operations/idempotency/once.ts"

export const statementsHandlers = HttpApiBuilder.group(Api, "statements", (handlers) =>
  handlers.handleAll({
    get: ({ params, query }) => getStatements(params.id, query.compare_with),
    changes: ({ params, query }) => getLineChanges(params.id, query),
    predecessors: ({ params, query }) => listPredecessors(params.id, query),
    sources: ({ params, query }) => getLineSources(params.id, query),
    listFiledProfits: ({ params, query }) => listFiledProfits(params.id, query),
    setFiledProfit: ({ params, payload }) => setFiledProfit(params.id, params.legal_entity_id, payload),
    removeFiledProfit: ({ params }) => deleteFiledProfit(params.id, params.legal_entity_id)
  })
)

export const groupEntriesHandlers = HttpApiBuilder.group(Api, "groupEntries", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listGroupEntries(params.id, query),
    get: ({ params }) => getGroupEntry(params.id, params.entry_id),
    update: ({ params, payload }) => updateGroupEntry(params.id, params.entry_id, payload),
    accept: ({ params, payload }) =>
      once(acceptGroupEntries(params.id, payload), AcceptedEntries, () => findWholeVersion(params.id))
  })
)

export const accountRulesHandlers = HttpApiBuilder.group(Api, "accountRules", (handlers) =>
  handlers.handleAll({
    get: ({ params }) => getAccountRules(params.chart),
    set: ({ params, payload }) => setAccountRules(params.chart, payload)
  })
)
