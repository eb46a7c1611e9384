import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { ImportId, WbAccountId } from "../../domain/ids.ts"
import { Page } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import {
  Import,
  importFilters,
  ImportFileMissing,
  ImportFinished,
  ImportNotRetryable,
  importQuery,
  NewImport,
  TokenUnfit
} from "../../domain/wb/imports/import.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: ImportId }
const Accepted = Import.pipe(HttpApiSchema.status(202))

export const wbImportsApi = HttpApiGroup.make("wbImports")
  .add(
    HttpApiEndpoint.post("create", "/wb/accounts/:id/imports", {
      params: { id: WbAccountId },
      payload: NewImport,
      success: Accepted,
      error: [...bodyErrors, NotFound, Forbidden, TokenUnfit]
    })
      .middleware(Idempotency)
      .annotate(
        OpenApi.Summary,
        "Import a period, reports with their advertising, storage and acceptance; an equal unfinished import is returned instead of a second one"
      ),
    HttpApiEndpoint.get("listOfAccount", "/wb/accounts/:id/imports", {
      params: { id: WbAccountId },
      query: importFilters,
      success: Page(Import),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List an account's imports, newest first"),
    HttpApiEndpoint.get("list", "/wb/imports", {
      query: importQuery,
      success: Page(Import),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List the imports that you can see, newest first"),
    HttpApiEndpoint.get("get", "/wb/imports/:id", {
      params,
      success: Import,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "Read an import's progress, and why it waits or failed"),
    HttpApiEndpoint.post("retry", "/wb/imports/:id/retry", {
      params,
      success: Accepted,
      headers: ifMatchHeader,
      error: [
        ...parameterErrors,
        NotFound,
        Forbidden,
        ImportNotRetryable,
        ImportFileMissing,
        TokenUnfit,
        ChangedMeanwhile
      ]
    })
      .middleware(Idempotency)
      .annotate(
        OpenApi.Summary,
        "Resume what has failed or was cancelled of an import and its parts, or start it over after a week"
      ),
    HttpApiEndpoint.post("cancel", "/wb/imports/:id/cancel", {
      params,
      success: Import,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ImportFinished, ChangedMeanwhile]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Stop an import and its parts, keeping the pages that they have stored")
  )
  .annotate(OpenApi.Title, "Wildberries imports")
