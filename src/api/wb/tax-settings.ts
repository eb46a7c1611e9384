import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { Day } from "../../domain/calendar.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { LegalEntityId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { TaxRates, TaxSetting } from "../../domain/wb/profit/tax.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"

const params = { id: LegalEntityId, valid_from: Day }

export const taxSettingsApi = HttpApiGroup.make("taxSettings")
  .add(
    HttpApiEndpoint.get("list", "/legal-entities/:id/tax-settings", {
      params: { id: LegalEntityId },
      query: pageQuery,
      success: Page(TaxSetting),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List a legal entity's VAT and tax rates, oldest first"),
    HttpApiEndpoint.put("set", "/legal-entities/:id/tax-settings/:valid_from", {
      params,
      payload: TaxRates,
      success: TaxSetting,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Set the rates in force from a day"),
    HttpApiEndpoint.delete("remove", "/legal-entities/:id/tax-settings/:valid_from", {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove the rates set for a day")
  )
  .annotate(OpenApi.Title, "Tax settings")
