import type { UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { VersionStatements } from "../../../src/domain/consolidation/figures.ts"
import type { FiledProfit } from "../../../src/domain/consolidation/statements/filed-profit.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

/** Null for a version that was verified before there were statements. */
export const useStatements = (): UseQueryResult<VersionStatements | null> => {
  const { params } = useVersion()
  return useRead(
    ["statements", params.id],
    Effect.catchTag(api.statements.get({ params, query: {} }), "NotInThisVersion", () => Effect.succeed(null))
  )
}

export const useFiledProfits = (): UseQueryResult<ReadonlyArray<FiledProfit>> => {
  const { params } = useVersion()
  return useRead(
    ["filed-profits", params.id],
    allPages((query) => api.statements.listFiledProfits({ params, query }))
  )
}
