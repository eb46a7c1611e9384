import type { UseQueryResult } from "@tanstack/react-query"
import { createContext, use } from "react"
import type { NamedEntity } from "../../src/domain/consolidation/version.ts"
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

/** On a verified version's screens, the names that it was verified with. They come before today's. */
export const VerifiedNames = createContext<ReadonlyArray<NamedEntity> | undefined>(undefined)

/** Names an entity by its id. A perimeter may hold entities that this user cannot see. */
export const useEntityName = (): ((id: string) => string) => {
  const t = useTexts(commonTexts)
  const { data } = useLegalEntities()
  const entities = [...(use(VerifiedNames) ?? []), ...(data ?? [])]
  return (id) => entities.find((entity) => entity.id === id)?.name ?? (data === undefined ? "…" : t("hiddenEntity"))
}

/** Names the entity of a file or a document. A deleted one, which only administrators see, can outlive its entity. */
export const useOwnerName = (): ((owned: { legal_entity_id: string; status: string }) => string) => {
  const t = useTexts(commonTexts)
  const { data } = useLegalEntities()
  const entityName = useEntityName()
  return ({ legal_entity_id, status }) => {
    const isUnlisted = data !== undefined && !data.some(({ id }) => id === legal_entity_id)
    return status === "DELETED" && isUnlisted ? t("deletedEntity") : entityName(legal_entity_id)
  }
}
