import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { deleteTaxSetting, listTaxSettings, setTaxSetting } from "../../../services/wb/profit/tax-settings.ts"

export const taxSettingsHandlers = HttpApiBuilder.group(Api, "taxSettings", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listTaxSettings(params.id, query),
    set: ({ params, payload }) => setTaxSetting(params.id, params.valid_from, payload),
    remove: ({ params }) => deleteTaxSetting(params.id, params.valid_from)
  })
)
