import type { UseQueryResult } from "@tanstack/react-query"
import type { VersionTrialBalance } from "../../../src/domain/consolidation/figures.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

export const useTrialBalance = (): UseQueryResult<VersionTrialBalance> => {
  const { params } = useVersion()
  return useRead(["trial-balance", params.id], api.groupFigures.trialBalance({ params }))
}
