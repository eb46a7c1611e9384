import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { SettlementAccounts, NewSettlementLists } from "../../domain/consolidation/settlement-accounts.ts"
import { ChannelAnswer, NewWbRules, WbRules } from "../../domain/consolidation/wb-comparison/rule.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { LegalEntityId } from "../../domain/ids.ts"
import { Chart } from "../../domain/legal-entity.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"

const lists = { params: { chart: Chart }, success: SettlementAccounts }
const rules = { params: { id: LegalEntityId }, success: WbRules }

export const groupRulesApi = HttpApiGroup.make("groupRules")
  .add(
    HttpApiEndpoint.get("getSettlementAccounts", "/settlement-accounts/:chart", {
      ...lists,
      error: parameterErrors
    }).annotate(OpenApi.Summary, "Read the accounts on which a chart's intercompany debts are matched"),
    HttpApiEndpoint.put("setSettlementAccounts", "/settlement-accounts/:chart", {
      ...lists,
      payload: NewSettlementLists,
      headers: ifMatchHeader,
      error: [...bodyErrors, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Replace a chart's settlement and loan accounts"),
    HttpApiEndpoint.delete("resetSettlementAccounts", "/settlement-accounts/:chart", {
      ...lists,
      headers: ifMatchHeader,
      error: [...parameterErrors, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Go back to the default settlement and loan accounts"),
    HttpApiEndpoint.get("getWbRules", "/legal-entities/:id/wb-rules", {
      ...rules,
      error: [...parameterErrors, NotFound]
    }).annotate(OpenApi.Summary, "Read the rules by which an entity's books are compared with Wildberries"),
    HttpApiEndpoint.put("setWbRules", "/legal-entities/:id/wb-rules", {
      ...rules,
      payload: NewWbRules,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Replace an entity's rules"),
    HttpApiEndpoint.patch("answerOnChannels", "/legal-entities/:id/wb-rules", {
      ...rules,
      payload: ChannelAnswer,
      headers: ifMatchHeader,
      error: [...bodyErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Say whether Wildberries is the entity's only sales channel"),
    HttpApiEndpoint.delete("resetWbRules", "/legal-entities/:id/wb-rules", {
      ...rules,
      headers: ifMatchHeader,
      error: [...parameterErrors, NotFound, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Go back to the default rules")
  )
  .annotate(OpenApi.Title, "Rules for group figures")
