import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { AuditEvent, auditQuery } from "../domain/audit/event.ts"
import { Page } from "../domain/page.ts"
import { parameterErrors } from "./conventions.ts"

export const auditApi = HttpApiGroup.make("audit")
  .add(
    HttpApiEndpoint.get("list", "/audit-events", {
      query: auditQuery,
      success: Page(AuditEvent),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List changes and sign-ins, newest first")
  )
  .annotate(OpenApi.Title, "Audit")
