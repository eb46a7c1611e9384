import type { UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { Adjustment } from "../../../src/domain/consolidation/adjustment.ts"
import type { VersionId } from "../../../src/domain/ids.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

type Adjustments = ReadonlyArray<Adjustment>

export const readOwn = (params: { id: VersionId }): Effect.Effect<Adjustments, unknown> =>
  allPages((query) => api.adjustments.list({ params, query }))

export const readCarried = (params: { id: VersionId }): Effect.Effect<Adjustments, unknown> =>
  allPages((query) => api.adjustments.listCarried({ params, query }))

export const useAdjustments = (): UseQueryResult<Record<"own" | "carried", Adjustments>> => {
  const { params } = useVersion()
  return useRead(["all-adjustments", params.id], Effect.all({ own: readOwn(params), carried: readCarried(params) }))
}
