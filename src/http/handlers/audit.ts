import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { listAuditEvents } from "../../services/audit/list.ts"

export const auditHandlers = HttpApiBuilder.group(Api, "audit", (handlers) =>
  handlers.handle("list", ({ query }) => listAuditEvents(query))
)
