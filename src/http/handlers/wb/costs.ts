import { Effect, Schema } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { costListFields, MAX_COST_LIST_BYTES, SavedCosts } from "../../../domain/wb/costs/costs.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { findAccount, requireAccountEditor } from "../../../services/wb/accounts/read.ts"
import { deleteCost, setCosts, setCostsFromFile } from "../../../services/wb/costs/change.ts"
import { getCostTemplate, listCosts } from "../../../services/wb/costs/read.ts"
import { workbookResponse } from "../../download.ts"
import { withUpload } from "../../receive-upload.ts"

const form = { maxBytes: MAX_COST_LIST_BYTES, fields: Schema.Struct(costListFields) }

export const costsHandlers = HttpApiBuilder.group(Api, "costs", (handlers) =>
  handlers.handleAll({
    set: Effect.fnUntraced(function* ({ params, payload }) {
      if ("items" in payload) return yield* once(setCosts(params.id, payload), SavedCosts, () => findAccount(params.id))
      yield* requireAccountEditor(params.id)
      return yield* withUpload(payload, form, (file, fields) => setCostsFromFile(params.id, file, fields))
    }),
    list: ({ params, query }) => listCosts(params.id, query),
    template: ({ params, query }) =>
      Effect.map(getCostTemplate(params.id, query.all ?? false, query.lang ?? "ru"), (bytes) =>
        workbookResponse({ en: "unit-costs", ru: "Себестоимость" }, query.lang ?? "ru", bytes)
      ),
    remove: ({ params }) => deleteCost(params.id, params.cost_id)
  })
)
