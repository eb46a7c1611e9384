import { Effect, Schema } from "effect"
import { compareStatements, type ComparedVersion } from "../../../domain/consolidation/comparison/comparison.ts"
import { lineChanges, type LineChangesQuery } from "../../../domain/consolidation/comparison/line-changes.ts"
import {
  keyFiguresOf,
  MAX_PREDECESSORS,
  type Predecessor
} from "../../../domain/consolidation/comparison/predecessors.ts"
import { hasNoStatements } from "../../../domain/consolidation/figures.ts"
import type { Statements } from "../../../domain/consolidation/statements/statements.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { Uuid, type VersionId } from "../../../domain/ids.ts"
import { pageOfList, type PageQuery } from "../../../domain/page.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { readFrozenHeading, readFrozenResult } from "../figures/frozen.ts"
import { openFigures } from "../figures/open.ts"
import { findVersion, findWholeVersion } from "../versions/read.ts"

const described = (version: Version, consolidation_name: string): ComparedVersion => {
  const { id, consolidation_id, number, status } = version
  return { version_id: id, consolidation_id, consolidation_name, number, status }
}

/** The caller holds a snapshot. */
export const readComparison = Effect.fnUntraced(function* (statements: Statements, other: Version) {
  const { heading, results } = yield* openFigures(other)
  const otherStatements = (yield* results.statements) ?? (yield* hasNoStatements(other))
  return compareStatements(statements, otherStatements, described(other, heading.consolidation_name))
})

const readOrigins = Effect.fnUntraced(function* (version: Version) {
  const { results, books } = yield* openFigures(version)
  const { currency } = (yield* results.statements) ?? (yield* hasNoStatements(version))
  return { currency, contributions: (yield* results.contributions) ?? [], books: yield* books }
})

export const getLineChanges = Effect.fn("Comparison.lineChanges")(function* (id: VersionId, query: LineChangesQuery) {
  const sql = yield* Database
  const [version, otherVersion] = [yield* findWholeVersion(id), yield* findWholeVersion(query.compare_with)]
  const [own, other] = [yield* readOrigins(version), yield* readOrigins(otherVersion)]
  const ids = [...own.contributions, ...other.contributions]
    .filter(({ source }) => source === "adjustment")
    .map((each) => each.id)
  const adjustments = yield* allRows(
    Schema.Struct({ id: Uuid, origin_id: Uuid, description: Schema.String }),
    sql`SELECT id, coalesce(copy_of, id) AS origin_id, description FROM adjustments WHERE id = ANY(${ids}::uuid[])`
  )
  return yield* Effect.fromResult(lineChanges(own, other, new Map(adjustments.map((each) => [each.id, each])), query))
}, snapshot)

/** The row ends at a version that the caller cannot read whole, or that has no statements. */
export const listPredecessors = Effect.fn("Comparison.predecessors")(function* (id: VersionId, query: PageQuery) {
  const predecessors: Array<Predecessor> = []
  let version = yield* findWholeVersion(id)
  while (version.previous_version_id !== null && predecessors.length < MAX_PREDECESSORS) {
    version = yield* findVersion(version.previous_version_id)
    const statements = version.sees_whole_perimeter ? yield* readFrozenResult(version, "statements") : null
    if (statements === null) break
    const { consolidation_name } = yield* readFrozenHeading(version)
    predecessors.unshift({ ...described(version, consolidation_name), ...keyFiguresOf(statements) })
  }
  return pageOfList(predecessors, query)
}, snapshot)
