import { Effect } from "effect"
import { documentsOf, headerOf } from "../../../domain/consolidation/books.ts"
import { choosePart, partsOf, type PartQuery } from "../../../domain/consolidation/chart-parts.ts"
import { hasNoStatements } from "../../../domain/consolidation/figures.ts"
import type { PrintedUnit } from "../../../domain/consolidation/printed-unit.ts"
import { rowSources } from "../../../domain/consolidation/row-sources.ts"
import type { SourcesQuery } from "../../../domain/consolidation/trial-balance.ts"
import type { VersionId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language/language.ts"
import { pageOfList, type PageQuery } from "../../../domain/page.ts"
import type { ExportSubject } from "../../../formats/export/consolidation/version-export.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { layOutWorkbook } from "../../../layers/file-reader/file-reader.ts"
import { groupWorkbookJob } from "../../../layers/file-reader/jobs.ts"
import { readComparison } from "../comparison/comparison.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readAdjustments } from "./adjustments.ts"
import { readPerimeter } from "./books.ts"
import { readFrozenResult } from "./frozen.ts"
import { openFigures } from "./open.ts"

const openVersion = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  return { version, ...(yield* openFigures(version)) }
})

export const getReadiness = Effect.fn("GroupFigures.readiness")(function* (id: VersionId) {
  const { version, heading, results } = yield* openVersion(id)
  const readiness = yield* results.readiness
  return { ...readiness, dropped_entities: version.dropped_entities, figures_revision: heading.figures_revision }
}, snapshot)

export const getTrialBalance = Effect.fn("GroupFigures.trialBalance")(function* (id: VersionId, query: PartQuery) {
  const { heading, results } = yield* openVersion(id)
  const balance = yield* Effect.fromResult(choosePart(yield* results.trial_balance, query))
  return { ...balance, figures_revision: heading.figures_revision }
}, snapshot)

export const listParts = Effect.fn("GroupFigures.parts")(function* (id: VersionId, query: PageQuery) {
  const version = yield* findWholeVersion(id)
  const kept =
    version.status === "VERIFIED" ? yield* readFrozenResult(version, "trial_balance") : yield* readPerimeter(version)
  return pageOfList(partsOf(kept), query)
}, snapshot)

export const getRowSources = Effect.fn("GroupFigures.rowSources")(function* (id: VersionId, query: SourcesQuery) {
  const { version, heading, results, books } = yield* openVersion(id)
  const balances = yield* results.trial_balance
  const ofEntity = balances.filter(({ perimeter }) => perimeter.some((member) => member.id === query.legal_entity_id))
  const { chart, currency, perimeter, restatements } = yield* Effect.fromResult(
    choosePart(ofEntity.length > 0 ? ofEntity : balances, query)
  )
  const members = new Set(perimeter.map((member) => member.id))
  const adjustments = [...(yield* results.carried_adjustments), ...(yield* readAdjustments(version))]
  const origins = {
    chart,
    books: (yield* books).filter(({ entity }) => members.has(entity.id)),
    restatements,
    eliminations: (yield* results.eliminations).filter(({ legal_entity_id }) => members.has(legal_entity_id)),
    adjustments: currency === heading.currency ? adjustments : []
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

const readExportSubject = Effect.fnUntraced(function* (id: VersionId, compareWith: VersionId | undefined) {
  const { version, heading, results, source, books } = yield* openVersion(id)
  const other = compareWith && (yield* findWholeVersion(compareWith))
  const subject: ExportSubject = {
    ...heading,
    comparison:
      other && (yield* readComparison((yield* results.statements) ?? (yield* hasNoStatements(version)), other)),
    version,
    adjustments: yield* readAdjustments(version),
    documents: (yield* books).flatMap(documentsOf).map(headerOf)
  }
  return { subject, source: yield* source }
}, snapshot)

export const exportVersion = Effect.fn("GroupFigures.export")(function* (
  id: VersionId,
  language: Language,
  unit: PrintedUnit,
  compareWith?: VersionId
) {
  const { subject, source } = yield* readExportSubject(id, compareWith)
  const bytes = yield* layOutWorkbook(groupWorkbookJob, { subject, source, language, unit })
  const [name, { number }] = [subject.consolidation_name, subject.version]
  return { name: { en: `${name} v${number}`, ru: `${name}, версия ${number}` }, bytes }
})
