import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { listChangedRows } from "../../services/audit/changed-rows.ts"
import { listAuditEvents } from "../../services/audit/list.ts"

export const auditHandlers = HttpApiBuilder.group(Api, "audit", (handlers) =>
  handlers.handleAll({
    list: ({ query }) => listAuditEvents(query),
    rows: ({ params, query }) => listChangedRows(params.id, query)
  })
)
