import { Effect } from "effect"
import type { GroupFigures } from "../../../domain/consolidation/figures.ts"
import { rowSources } from "../../../domain/consolidation/row-sources.ts"
import type { SourcesQuery } from "../../../domain/consolidation/trial-balance.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readAdjustments } from "./adjustments.ts"
import { readBooks, readPerimeter } from "./books.ts"
import { readFrozen, readFrozenReadiness } from "./frozen.ts"
import { readGroup, readLiveFigures, readMatching } from "./live-figures.ts"
import { readSuggestions } from "./suggestions.ts"

/** One part of a version's figures, and the revision of them all. */
const readPart = Effect.fnUntraced(function* <Part extends keyof GroupFigures>(version: Version, part: Part) {
  if (version.status === "VERIFIED") {
    return [yield* readFrozen(version, part), yield* readFrozen(version, "figures_revision")] as const
  }
  const figures = yield* readLiveFigures(version)
  return [figures[part], figures.figures_revision] as const
})

export const readFiguresRevision = Effect.fnUntraced(function* (version: Version) {
  if (version.status === "VERIFIED") return yield* readFrozen(version, "figures_revision")
  return (yield* readLiveFigures(version)).figures_revision
})

export const getReadiness = Effect.fn("GroupFigures.readiness")(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  const { readiness, figures_revision } =
    version.status === "VERIFIED"
      ? {
          readiness: yield* readFrozenReadiness(version),
          figures_revision: yield* readFrozen(version, "figures_revision")
        }
      : yield* readLiveFigures(version)
  return { ...readiness, dropped_entities: version.dropped_entities, figures_revision }
}, snapshot)

export const getTrialBalance = Effect.fn("GroupFigures.trialBalance")(function* (id: VersionId) {
  const [balance, figures_revision] = yield* readPart(yield* findWholeVersion(id), "trial_balance")
  return { ...balance, figures_revision }
}, snapshot)

export const getRowSources = Effect.fn("GroupFigures.rowSources")(function* (id: VersionId, query: SourcesQuery) {
  const version = yield* findWholeVersion(id)
  const adjustments = yield* readAdjustments(version)
  if (version.status === "VERIFIED") {
    const chart = yield* readFrozen(version, "chart")
    const books = yield* readBooks(version, chart, yield* readPerimeter(version))
    return rowSources({ chart, books, adjustments, eliminations: yield* readFrozen(version, "eliminations") }, query)
  }
  const group = yield* readGroup(version)
  const { eliminations } = yield* readMatching(group)
  return rowSources({ ...group, adjustments, eliminations }, query)
}, snapshot)

export const getIntercompany = Effect.fn("GroupFigures.intercompany")(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  const [pairs, figures_revision] = yield* readPart(version, "pairs")
  const suggestions = version.status === "VERIFIED" ? [] : yield* readSuggestions(yield* readGroup(version))
  return { pairs, suggestions, figures_revision }
}, snapshot)

export const getWbComparison = Effect.fn("GroupFigures.wbReconciliation")(function* (id: VersionId) {
  const [reconciliation, figures_revision] = yield* readPart(yield* findWholeVersion(id), "reconciliation")
  return { ...reconciliation, figures_revision }
}, snapshot)
