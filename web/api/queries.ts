import {
  keepPreviousData,
  MutationCache,
  QueryCache,
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type QueryKey,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult
} from "@tanstack/react-query"
import { Effect } from "effect"
import { useRef } from "react"
import type { Page, PageQuery } from "../../src/domain/page.ts"
import { problemOf } from "../problems/problem.ts"
import { ignoreRestOfDoubleClick } from "../ui/double-click.ts"
import { withKeys, type SaveKeys } from "./idempotency.ts"

export const sessionKey = ["session"]

const noticeEndedSession = (error: unknown): void => {
  if (problemOf(error).code === "UNAUTHORIZED") void queryClient.invalidateQueries({ queryKey: sessionKey })
}

const wasSignedOut = (): boolean => queryClient.getQueryData<{ user: unknown }>(sessionKey)?.user === null

/** Not a full disk or a crash over a file, which the next second does not mend. */
const PASSING = new Set([
  "NO_CONNECTION",
  "SERVICE_UNAVAILABLE",
  "DATABASE_DOWN",
  "OBJECT_STORE_DOWN",
  "MESSAGE_BUS_DOWN"
])

const isPassing = (error: unknown): boolean => PASSING.has(problemOf(error).explanation.code)

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeEndedSession }),
  mutationCache: new MutationCache({ onError: noticeEndedSession }),
  defaultOptions: {
    // The service may be on this very machine, so the browser's idea of being offline says nothing about it.
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && isPassing(error) },
    mutations: { networkMode: "always" }
  }
})

/** After a change: renews what is on the screen, and drops what other screens showed so that it never comes back. */
export const readAgain = async (): Promise<void> => {
  await Promise.all([queryClient.resetQueries({ type: "inactive" }), queryClient.invalidateQueries()])
}

type ReadOptions<A> = Pick<UseQueryOptions<A>, "enabled" | "refetchInterval" | "staleTime" | "placeholderData">

/** Runs a request and caches its answer. The key must hold everything that the request depends on. */
export const useRead = <A, E>(
  key: QueryKey,
  request: Effect.Effect<A, E>,
  options?: ReadOptions<A>
): UseQueryResult<A> =>
  useQuery({ queryKey: key, queryFn: ({ signal }) => Effect.runPromise(request, { signal }), ...options })

/** The same for a list that grows a page at a time. */
export const useReadPages = <Item, E>(
  key: QueryKey,
  request: (query: PageQuery) => Effect.Effect<Page<Item>, E>,
  options?: {
    readonly refetchInterval?: (items: ReadonlyArray<Item>) => number | false
    /** Shows the list of the key before until the new one comes. */
    readonly keepsPrevious?: boolean
  }
): UseInfiniteQueryResult<Array<Item>> =>
  useInfiniteQuery({
    queryKey: key,
    initialPageParam: {},
    ...(options?.keepsPrevious && { placeholderData: keepPreviousData }),
    queryFn: ({ pageParam, signal }) => Effect.runPromise(request(pageParam), { signal }),
    getNextPageParam: ({ next_cursor }: Page<Item>): PageQuery | null =>
      next_cursor === null ? null : { cursor: next_cursor },
    select: ({ pages }) => pages.flatMap((page) => page.items),
    refetchInterval: ({ state }) =>
      options?.refetchInterval?.(state.data?.pages.flatMap((page) => page.items) ?? []) ?? false
  })

/**
 * Sends a change, then reads everything on the screen again: one change can move many figures, and a refusal often
 * means that the screen was out of date. `onDone` runs before that.
 *
 * A change is made once: `mutate` does nothing while it is under way, and a new try repeats the keys of the last.
 */
export const useChange = <A, E, Input = void>(
  request: (input: Input) => Effect.Effect<A, E>,
  onDone?: (result: A) => unknown
): UseMutationResult<A, Error, Input> => {
  const keys = useRef<SaveKeys>(new Map())
  // `isPending` comes a render too late for a second Enter.
  const isUnderWay = useRef(false)
  const change = useMutation({
    mutationFn: (input: Input) => Effect.runPromise(withKeys(request(input), keys.current)),
    onSuccess: async (result) => {
      keys.current.clear()
      // The user has signed in elsewhere since. Closing the form before that is known would lead to the sign-in page.
      if (wasSignedOut()) await queryClient.invalidateQueries({ queryKey: sessionKey })
      await onDone?.(result)
    },
    onError: (error) => {
      // The user now knows that an earlier try was saved, so another one is meant as a new save.
      if (problemOf(error).code === "IDEMPOTENCY_KEY_REUSED") keys.current.clear()
    },
    onSettled: async () => {
      await readAgain()
      isUnderWay.current = false
    }
  })
  const mutate: typeof change.mutate = (...input) => {
    if (isUnderWay.current) return
    isUnderWay.current = true
    ignoreRestOfDoubleClick()
    change.mutate(...input)
  }
  return { ...change, mutate }
}

/** An `onDone` that loads another page afresh. It never ends, so nothing asks again for what is gone. */
export const departTo = (path: string) => (): Promise<never> => new Promise(() => location.replace(path))
