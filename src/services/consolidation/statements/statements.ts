import { Effect } from "effect"
import { hasNoStatements } from "../../../domain/consolidation/figures.ts"
import { lineSources, type LineSourcesQuery } from "../../../domain/consolidation/statements/line-sources.ts"
import { notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { readComparison } from "../comparison/comparison.ts"
import { openFigures } from "../figures/open.ts"
import { findWholeVersion } from "../versions/read.ts"

export const getStatements = Effect.fn("Statements.get")(function* (id: VersionId, compareWith?: VersionId) {
  const version = yield* findWholeVersion(id)
  const other = compareWith && (yield* findWholeVersion(compareWith))
  const { heading, results } = yield* openFigures(version)
  const statements = (yield* results.statements) ?? (yield* hasNoStatements(version))
  const comparison = other && (yield* readComparison(statements, other))
  return { ...statements, figures_revision: heading.figures_revision, ...(comparison && { comparison }) }
}, snapshot)

export const getLineSources = Effect.fn("Statements.lineSources")(function* (id: VersionId, query: LineSourcesQuery) {
  const version = yield* findWholeVersion(id)
  if (query.legal_entity_id !== undefined && !version.legal_entity_ids.includes(query.legal_entity_id)) {
    return yield* notFound("legal entity in the version", query.legal_entity_id)
  }
  const { heading, results } = yield* openFigures(version)
  const contributions = (yield* results.contributions) ?? (yield* hasNoStatements(version))
  const sources = yield* Effect.fromResult(lineSources(contributions, query))
  return { ...sources, figures_revision: heading.figures_revision }
}, snapshot)
