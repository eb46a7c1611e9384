import { setImmediate } from "node:timers/promises"
import { createGunzip } from "node:zlib"
import { NodeStream } from "@effect/platform-node"
import { Cause, Effect, Exit, Metric, Predicate, Redacted, Stream } from "effect"
import { HttpClient, type HttpClientError, HttpClientRequest, type HttpClientResponse } from "effect/http"
import { type Call, calls } from "../../domain/wb/imports/calls.ts"
import {
  type WbError,
  WbNetworkError,
  WbRefused,
  WbResponseTimeout,
  WbServerError,
  WbThrottled
} from "../../domain/wb/imports/errors.ts"
import { grownBudgetMs } from "../../domain/wb/imports/retry.ts"
import { Settings } from "../settings/settings.ts"
import { makeBudget } from "./budget.ts"
import { explanation } from "./decoding.ts"
import type { Body } from "./json.ts"

export interface HttpCall {
  readonly call: Call
  /** Has only a path; the exchange adds the host and the token. */
  readonly http: HttpClientRequest.HttpClientRequest
  /** Replaces the shared budget, and makes a body that outlasts it a final error. */
  readonly timeoutMs?: number
  /** The words of a 400 that only means that there is nothing to send. */
  readonly emptyRefusal?: RegExp
}

export interface Caller {
  readonly token: Redacted.Redacted
  /** How often this request has run out of time before. */
  readonly timeouts: number
}

const latency = Metric.histogram("svod_wb_request_duration_seconds", {
  description: "Time spent waiting for Wildberries in one request",
  boundaries: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300]
})

const networkError = ({ reason }: HttpClientError.HttpClientError): WbNetworkError =>
  new WbNetworkError({ reason: (reason.cause instanceof Error && reason.cause.message) || "the connection failed" })

const bytesOf = (response: HttpClientResponse.HttpClientResponse): Stream.Stream<Uint8Array, WbNetworkError> => {
  const received = Stream.mapError(response.stream, networkError)
  if (response.headers["content-encoding"] !== "gzip") return received
  return NodeStream.pipeThroughDuplex(received, {
    evaluate: () => createGunzip({ chunkSize: 64 * 1024 }),
    onError: () => new WbNetworkError({ reason: "the compressed body was cut short" })
  })
}

// Node reads megabytes from a ready socket in one turn, and every other request would wait while they are decoded.
const letOthersRun = Effect.promise(() => setImmediate())

const noRows: Body = Stream.succeed(Buffer.from("[]"))

const MAX_RETRY_SECONDS = 26 * 60 * 60

const retryMs = (header: string | undefined): number | undefined =>
  Number(header) > 0 ? Math.min(Number(header), MAX_RETRY_SECONDS) * 1000 : undefined

const codeOf = (exit: Exit.Exit<unknown, unknown>): unknown => {
  if (Exit.isSuccess(exit)) return "OK"
  const error = Cause.squash(exit.cause)
  return Predicate.hasProperty(error, "code") ? error.code : "ABANDONED"
}

export const makeExchange = Effect.gen(function* () {
  const { wbApiTimeoutMs, wbBaseUrl, wbReportRequestTimeoutMs } = yield* Settings
  const http = HttpClient.withScope(yield* HttpClient.HttpClient)

  /** One request, never repeated here. `read` gets the body of a success while it is still arriving. */
  return Effect.fn("Wildberries.exchange")(function* <A, E, R>(
    { call, emptyRefusal, http: request, timeoutMs }: HttpCall,
    { timeouts, token }: Caller,
    read: (body: Body) => Effect.Effect<A, E, R>
  ) {
    const budgetMs = timeoutMs ?? grownBudgetMs(wbApiTimeoutMs, timeouts, wbReportRequestTimeoutMs)
    const budget = yield* makeBudget(budgetMs)
    const event: { status: number | null; headersMs: number | null } = { status: null, headersMs: null }
    yield* Effect.addFinalizer((exit) =>
      Effect.logInfo("wb-api.request").pipe(
        Effect.annotateLogs({ endpoint: calls[call].path, ...event, code: codeOf(exit), durationMs: budget.spentMs() }),
        Effect.andThen(Metric.update(Metric.withAttributes(latency, { call }), budget.spentMs() / 1000))
      )
    )

    const addressed = request.pipe(
      HttpClientRequest.prependUrl(wbBaseUrl ?? calls[call].origin),
      HttpClientRequest.setHeaders({ authorization: Redacted.value(token), "accept-encoding": "gzip" })
    )
    const response = yield* budget.spend(
      http
        .execute(addressed)
        .pipe(Effect.provideService(HttpClient.TracerPropagationEnabled, false), Effect.mapError(networkError)),
      () => new WbNetworkError({ reason: `no answer within ${budgetMs} ms`, timedOut: true })
    )
    const { status } = response
    event.status = status
    event.headersMs = budget.spentMs()

    const late = (): WbError => new WbResponseTimeout({ status, budgetMs, ownTimeout: timeoutMs !== undefined })
    const body = Stream.transformPull(bytesOf(response), (pull) =>
      Effect.succeed(Effect.andThen(letOthersRun, budget.spend(pull, late)))
    )
    if (status === 200) return yield* read(body)
    if (status === 204) return yield* read(noRows)
    if (status === 429) return yield* new WbThrottled({ retryMs: retryMs(response.headers["x-ratelimit-retry"]) })
    if (status >= 500) return yield* new WbServerError({ status })
    const said = (yield* explanation(body)).replaceAll(Redacted.value(token), "the token")
    if (status === 400 && emptyRefusal?.test(said)) return yield* read(noRows)
    return yield* new WbRefused({ status, said: said.slice(0, 300) })
  }, Effect.scoped)
})
