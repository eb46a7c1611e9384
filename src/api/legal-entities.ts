import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../domain/errors.ts"
import { LegalEntityId } from "../domain/ids.ts"
import { LegalEntity, LegalEntityChanges, LegalEntityInUse, NewLegalEntity } from "../domain/legal-entity.ts"
import { Page, pageQuery } from "../domain/page.ts"
import { ChangedMeanwhile } from "../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "./conventions.ts"
import { Idempotency } from "./idempotency.ts"

const params = { id: LegalEntityId }

export const legalEntitiesApi = HttpApiGroup.make("legalEntities")
  .add(
    HttpApiEndpoint.get("list", "/legal-entities", {
      query: pageQuery,
      success: Page(LegalEntity),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List the legal entities that you can see"),
    HttpApiEndpoint.post("create", "/legal-entities", {
      payload: NewLegalEntity,
      success: LegalEntity.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, Forbidden]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Add a legal entity"),
    HttpApiEndpoint.get("get", "/legal-entities/:id", {
      params,
      success: LegalEntity,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "Read a legal entity"),
    HttpApiEndpoint.patch("update", "/legal-entities/:id", {
      params,
      payload: LegalEntityChanges,
      success: LegalEntity,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Change a legal entity"),
    HttpApiEndpoint.delete("remove", "/legal-entities/:id", {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, LegalEntityInUse, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove a legal entity that has no data")
  )
  .annotate(OpenApi.Title, "Legal entities")
