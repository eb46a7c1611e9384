import { Effect } from "effect"
import { documentsOf } from "../../../domain/consolidation/books.ts"
import { hasNoStatements } from "../../../domain/consolidation/figures.ts"
import type { PrintedUnit } from "../../../domain/consolidation/printed-unit.ts"
import { rowSources } from "../../../domain/consolidation/row-sources.ts"
import type { SourcesQuery } from "../../../domain/consolidation/trial-balance.ts"
import type { VersionId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language.ts"
import { pageOfList, type PageQuery } from "../../../domain/page.ts"
import { groupSheets } from "../../../formats/export/consolidation/sheets.ts"
import { writeWorkbook } from "../../../formats/export/workbook.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { readComparison } from "../comparison/comparison.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readAdjustments } from "./adjustments.ts"
import { openFigures, readAllFigures } from "./open.ts"

const openVersion = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  return { version, ...(yield* openFigures(version)) }
})

export const getReadiness = Effect.fn("GroupFigures.readiness")(function* (id: VersionId) {
  const { version, heading, results } = yield* openVersion(id)
  const readiness = yield* results.readiness
  return { ...readiness, dropped_entities: version.dropped_entities, figures_revision: heading.figures_revision }
}, snapshot)

export const getTrialBalance = Effect.fn("GroupFigures.trialBalance")(function* (id: VersionId) {
  const { heading, results } = yield* openVersion(id)
  return { ...(yield* results.trial_balance), figures_revision: heading.figures_revision }
}, snapshot)

export const getRowSources = Effect.fn("GroupFigures.rowSources")(function* (id: VersionId, query: SourcesQuery) {
  const { version, heading, results, books } = yield* openVersion(id)
  const origins = {
    chart: heading.chart,
    books: yield* books,
    restatements: (yield* results.trial_balance).restatements,
    eliminations: yield* results.eliminations,
    adjustments: [...(yield* results.carried_adjustments), ...(yield* readAdjustments(version))]
  }
  return rowSources(origins, query)
}, snapshot)

export const getIntercompany = Effect.fn("GroupFigures.intercompany")(function* (id: VersionId) {
  const { heading, results, suggestions } = yield* openVersion(id)
  return { pairs: yield* results.pairs, suggestions: yield* suggestions, figures_revision: heading.figures_revision }
}, snapshot)

export const getWbComparison = Effect.fn("GroupFigures.wbReconciliation")(function* (id: VersionId) {
  const { heading, results } = yield* openVersion(id)
  return { ...(yield* results.wb_comparison), figures_revision: heading.figures_revision }
}, snapshot)

export const listCarriedAdjustments = Effect.fn("GroupFigures.carriedAdjustments")(function* (
  id: VersionId,
  query: PageQuery
) {
  const { results } = yield* openVersion(id)
  return pageOfList(yield* results.carried_adjustments, query)
}, snapshot)

const readExportContents = Effect.fnUntraced(function* (id: VersionId, compareWith: VersionId | undefined) {
  const { version, ...figures } = yield* openVersion(id)
  const other = compareWith && (yield* findWholeVersion(compareWith))
  const all = yield* readAllFigures(figures)
  return {
    ...all,
    comparison: other && (yield* readComparison(all.statements ?? (yield* hasNoStatements(version)), other)),
    version,
    adjustments: yield* readAdjustments(version),
    documents: (yield* figures.books).flatMap(documentsOf)
  }
}, snapshot)

export const exportVersion = Effect.fn("GroupFigures.export")(function* (
  id: VersionId,
  language: Language,
  unit: PrintedUnit,
  compareWith?: VersionId
) {
  const contents = yield* readExportContents(id, compareWith)
  const bytes = yield* writeWorkbook(groupSheets(contents, language, unit))
  return { name: `${contents.consolidation_name} v${contents.version.number}`, bytes }
})
