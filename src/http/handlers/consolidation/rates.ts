import { Effect, Schema } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { tableFields } from "../../../api/consolidation/rates.ts"
import { MAX_RATE_TABLE_BYTES } from "../../../domain/consolidation/rates/daily-rates.ts"
import {
  deleteRates,
  listRates,
  requireRatesEditor,
  setRates,
  setRatesFromTable
} from "../../../services/consolidation/statements/rates.ts"
import { withUpload } from "../../receive-upload.ts"

const form = { maxBytes: MAX_RATE_TABLE_BYTES, fields: Schema.Struct(tableFields) }

export const ratesHandlers = HttpApiBuilder.group(Api, "rates", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listRates(params.id, query),
    set: Effect.fnUntraced(function* ({ params: { id, currency }, payload }) {
      if ("units" in payload) return yield* setRates(id, currency, payload)
      yield* requireRatesEditor(id)
      return yield* withUpload(payload, form, (file, { units }) =>
        setRatesFromTable(id, currency, file, units === undefined ? null : Number(units))
      )
    }),
    remove: ({ params }) => deleteRates(params.id, params.currency)
  })
)
