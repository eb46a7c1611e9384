import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { WbAccount } from "../../../domain/wb/account.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { createAccount, deleteAccount, updateAccount } from "../../../services/wb/accounts/change.ts"
import { findAccount, getAccount, listAccounts } from "../../../services/wb/accounts/read.ts"
import { listReports } from "../../../services/wb/reports/list.ts"

export const wbAccountsHandlers = HttpApiBuilder.group(Api, "wbAccounts", (handlers) =>
  handlers.handleAll({
    list: ({ query }) => listAccounts(query),
    create: ({ payload }) => once(createAccount(payload), WbAccount, ({ id }) => findAccount(id)),
    get: ({ params }) => getAccount(params.id),
    update: ({ params, payload }) => updateAccount(params.id, payload),
    remove: ({ params }) => deleteAccount(params.id),
    reports: ({ params, query }) => listReports(params.id, query)
  })
)
