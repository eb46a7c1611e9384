import type { UseQueryResult } from "@tanstack/react-query"
import type { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { allPages, api } from "./client.ts"
import { useRead } from "./queries.ts"

export const useConsolidations = (): UseQueryResult<Array<Consolidation>> =>
  useRead(
    ["consolidations"],
    allPages((query) => api.consolidations.list({ query }))
  )
