import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { NewWaiver, NothingToWaive, Waiver, WaiverId } from "../../domain/consolidation/readiness/waiver.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { VersionId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"
import { versionChangeErrors } from "./versions.ts"

export const waiversApi = HttpApiGroup.make("waivers")
  .add(
    HttpApiEndpoint.get("list", "/consolidations/versions/:id/waivers", {
      params: { id: VersionId },
      query: pageQuery,
      success: Page(Waiver),
      error: [...parameterErrors, NotFound, Forbidden]
    }).annotate(OpenApi.Summary, "List a version's waivers, oldest first"),
    HttpApiEndpoint.post("create", "/consolidations/versions/:id/waivers", {
      params: { id: VersionId },
      payload: NewWaiver,
      success: Waiver.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, ...versionChangeErrors, NothingToWaive]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Waive a blocker for a document, an entity or a pair, with a reason"),
    HttpApiEndpoint.delete("remove", "/consolidations/versions/:id/waivers/:waiver_id", {
      params: { id: VersionId, waiver_id: WaiverId },
      headers: ifMatchHeader,
      error: [...parameterErrors, ...versionChangeErrors, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Withdraw a waiver")
  )
  .annotate(OpenApi.Title, "Waivers")
