import type { UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { VersionTrialBalance } from "../../../src/domain/consolidation/figures.ts"
import type { VersionId } from "../../../src/domain/ids.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

export interface TrialBalances {
  /** That of the first part, so it is never newer than any of them. */
  readonly figures_revision: string | undefined
  /** One for each chart and currency. */
  readonly parts: ReadonlyArray<VersionTrialBalance>
}

export const readTrialBalances = (params: { readonly id: VersionId }): Effect.Effect<TrialBalances, unknown> =>
  allPages((query) => api.groupFigures.parts({ params, query })).pipe(
    Effect.flatMap(Effect.forEach((query) => api.groupFigures.trialBalance({ params, query }))),
    Effect.map((parts) => ({ figures_revision: parts[0]?.figures_revision, parts }))
  )

export const useTrialBalances = (): UseQueryResult<TrialBalances> => {
  const { params } = useVersion()
  return useRead(["trial-balance", params.id], readTrialBalances(params))
}
