import type { UseQueryResult } from "@tanstack/react-query"
import { Effect, Result } from "effect"
import { createContext, use } from "react"
import type { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { checkEditLock, isWorking, type Version } from "../../src/domain/consolidation/version.ts"
import { ConsolidationId } from "../../src/domain/ids.ts"
import { useUser } from "../access/session/session.ts"
import { allPages, api } from "../api/client.ts"
import { queryClient, useRead } from "../api/queries.ts"
import { usePathId } from "../ui/address.ts"

export interface OpenConsolidation {
  readonly consolidation: Consolidation
  readonly versions: ReadonlyArray<Version>
}

/** The consolidation that the address names. It is read again now and then, as edit locks come and go. */
export const useOpenConsolidation = (): UseQueryResult<OpenConsolidation> => {
  const params = { id: usePathId("id", ConsolidationId) }
  const read = Effect.all({
    consolidation: api.consolidations.get({ params }),
    versions: allPages((query) => api.versions.list({ params, query }))
  })
  return useRead(["consolidation", params.id], read, { refetchInterval: 30_000 })
}

/** Before going to a new version, which its page looks up in this list. */
export const rereadConsolidation = (id: ConsolidationId): Promise<void> =>
  queryClient.invalidateQueries({ queryKey: ["consolidation", id] })

export const versionPath = ({ consolidation_id, number }: Pick<Version, "consolidation_id" | "number">): string =>
  `/consolidations/${consolidation_id}/versions/${number}`

export const OpenVersion = createContext<(OpenConsolidation & { readonly version: Version }) | undefined>(undefined)

interface VersionInUse extends OpenConsolidation {
  readonly version: Version
  /** The path parameters of the version's routes. */
  readonly params: Pick<Version, "id">
  /** Whether this user may change the version right now. */
  readonly canChange: boolean
}

export const useVersion = (): VersionInUse => {
  const open = use(OpenVersion)
  const user = useUser()
  if (open === undefined) throw new Error("useVersion needs the version's page around it")
  const { version } = open
  const isFree = isWorking(version.status) && Result.isSuccess(checkEditLock(version, user.id))
  return { ...open, params: { id: version.id }, canChange: user.canEdit && version.sees_whole_perimeter && isFree }
}
