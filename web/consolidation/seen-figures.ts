import type { QueryKey, UseQueryResult } from "@tanstack/react-query"
import { Effect } from "effect"
import { createContext, use, useEffect, useRef, type RefObject } from "react"
import type { VersionStatements } from "../../src/domain/consolidation/figures.ts"
import { isWorking } from "../../src/domain/consolidation/version.ts"
import { NO_REVISION } from "../../src/domain/revision.ts"
import { useUser } from "../access/session/session.ts"
import { api } from "../api/client.ts"
import { queryClient, useRead } from "../api/queries.ts"
import { rereadConsolidation, useVersion } from "./open-version.ts"
import { readTrialBalances, type TrialBalances } from "./trial-balance/queries.ts"

/** What a version's tabs have shown to the user. */
export interface Seen {
  /** That of the figures last on the screen, whichever tab had them. */
  readonly revision?: string | undefined
  readonly isOnScreen?: boolean
  /** The trial balance as it was last on the screen. */
  readonly balance?: TrialBalances
  /** The trial balance behind another tab's figures, read only so that a change can be told in amounts. */
  readonly balanceBehind?: TrialBalances
  /** The statements as they were last on the screen. */
  readonly statements?: VersionStatements
}

export const SeenFigures = createContext<RefObject<Seen>>({ current: {} })

/** The memory of one version's page. The user's own change while no tab has loaded leaves no figures seen. */
export const useSeenFigures = (): RefObject<Seen> => {
  const seen = useRef<Seen>({})
  useEffect(
    () =>
      queryClient.getMutationCache().subscribe((event) => {
        const isOwnChange = event.type === "updated" && event.action.type === "success"
        if (isOwnChange && !seen.current.isOnScreen) seen.current = { ...seen.current, revision: undefined }
      }),
    []
  )
  return seen
}

type ShownResult = TrialBalances | VersionStatements | { readonly figures_revision: string | undefined } | null

/** A tab calls this with the figures that it shows. */
export const useShownFigures = ({ data }: UseQueryResult<ShownResult>): void => {
  const seen = use(SeenFigures)
  const { params, consolidation, canChange } = useVersion()
  const revision = data?.figures_revision
  const balance = data && "parts" in data ? data : undefined
  const statements = data && "headline" in data ? data : undefined
  const behind = useRead(["balance-behind", params.id, revision], readTrialBalances(params), {
    enabled: canChange && revision !== undefined && balance === undefined,
    staleTime: Infinity
  }).data
  useEffect(() => {
    if (revision === undefined) return undefined
    // The version's own revision is sent too, and must not lag behind the figures.
    const hasMoved = seen.current.revision !== undefined && seen.current.revision !== revision
    if (hasMoved) void rereadConsolidation(consolidation.id)
    seen.current = {
      ...seen.current,
      revision,
      isOnScreen: true,
      ...(balance && { balance }),
      ...(statements && { statements }),
      ...(behind?.figures_revision === revision && { balanceBehind: behind })
    }
    return () => {
      seen.current = { ...seen.current, isOnScreen: false }
    }
  }, [seen, revision, balance, statements, behind, consolidation.id])
}

/**
 * `useRead` for a tab whose answer has no `figures_revision` of its own. The revision is read first, so it is never
 * newer than what the tab shows.
 */
export const useShownInputs = <A, E>(key: QueryKey, request: Effect.Effect<A, E>): UseQueryResult<{ shown: A }> => {
  const { params, version } = useVersion()
  const mayVerify = useUser().canEdit && version.sees_whole_perimeter && isWorking(version.status)
  // The tab may be where failing figures are put right, so it still opens. Verifying then shows them and asks again.
  const revision = api.groupFigures.readiness({ params }).pipe(
    Effect.map(({ figures_revision }) => figures_revision),
    Effect.orElseSucceed(() => NO_REVISION)
  )
  const query = useRead(key, Effect.all({ figures_revision: mayVerify ? revision : Effect.undefined, shown: request }))
  useShownFigures(query)
  return query
}
