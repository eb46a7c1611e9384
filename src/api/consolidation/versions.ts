import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { NextPeriod } from "../../domain/consolidation/next-period.ts"
import { VersionNotReady } from "../../domain/consolidation/readiness/readiness.ts"
import { NewVersion, Version, VersionChanges, VersionLocked } from "../../domain/consolidation/version.ts"
import { DocumentDoesNotFit, VersionNotEditable } from "../../domain/documents/confirmation.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { ConsolidationId, DocumentId, VersionId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

/** What any change to a version can answer. */
export const versionChangeErrors = [NotFound, Forbidden, VersionNotEditable, VersionLocked] as const

const params = { id: VersionId }
const bindingParams = { id: VersionId, document_id: DocumentId }

export const versionsApi = HttpApiGroup.make("versions")
  .add(
    HttpApiEndpoint.get("list", "/consolidations/:id/versions", {
      params: { id: ConsolidationId },
      query: pageQuery,
      success: Page(Version),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List the versions that you can see, by number"),
    HttpApiEndpoint.post("create", "/consolidations/:id/versions", {
      params: { id: ConsolidationId },
      payload: NewVersion,
      success: Version.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, NotFound, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Create a version, with the confirmed documents that fit it"),
    HttpApiEndpoint.post("startNextPeriod", "/consolidations/versions/:id/next-period", {
      params,
      payload: NextPeriod,
      success: Version.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, NotFound, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Start the next period's consolidation from this version, and give its first version"),
    HttpApiEndpoint.get("get", "/consolidations/versions/:id", {
      params,
      success: Version,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "Read a version"),
    HttpApiEndpoint.patch("update", "/consolidations/versions/:id", {
      params,
      payload: VersionChanges,
      success: Version,
      headers: ifMatchHeader,
      error: [...bodyErrors, ...versionChangeErrors, VersionNotReady, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Change the perimeter or the status of a working version"),
    HttpApiEndpoint.delete("remove", "/consolidations/versions/:id", {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...versionChangeErrors, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove a working version; its files and documents stay"),
    HttpApiEndpoint.delete("releaseLock", "/consolidations/versions/:id/lock", {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, VersionLocked, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Release the edit lock, as its holder or an administrator"),
    HttpApiEndpoint.delete("unbind", "/consolidations/versions/:id/documents/:document_id", {
      params: bindingParams,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...versionChangeErrors, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Leave a document out of a working version"),
    HttpApiEndpoint.put("bind", "/consolidations/versions/:id/documents/:document_id", {
      params: bindingParams,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...versionChangeErrors, DocumentDoesNotFit, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Put a document that was left out back into a working version")
  )
  .annotate(OpenApi.Title, "Versions")
