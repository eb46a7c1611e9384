import { ByteSize, Duration, Effect, type Layer, type Types } from "effect"
import { HttpMiddleware, HttpRouter, HttpServerRequest, HttpServerResponse } from "effect/http"
import type { IpNetwork } from "effect/net"
import { IfMatch } from "../domain/revision.ts"
import { answerWithProblems } from "./problems.ts"

type Response = HttpServerResponse.HttpServerResponse
type Handler = Effect.Effect<Response, Types.unhandled>

/** For JSON. Routes that take files set their own limit. */
const MAX_BODY = ByteSize.megabytes(5)

// A route may set any of these itself.
const defaultHeaders = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "referrer-policy": "same-origin"
}

/** Gives a request its id, body limit, safe headers, problem answers and one log line. */
const serveRequest = Effect.fnUntraced(function* (handler: Handler) {
  const { method, url, headers } = yield* HttpServerRequest.HttpServerRequest
  const requestId = /^[\w-]{8,64}$/u.exec(headers["x-request-id"] ?? "")?.[0] ?? crypto.randomUUID()
  const [duration, response] = yield* answerWithProblems(handler, requestId).pipe(
    Effect.provideService(HttpServerRequest.MaxBodySize, MAX_BODY),
    Effect.provideService(IfMatch, headers["if-match"]),
    Effect.annotateLogs({ requestId }),
    Effect.timed
  )

  // Reads that succeed would drown the log: the console and health checks poll.
  const log = method === "GET" && response.status < 400 ? Effect.logDebug : Effect.logInfo
  const durationMs = Math.round(Duration.toMillis(duration))
  yield* Effect.annotateLogs(log("http.request"), {
    requestId,
    method,
    path: url.split("?")[0],
    status: response.status,
    durationMs
  })
  return HttpServerResponse.setHeaders(response, {
    ...defaultHeaders,
    ...(response.status === 401 && { "www-authenticate": "Bearer" }),
    ...response.headers,
    "x-request-id": requestId
  })
})

export const everyRequest = (
  trustedProxies: ReadonlyArray<IpNetwork.IpNetwork>
): Layer.Layer<never, never, HttpRouter.HttpRouter> => {
  const withClientAddress = HttpMiddleware.xForwardedHeaders({ trustedProxies })
  return HttpRouter.middleware((handler: Handler) => withClientAddress(serveRequest(handler)), { global: true })
}
