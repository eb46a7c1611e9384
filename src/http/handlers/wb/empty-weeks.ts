import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { ConfirmedWeeks } from "../../../domain/wb/reports/report.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { findAccount } from "../../../services/wb/accounts/read.ts"
import { confirmEmptyWeeks, listEmptyWeeks, withdrawEmptyWeeks } from "../../../services/wb/reports/empty-weeks.ts"

export const emptyWeeksHandlers = HttpApiBuilder.group(Api, "emptyWeeks", (handlers) =>
  handlers.handleAll({
    list: ({ params, query }) => listEmptyWeeks(params.id, query),
    confirm: ({ params, payload }) =>
      once(confirmEmptyWeeks(params.id, payload), ConfirmedWeeks, () => findAccount(params.id)),
    withdraw: ({ params, query }) => withdrawEmptyWeeks(params.id, params.week, query.date_to)
  })
)
