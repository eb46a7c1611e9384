import { Effect } from "effect"
import { consolidate } from "../../domain/group/consolidate.ts"
import { rowSources } from "../../domain/group/row-sources.ts"
import type { SourcesQuery } from "../../domain/group/trial-balance.ts"
import type { VersionId } from "../../domain/ids.ts"
import { snapshot } from "../../layers/database/transaction.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readAdjustments } from "./adjustments.ts"
import { readBooks, readPerimeter } from "./books.ts"
import { readFrozen, readFrozenReadiness } from "./frozen.ts"
import { readChecks, readGroup, readMatching } from "./live-figures.ts"
import { readSuggestions } from "./suggestions.ts"
import { readReconciliation } from "./wb-reconciliation.ts"

export const getReadiness = Effect.fn("GroupFigures.readiness")(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  if (version.status === "VERIFIED") return yield* readFrozenReadiness(version)
  return (yield* readChecks(version, yield* readGroup(version))).readiness
}, snapshot)

export const getTrialBalance = Effect.fn("GroupFigures.trialBalance")(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  if (version.status === "VERIFIED") return yield* readFrozen(version, "trial_balance")
  const group = yield* readGroup(version)
  const { eliminations } = yield* readMatching(group)
  return consolidate(group, eliminations, yield* readAdjustments(version))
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
  if (version.status === "VERIFIED") return { pairs: yield* readFrozen(version, "pairs"), suggestions: [] }
  const group = yield* readGroup(version)
  const { pairs } = yield* readMatching(group)
  return { pairs, suggestions: yield* readSuggestions(group) }
}, snapshot)

export const getWbReconciliation = Effect.fn("GroupFigures.wbReconciliation")(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  if (version.status === "VERIFIED") return yield* readFrozen(version, "reconciliation")
  return yield* readReconciliation(yield* readGroup(version))
}, snapshot)
