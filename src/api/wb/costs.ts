import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { Uuid, WbAccountId } from "../../domain/ids.ts"
import { Page } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { FilePart, FileTooLarge } from "../../domain/upload.ts"
import {
  costListFields,
  costQuery,
  templateQuery,
  InvalidCostList,
  NewCosts,
  SavedCosts,
  UnitCost
} from "../../domain/wb/costs/costs.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"
import { languageQuery, Workbook } from "../workbook.ts"

const params = { id: WbAccountId }
const error = [...parameterErrors, NotFound] as const

export const costsApi = HttpApiGroup.make("costs")
  .add(
    HttpApiEndpoint.post("set", "/wb/accounts/:id/costs", {
      params,
      payload: [NewCosts, Schema.Struct({ file: FilePart, ...costListFields }).pipe(HttpApiSchema.asMultipartStream())],
      success: SavedCosts,
      headers: ifMatchHeader,
      error: [...bodyErrors, FileTooLarge, NotFound, Forbidden, InvalidCostList, ChangedMeanwhile]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Add or change unit costs, as JSON or from a table of at most 10 MB"),
    HttpApiEndpoint.get("list", "/wb/accounts/:id/costs", {
      params,
      query: costQuery,
      success: Page(UnitCost),
      error
    }).annotate(OpenApi.Summary, "List an account's unit costs"),
    HttpApiEndpoint.get("template", "/wb/accounts/:id/costs/template", {
      params,
      query: { ...templateQuery, ...languageQuery },
      success: Workbook,
      error
    }).annotate(OpenApi.Summary, "Download a cost list to fill in, with the articles that lack a cost or with all"),
    HttpApiEndpoint.delete("remove", "/wb/accounts/:id/costs/:cost_id", {
      params: { ...params, cost_id: Uuid },
      headers: ifMatchHeader,
      error: [...error, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove a unit cost")
  )
  .annotate(OpenApi.Title, "Unit costs")
