import type { UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { StatementsComparison } from "../../../src/domain/consolidation/comparison/comparison.ts"
import type { Predecessor } from "../../../src/domain/consolidation/comparison/predecessors.ts"
import type { Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import type { VersionId } from "../../../src/domain/ids.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

export const usePredecessors = (): UseQueryResult<ReadonlyArray<Predecessor>> => {
  const { params, version } = useVersion()
  return useRead(
    ["predecessors", params.id, version.previous_version_id],
    version.previous_version_id === null
      ? Effect.succeed([])
      : allPages((query) => api.statements.predecessors({ params, query }))
  )
}

export interface Compared {
  readonly statements: Statements
  readonly comparison: StatementsComparison
}

/** Null if either version was verified before there were statements. */
export const useCompared = (compare_with: VersionId): UseQueryResult<Compared | null> => {
  const { params } = useVersion()
  const read = api.statements.get({ params, query: { compare_with } }).pipe(
    Effect.map(({ comparison, ...statements }) => (comparison === undefined ? null : { statements, comparison })),
    Effect.catchTag("NotInThisVersion", () => Effect.succeed(null))
  )
  return useRead(["compared", params.id, compare_with], read)
}
