import { Effect } from "effect"
import { NotInThisVersion } from "../../../domain/consolidation/figures.ts"
import { lineSources, type LineSourcesQuery } from "../../../domain/consolidation/statements/line-sources.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { openFigures } from "../figures/open.ts"
import { findWholeVersion } from "../versions/read.ts"

const hasNoStatements = ({ number }: Version): NotInThisVersion =>
  new NotInThisVersion({
    detail: `Version ${number} was verified before Svod made statements, and keeps the figures it had. Create a new version.`
  })

export const getStatements = Effect.fn("Statements.get")(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  const { heading, results } = yield* openFigures(version)
  const statements = (yield* results.statements) ?? (yield* hasNoStatements(version))
  return { ...statements, figures_revision: heading.figures_revision }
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
