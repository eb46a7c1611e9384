import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { ChartPart, MixedPerimeter, partQuery } from "../../domain/consolidation/chart-parts.ts"
import { CompareWith } from "../../domain/consolidation/comparison/comparison.ts"
import {
  NotInThisVersion,
  VersionIntercompany,
  VersionReadiness,
  VersionComparison,
  VersionTrialBalance
} from "../../domain/consolidation/figures.ts"
import { PrintedUnit } from "../../domain/consolidation/printed-unit.ts"
import { RowSources, sourcesQuery } from "../../domain/consolidation/trial-balance.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { VersionId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { parameterErrors } from "../conventions.ts"
import { languageQuery, Workbook } from "../workbook.ts"

const unit = Schema.optionalKey(
  PrintedUnit.annotate({
    description: "Of the three statements. By default `roubles`: the currency itself, to the kopeck."
  })
)

const params = { id: VersionId }
const error = [...parameterErrors, NotFound, Forbidden] as const

export const groupFiguresApi = HttpApiGroup.make("groupFigures")
  .add(
    HttpApiEndpoint.get("readiness", "/consolidations/versions/:id/readiness", {
      params,
      success: VersionReadiness,
      error
    }).annotate(OpenApi.Summary, "See which documents a version has, and what stops it from being verified"),
    HttpApiEndpoint.get("trialBalance", "/consolidations/versions/:id/trial-balance", {
      params,
      query: partQuery,
      success: VersionTrialBalance,
      error: [...error, MixedPerimeter]
    }).annotate(OpenApi.Summary, "Read the combined trial balance of one chart and currency"),
    HttpApiEndpoint.get("parts", "/consolidations/versions/:id/trial-balance/parts", {
      params,
      query: pageQuery,
      success: Page(ChartPart),
      error
    }).annotate(OpenApi.Summary, "List the charts and currencies that a version has a trial balance for"),
    HttpApiEndpoint.get("sources", "/consolidations/versions/:id/trial-balance/sources", {
      params,
      query: sourcesQuery,
      success: RowSources,
      error: [...error, MixedPerimeter]
    }).annotate(OpenApi.Summary, "Trace a row of the trial balance to files, sheets and rows"),
    HttpApiEndpoint.get("intercompany", "/consolidations/versions/:id/intercompany", {
      params,
      success: VersionIntercompany,
      error
    }).annotate(OpenApi.Summary, "Match the debts between the group's entities"),
    HttpApiEndpoint.get("wbReconciliation", "/consolidations/versions/:id/wb-reconciliation", {
      params,
      success: VersionComparison,
      error
    }).annotate(OpenApi.Summary, "Compare Wildberries' reports with the books"),
    HttpApiEndpoint.get("export", "/consolidations/versions/:id/export", {
      params,
      query: { ...languageQuery, unit, compare_with: Schema.optionalKey(CompareWith) },
      success: Workbook,
      error: [...error, NotInThisVersion]
    }).annotate(OpenApi.Summary, "Download the statements and their workings as an xlsx workbook")
  )
  .annotate(OpenApi.Title, "Group figures")
