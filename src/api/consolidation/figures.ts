import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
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
import { MixedPerimeter } from "../../domain/ledger/perimeter.ts"
import { parameterErrors } from "../conventions.ts"
import { languageQuery, Workbook } from "../workbook.ts"

const unit = Schema.optionalKey(
  PrintedUnit.annotate({
    description: "Of the three statements. By default `roubles`: the currency itself, to the kopeck."
  })
)

const params = { id: VersionId }
const error = [...parameterErrors, NotFound, Forbidden, MixedPerimeter] as const

export const groupFiguresApi = HttpApiGroup.make("groupFigures")
  .add(
    HttpApiEndpoint.get("readiness", "/consolidations/versions/:id/readiness", {
      params,
      success: VersionReadiness,
      error
    }).annotate(OpenApi.Summary, "See which documents a version has, and what stops it from being verified"),
    HttpApiEndpoint.get("trialBalance", "/consolidations/versions/:id/trial-balance", {
      params,
      success: VersionTrialBalance,
      error
    }).annotate(OpenApi.Summary, "Read the consolidated trial balance"),
    HttpApiEndpoint.get("sources", "/consolidations/versions/:id/trial-balance/sources", {
      params,
      query: sourcesQuery,
      success: RowSources,
      error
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
