import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { InvalidRateTable } from "../../domain/consolidation/rates/daily-rates.ts"
import { NewRates, RevisedRates } from "../../domain/consolidation/rates/rates.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { VersionId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { Currency } from "../../domain/legal-entity.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { FilePart, FileTooLarge } from "../../domain/upload.ts"
import { bodyErrors, ifMatchHeader, parameterErrors } from "../conventions.ts"
import { versionChangeErrors } from "./versions.ts"

const path = "/consolidations/versions/:id/rates/:currency"
const params = { id: VersionId, currency: Currency }
const changeErrors = [...versionChangeErrors, ChangedMeanwhile] as const

export const tableFields = {
  units: Schema.optionalKey(
    Schema.String.check(
      Schema.isPattern(/^[1-9]\d{0,5}$/u, {
        expected: "a whole number, such as 100",
        explanation: message("NOT_A_POSITIVE_NUMBER", { maximum: 999_999 })
      })
    )
  ).annotateKey({ description: "How many of the currency a rate is for, where the table does not say." })
}

export const ratesApi = HttpApiGroup.make("rates")
  .add(
    HttpApiEndpoint.get("list", "/consolidations/versions/:id/rates", {
      params: { id: VersionId },
      query: pageQuery,
      success: Page(RevisedRates),
      error: [...parameterErrors, NotFound, Forbidden]
    }).annotate(OpenApi.Summary, "List the currencies that a version translates, with their rates"),
    HttpApiEndpoint.put("set", path, {
      params,
      payload: [NewRates, Schema.Struct({ file: FilePart, ...tableFields }).pipe(HttpApiSchema.asMultipartStream())],
      success: RevisedRates,
      headers: ifMatchHeader,
      error: [...bodyErrors, ...changeErrors, FileTooLarge, InvalidRateTable]
    }).annotate(OpenApi.Summary, "Set a currency's rates, as JSON or from a table of daily rates of at most 5 MB"),
    HttpApiEndpoint.delete("remove", path, {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...changeErrors]
    }).annotate(OpenApi.Summary, "Remove a currency's rates")
  )
  .annotate(OpenApi.Title, "Exchange rates")
