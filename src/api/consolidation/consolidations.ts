import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import {
  Consolidation,
  ConsolidationChanges,
  ConsolidationInUse,
  NewConsolidation
} from "../../domain/consolidation/consolidation.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { ConsolidationId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: ConsolidationId }

export const consolidationsApi = HttpApiGroup.make("consolidations")
  .add(
    HttpApiEndpoint.get("list", "/consolidations", {
      query: pageQuery,
      success: Page(Consolidation),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List the consolidations, oldest first"),
    HttpApiEndpoint.post("create", "/consolidations", {
      payload: NewConsolidation,
      success: Consolidation.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Start a consolidation for a period"),
    HttpApiEndpoint.get("get", "/consolidations/:id", {
      params,
      success: Consolidation,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "Read a consolidation"),
    HttpApiEndpoint.patch("update", "/consolidations/:id", {
      params,
      payload: ConsolidationChanges,
      success: Consolidation,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, ConsolidationInUse, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Rename a consolidation, or change the period of an empty one"),
    HttpApiEndpoint.delete("remove", "/consolidations/:id", {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ConsolidationInUse, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove a consolidation that has no versions and no files")
  )
  .annotate(OpenApi.Title, "Consolidations")
