import { once } from "node:events"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import { text } from "node:stream/consumers"
import { Effect, Option, Predicate, Record, type Scope } from "effect"
import { type Call, calls, mayCall, pauseBetween, TASK_ID } from "../../domain/wb/imports/calls.ts"
import { hasScope, readClaims, type TokenClaims } from "../../domain/wb/token.ts"
import { type Answer, endpoints, problem } from "./endpoints.ts"
import { type Fault, faultyAnswer, throttled } from "./faults.ts"
import { type Row, type Seller, textOf } from "./seller.ts"
import { arrayBody, send, sendBody } from "./send.ts"
import { makeTasks, type Tasks } from "./tasks.ts"

export interface SimulatorOptions {
  readonly port?: number
  /** Multiplies Wildberries' pauses between requests: 1 is real, 0 (the default) turns the limits off. */
  readonly rateScale?: number
  /** Serves every token whose seller was not set. Without it they get 401. */
  readonly anySeller?: Seller
  /** Keeps each report page of `anySeller` in memory, so that a benchmark does not time the making of lines. */
  readonly keepPages?: boolean
  readonly pageRows?: number
  /** Asked for a fault whenever none is queued. */
  readonly faults?: (call: Call) => Fault
}

export interface SellerOptions {
  readonly pageRows?: number
  readonly gzip?: boolean
}

export interface LoggedRequest {
  readonly at: number
  readonly sellerId: string
  readonly call: Call
  /** The JSON body, or the query with the path's `task_id`. */
  readonly input: Row
  readonly status: number
}

export interface Simulator {
  readonly url: string
  readonly requests: ReadonlyArray<LoggedRequest>
  /** Sets or replaces what Wildberries knows of a seller. */
  readonly setSeller: (sellerId: string, seller: Seller, options?: SellerOptions) => void
  /** Queues faults, one for each of the seller's next requests to the call. */
  readonly failNext: (sellerId: string, call: Call, ...faults: ReadonlyArray<Fault>) => void
}

const exactIntegers = (_key: string, value: unknown, context?: { readonly source?: string }): unknown =>
  Number.isInteger(value) && !Number.isSafeInteger(value) && context?.source ? BigInt(context.source) : value

const taskInPath = /(?<=\/tasks\/)[^/]+/u

const readInput = async (request: IncomingMessage, url: URL): Promise<Row> => {
  const [taskId] = taskInPath.exec(url.pathname) ?? []
  if (taskId !== undefined) return { task_id: taskId }
  if (request.method === "GET") return Object.fromEntries(url.searchParams)
  const body: unknown = JSON.parse(await text(request), exactIntegers)
  return Predicate.isObject(body) ? body : {}
}

/** Wildberries' calls on a loopback port. `GET /requests` gives the log to another process. */
export const startSimulator = Effect.fnUntraced(function* (
  options: SimulatorOptions = {}
): Effect.fn.Return<Simulator, never, Scope.Scope> {
  const sellers = new Map<string, SellerOptions & { readonly seller: Seller }>()
  const queuedFaults = new Map<string, Array<Fault>>()
  const freeAt = new Map<string, number>()
  const tasksOfSellers = new Map<string, Tasks>()
  const keptPages = new Map<string, Promise<Array<Buffer>>>()
  const requests: Array<LoggedRequest> = []

  const refusal = (call: Call, { expiresAt, scopes, sellerId, type }: TokenClaims): Answer | undefined => {
    const now = Date.now()
    if (type === "test" || expiresAt.getTime() <= now) return problem(401, "the token is not valid")
    if (type === "service") return problem(403, "a service token needs the X-Client-Secret of its service")
    if (!hasScope(scopes, endpoints[call].category) || !mayCall(call, type))
      return problem(403, "the token is not allowed here")
    const pauseMs = pauseBetween(call, type) * (options.rateScale ?? 0)
    const fullAt = Math.max(now, freeAt.get(`${sellerId} ${call}`) ?? 0)
    const wait = fullAt - ((endpoints[call].burst?.[type] ?? 1) - 1) * pauseMs - now
    if (wait > 0) return throttled(Math.ceil(wait / 1000))
    freeAt.set(`${sellerId} ${call}`, fullAt + pauseMs)
    return undefined
  }

  const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const reply = (answer: Answer): Promise<void> => send(response, answer, { kind: "none" }, false)
    const url = new URL(request.url ?? "/", "http://simulator")
    if (url.pathname === "/requests") return reply({ status: 200, json: requests })
    const call = Record.keys(calls).find((name) => calls[name].path === url.pathname.replace(taskInPath, TASK_ID))
    if (!call || request.method !== endpoints[call].method) return reply(problem(404, "no such path"))
    const claims = Option.getOrUndefined(readClaims(request.headers.authorization?.replace(/^Bearer /u, "") ?? ""))
    if (!claims) return reply(problem(401, "the token is malformed"))

    const { sellerId } = claims
    const input = await readInput(request, url)
    const {
      seller = options.anySeller,
      pageRows = options.pageRows ?? Infinity,
      gzip = false
    } = sellers.get(sellerId) ?? {}
    const refused = refusal(call, claims)
    const fault = (refused
      ? undefined
      : (queuedFaults.get(`${sellerId} ${call}`)?.shift() ?? options.faults?.(call))) ?? { kind: "none" }
    const tasks = tasksOfSellers.get(sellerId) ?? makeTasks(options.rateScale ?? 0)
    tasksOfSellers.set(sellerId, tasks)
    if (fault.kind === "task") tasks.force(textOf(input["task_id"]), fault.status)
    const answer =
      refused ??
      faultyAnswer(fault, input, (asked) =>
        seller ? endpoints[call].answer(seller, asked, pageRows, tasks) : problem(401, "the token is revoked")
      )
    requests.push({ at: Date.now(), sellerId, call, input, status: "rows" in answer ? 200 : answer.status })

    if (options.keepPages && seller === options.anySeller && fault.kind === "none" && "rows" in answer) {
      const key = `${call} ${JSON.stringify(input)}`
      const page = keptPages.get(key) ?? Array.fromAsync(arrayBody(answer.rows, fault, Promise.resolve()))
      keptPages.set(key, page)
      return sendBody(response, await page, false)
    }
    return send(response, answer, fault, gzip && request.headers["accept-encoding"]?.includes("gzip") === true)
  }

  const server = yield* Effect.acquireRelease(
    Effect.promise(async () => {
      // A client that hangs up, a body cut on purpose and a body that is not JSON all end the same way.
      const listening = createServer(
        (request, response) => void serve(request, response).catch(() => response.destroy())
      )
      await once(listening.listen(options.port ?? 0, "127.0.0.1"), "listening")
      return listening
    }),
    (listening) => Effect.sync(() => listening.close().closeAllConnections())
  )
  const address = server.address()

  return {
    url: `http://127.0.0.1:${typeof address === "object" ? address?.port : address}`,
    requests,
    setSeller: (sellerId, seller, sellerOptions) => void sellers.set(sellerId, { seller, ...sellerOptions }),
    failNext: (sellerId, call, ...faults) => {
      const key = `${sellerId} ${call}`
      queuedFaults.set(key, [...(queuedFaults.get(key) ?? []), ...faults])
    }
  }
})
