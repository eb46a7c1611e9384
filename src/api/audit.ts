import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { AuditEvent, auditQuery, ChangedRow } from "../domain/audit/event.ts"
import { NotFound } from "../domain/errors.ts"
import { Uuid } from "../domain/ids.ts"
import { Page, pageQuery } from "../domain/page.ts"
import { parameterErrors } from "./conventions.ts"

export const auditApi = HttpApiGroup.make("audit")
  .add(
    HttpApiEndpoint.get("list", "/audit-events", {
      query: auditQuery,
      success: Page(AuditEvent),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List changes and sign-ins, newest first"),
    HttpApiEndpoint.get("rows", "/audit-events/:id/rows", {
      params: { id: Uuid },
      query: pageQuery,
      success: Page(ChangedRow),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List all that a long list changed, for an event that has `changed_rows`")
  )
  .annotate(OpenApi.Title, "Audit")
