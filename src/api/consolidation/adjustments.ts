import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { AccountNotPostable } from "../../domain/consolidation/adjustment-accounts.ts"
import {
  Adjustment,
  AdjustmentChanges,
  AdjustmentId,
  EmptyAdjustment,
  NewAdjustment,
  UnbalancedAdjustment
} from "../../domain/consolidation/adjustment.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { VersionId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"
import { versionChangeErrors } from "./versions.ts"

const all = "/consolidations/versions/:id/adjustments"
const one = "/consolidations/versions/:id/adjustments/:adjustment_id"
const params = { id: VersionId, adjustment_id: AdjustmentId }
const readErrors = [...parameterErrors, NotFound, Forbidden] as const
const writeErrors = [
  ...bodyErrors,
  ...versionChangeErrors,
  UnbalancedAdjustment,
  EmptyAdjustment,
  AccountNotPostable
] as const

export const adjustmentsApi = HttpApiGroup.make("adjustments")
  .add(
    HttpApiEndpoint.get("list", all, {
      params: { id: VersionId },
      query: pageQuery,
      success: Page(Adjustment),
      error: readErrors
    }).annotate(OpenApi.Summary, "List a version's adjustments, oldest first"),
    HttpApiEndpoint.get("listCarried", "/consolidations/versions/:id/carried-adjustments", {
      params: { id: VersionId },
      query: pageQuery,
      success: Page(Adjustment),
      error: readErrors
    }).annotate(OpenApi.Summary, "List what earlier periods' adjustments post here: opening entries and reversals"),
    HttpApiEndpoint.post("create", all, {
      params: { id: VersionId },
      payload: NewAdjustment,
      success: Adjustment.pipe(HttpApiSchema.status(201)),
      error: writeErrors
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Enter an adjustment"),
    HttpApiEndpoint.get("get", one, { params, success: Adjustment, error: readErrors }).annotate(
      OpenApi.Summary,
      "Read an adjustment"
    ),
    HttpApiEndpoint.patch("update", one, {
      params,
      payload: AdjustmentChanges,
      success: Adjustment,
      headers: ifMatchHeader,
      error: [...writeErrors, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Change an adjustment"),
    HttpApiEndpoint.delete("remove", one, {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...versionChangeErrors, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove an adjustment")
  )
  .annotate(OpenApi.Title, "Adjustments")
