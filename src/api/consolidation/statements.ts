import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { ComparedStatements, CompareWith } from "../../domain/consolidation/comparison/comparison.ts"
import { LineChanges, lineChangesQuery } from "../../domain/consolidation/comparison/line-changes.ts"
import { Predecessor } from "../../domain/consolidation/comparison/predecessors.ts"
import { NotInThisVersion, VersionGroupEntries, VersionLineSources } from "../../domain/consolidation/figures.ts"
import { FiledProfit, NewFiledProfit } from "../../domain/consolidation/statements/filed-profit.ts"
import { lineSourcesQuery } from "../../domain/consolidation/statements/line-sources.ts"
import { AccountRules, NewAccountRules } from "../../domain/consolidation/statements/own-rules.ts"
import {
  AcceptedEntries,
  EntriesToAccept,
  EntryChanges,
  EntryIncomplete,
  OwnershipCircle,
  RevisedEntry,
  SharesExceedWhole
} from "../../domain/consolidation/statements/review.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { LegalEntityId, Uuid, VersionId } from "../../domain/ids.ts"
import { Chart } from "../../domain/legal-entity.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { bodyErrors, ifMatchHeader, parameterErrors } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"
import { versionChangeErrors } from "./versions.ts"

const params = { id: VersionId }
const readErrors = [...parameterErrors, NotFound, Forbidden] as const
const changeErrors = [...versionChangeErrors, ChangedMeanwhile] as const

const filedProfit = "/consolidations/versions/:id/filed-profits/:legal_entity_id"
const filedProfitParams = { id: VersionId, legal_entity_id: LegalEntityId }

export const statementsApi = HttpApiGroup.make("statements")
  .add(
    HttpApiEndpoint.get("get", "/consolidations/versions/:id/statements", {
      params,
      query: { compare_with: Schema.optionalKey(CompareWith) },
      success: ComparedStatements,
      error: [...readErrors, NotInThisVersion]
    }).annotate(OpenApi.Summary, "Read the group's balance sheet, income statement and cash flow"),
    HttpApiEndpoint.get("sources", "/consolidations/versions/:id/statements/sources", {
      params,
      query: lineSourcesQuery,
      success: VersionLineSources,
      error: [...readErrors, NotInThisVersion]
    }).annotate(OpenApi.Summary, "Trace a figure of the statements to accounts, entries and adjustments"),
    HttpApiEndpoint.get("changes", "/consolidations/versions/:id/statements/changes", {
      params,
      query: lineChangesQuery,
      success: LineChanges,
      error: [...readErrors, NotInThisVersion]
    }).annotate(OpenApi.Summary, "Trace a figure's difference from another version to documents and entries"),
    HttpApiEndpoint.get("predecessors", "/consolidations/versions/:id/predecessors", {
      params,
      query: pageQuery,
      success: Page(Predecessor),
      error: [...parameterErrors, NotFound, Forbidden]
    }).annotate(OpenApi.Summary, "List the key figures of the verified versions that this one continues, oldest first"),
    HttpApiEndpoint.get("listFiledProfits", "/consolidations/versions/:id/filed-profits", {
      params,
      query: pageQuery,
      success: Page(FiledProfit),
      error: [...parameterErrors, NotFound, Forbidden]
    }).annotate(OpenApi.Summary, "List the net profits entered from filed statements"),
    HttpApiEndpoint.put("setFiledProfit", filedProfit, {
      params: filedProfitParams,
      payload: NewFiledProfit,
      success: FiledProfit,
      headers: ifMatchHeader,
      error: [...bodyErrors, ...changeErrors]
    }).annotate(OpenApi.Summary, "Enter an entity's net profit from its filed statement"),
    HttpApiEndpoint.delete("removeFiledProfit", filedProfit, {
      params: filedProfitParams,
      headers: ifMatchHeader,
      error: [...parameterErrors, ...changeErrors]
    }).annotate(OpenApi.Summary, "Remove an entity's filed net profit")
  )
  .annotate(OpenApi.Title, "Statements")

const entry = "/consolidations/versions/:id/group-entries/:entry_id"
const entryParams = { id: VersionId, entry_id: Uuid }
const reviewErrors = [...bodyErrors, ...changeErrors, EntryIncomplete, SharesExceedWhole, OwnershipCircle] as const

export const groupEntriesApi = HttpApiGroup.make("groupEntries")
  .add(
    HttpApiEndpoint.get("list", "/consolidations/versions/:id/group-entries", {
      params,
      query: pageQuery,
      success: VersionGroupEntries,
      error: readErrors
    }).annotate(OpenApi.Summary, "List the entries that remove sales, interest, dividends and investments"),
    HttpApiEndpoint.get("get", entry, { params: entryParams, success: RevisedEntry, error: readErrors }).annotate(
      OpenApi.Summary,
      "Read a group entry"
    ),
    HttpApiEndpoint.patch("update", entry, {
      params: entryParams,
      payload: EntryChanges,
      success: RevisedEntry,
      headers: ifMatchHeader,
      error: reviewErrors
    }).annotate(OpenApi.Summary, "Accept, reject or correct a group entry"),
    HttpApiEndpoint.post("accept", "/consolidations/versions/:id/group-entries/accept", {
      params,
      payload: EntriesToAccept,
      success: AcceptedEntries,
      error: reviewErrors
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Accept several group entries: all of them, or none")
  )
  .annotate(OpenApi.Title, "Group entries")

const rules = { params: { chart: Chart }, success: AccountRules }

export const accountRulesApi = HttpApiGroup.make("accountRules")
  .add(
    HttpApiEndpoint.get("get", "/account-rules/:chart", { ...rules, error: parameterErrors }).annotate(
      OpenApi.Summary,
      "Read the rules that send a chart's accounts to the lines of the statements"
    ),
    HttpApiEndpoint.put("set", "/account-rules/:chart", {
      ...rules,
      payload: NewAccountRules,
      headers: ifMatchHeader,
      error: [...bodyErrors, Forbidden, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Replace the users' own rules; an empty list leaves the default ones")
  )
  .annotate(OpenApi.Title, "Account rules")
