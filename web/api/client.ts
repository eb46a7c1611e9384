import { Effect } from "effect"
import { FetchHttpClient, HttpClient, HttpClientRequest } from "effect/http"
import { HttpApiClient } from "effect/http-api"
import { Api } from "../../src/api/api.ts"
import type { Page, PageQuery } from "../../src/domain/page.ts"
import { keyFor } from "./idempotency.ts"

const addIdempotencyKey = HttpClient.mapRequestEffect((request) =>
  request.method === "POST"
    ? Effect.map(keyFor(request.url), (key) => HttpClientRequest.setHeader(request, "idempotency-key", key))
    : Effect.succeed(request)
)

/** Every route of the service, typed by its definition. The browser adds the sign-in cookie. */
export const api = Effect.runSync(
  Effect.provide(
    HttpApiClient.make(Api, { baseUrl: location.origin, transformClient: addIdempotencyKey }),
    FetchHttpClient.layer
  )
)

/** Follows a list's cursor to its end. */
export const allPages = Effect.fnUntraced(function* <Item, E>(
  read: (query: PageQuery) => Effect.Effect<Page<Item>, E>
) {
  const items: Array<Item> = []
  let cursor: string | null = null
  do {
    const page: Page<Item> = yield* read({ limit: 1000, ...(cursor !== null && { cursor }) })
    items.push(...page.items)
    cursor = page.next_cursor
  } while (cursor !== null)
  return items
})
