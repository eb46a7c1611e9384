import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { Uuid, WbAccountId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { NewUsedAdvance, UsedAdvance } from "../../domain/wb/profit/advances.ts"
import { bodyErrors, ifMatchHeader, parameterErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: WbAccountId }

export const usedAdvancesApi = HttpApiGroup.make("usedAdvances")
  .add(
    HttpApiEndpoint.get("list", "/wb/accounts/:id/used-advances", {
      params,
      query: pageQuery,
      success: Page(UsedAdvance),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List the advances for reviews that a user has marked as used up"),
    HttpApiEndpoint.post("create", "/wb/accounts/:id/used-advances", {
      params,
      payload: NewUsedAdvance,
      success: UsedAdvance.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, NotFound, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Mark one of the summary's open_advances as used up, which makes it a cost")
      .annotate(OpenApi.Description, "A refund that no other advance covers still closes it, in place of this mark."),
    HttpApiEndpoint.delete("remove", "/wb/accounts/:id/used-advances/:advance_id", {
      params: { ...params, advance_id: Uuid },
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Take the mark back, so that the advance is open again")
  )
  .annotate(OpenApi.Title, "Used-up advances")
