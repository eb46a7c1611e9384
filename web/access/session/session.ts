import { useMutation, type UseMutationResult, type UseQueryResult } from "@tanstack/react-query"
import { Effect, Predicate } from "effect"
import { createContext, use } from "react"
import { useLocation, useNavigate } from "react-router"
import type { Identity } from "../../../src/domain/access/actor.ts"
import { api } from "../../api/client.ts"
import { queryClient, sessionKey, useRead } from "../../api/queries.ts"

interface Session {
  readonly needs_setup: boolean
  readonly user: Identity | null
}

export const useSession = (): UseQueryResult<Session> => useRead(sessionKey, api.sessions.current())

/** For work that goes on outside the page. */
export const signedInUserId = (): Identity["id"] | undefined => queryClient.getQueryData<Session>(sessionKey)?.user?.id

export const SignedInUser = createContext<Identity | undefined>(undefined)

export const useUser = (): Identity & { readonly isAdmin: boolean; readonly canEdit: boolean } => {
  const user = use(SignedInUser)
  if (user === undefined) throw new Error("useUser needs the shell around it")
  return { ...user, isAdmin: user.role === "admin", canEdit: user.role !== "viewer" }
}

/** The token of a one-time link. */
export const useLinkToken = (): string | null => new URLSearchParams(useLocation().hash.slice(1)).get("token")

/** Signs in by the given request, then goes to the page that the user first asked for. */
export const useEntry = <Input, E>(
  request: (input: Input) => Effect.Effect<Identity, E>
): UseMutationResult<Identity, Error, Input> => {
  const navigate = useNavigate()
  const state: unknown = useLocation().state
  return useMutation({
    mutationFn: (input: Input) => Effect.runPromise(request(input)),
    onSuccess: (user) => {
      queryClient.removeQueries()
      queryClient.setQueryData<Session>(sessionKey, { needs_setup: false, user })
      return navigate(Predicate.isString(state) ? state : "/", { replace: true })
    }
  })
}
