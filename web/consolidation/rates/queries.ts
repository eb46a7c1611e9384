import type { UseQueryResult } from "@tanstack/react-query"
import type { Rates, RevisedRates } from "../../../src/domain/consolidation/rates/rates.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useVersion } from "../open-version.ts"

export const useRates = (): UseQueryResult<ReadonlyArray<RevisedRates>> => {
  const { params } = useVersion()
  return useRead(
    ["rates", params.id],
    allPages((query) => api.rates.list({ params, query }))
  )
}

/** Nothing for an entity whose books are in the currency of the statements. */
export const useRatesOfEntity = (): ((id: string) => Rates | undefined) => {
  const all = useRates().data ?? []
  return (id) => all.find(({ legal_entity_ids }) => legal_entity_ids.some((each) => each === id))
}
