import type { UseQueryResult } from "@tanstack/react-query"
import type { LegalEntity } from "../../src/domain/legal-entity.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { allPages, api } from "./client.ts"
import { useRead } from "./queries.ts"

export const useLegalEntities = (): UseQueryResult<Array<LegalEntity>> =>
  useRead(
    ["legal-entities"],
    allPages((query) => api.legalEntities.list({ query })),
    { staleTime: 60_000 }
  )

/** Names an entity by its id. A perimeter may hold entities that this user cannot see. */
export const useEntityName = (): ((id: string) => string) => {
  const t = useTexts(commonTexts)
  const { data } = useLegalEntities()
  return (id) => (data === undefined ? "…" : (data.find((entity) => entity.id === id)?.name ?? t("hiddenEntity")))
}
