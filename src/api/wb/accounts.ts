import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { LegalEntityId, WbAccountId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import {
  WbAccount,
  AccountChanges,
  NewAccount,
  OtherSeller,
  SellerConnected,
  TokenRefused
} from "../../domain/wb/account.ts"
import { Report, reportQuery } from "../../domain/wb/reports/report.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: WbAccountId }

export const wbAccountsApi = HttpApiGroup.make("wbAccounts")
  .add(
    HttpApiEndpoint.get("list", "/wb/accounts", {
      query: { ...pageQuery, legal_entity_id: Schema.optionalKey(LegalEntityId) },
      success: Page(WbAccount),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List the Wildberries accounts that you can see"),
    HttpApiEndpoint.post("create", "/wb/accounts", {
      payload: NewAccount,
      success: WbAccount.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, NotFound, Forbidden, TokenRefused, SellerConnected]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Connect a seller; only an administrator can give a token"),
    HttpApiEndpoint.get("get", "/wb/accounts/:id", {
      params,
      success: WbAccount,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "Read an account and what its token allows"),
    HttpApiEndpoint.patch("update", "/wb/accounts/:id", {
      params,
      payload: AccountChanges,
      success: WbAccount,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, TokenRefused, OtherSeller, SellerConnected, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Rename an account, or replace or remove its token"),
    HttpApiEndpoint.delete("remove", "/wb/accounts/:id", {
      params,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Remove an account with everything imported for it"),
    HttpApiEndpoint.get("reports", "/wb/accounts/:id/reports", {
      params,
      query: reportQuery,
      success: Page(Report),
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "List an account's reports, newest first, each against Wildberries' totals")
  )
  .annotate(OpenApi.Title, "Wildberries accounts")
