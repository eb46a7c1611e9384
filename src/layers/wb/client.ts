import { NodeHttpClient } from "@effect/platform-node"
import { Context, Effect, flow, identity, Layer, Schema, type Stream } from "effect"
import { HttpBody, HttpClientRequest } from "effect/http"
import type { DateRange } from "../../domain/calendar.ts"
import { AdvertCharge } from "../../domain/wb/imports/advert-charges.ts"
import { type Call, calls, LIST_PAGE_REPORTS, REPORT_PAGE_LINES, TASK_ID } from "../../domain/wb/imports/calls.ts"
import type { WbError, WbThrottled } from "../../domain/wb/imports/errors.ts"
import { Campaigns, CampaignStats, Order, Sale } from "../../domain/wb/imports/feeds.ts"
import {
  AcceptanceRow,
  CreatedTask,
  StorageRow,
  type TaskKind,
  taskKinds,
  TaskState
} from "../../domain/wb/imports/tasks.ts"
import { idFields, projectedFields, ReportLine } from "../../domain/wb/line.ts"
import type { Periodicity } from "../../domain/wb/reports/daily.ts"
import { ListedReport } from "../../domain/wb/reports/reconciliation.ts"
import { Settings } from "../settings/settings.ts"
import { decodeRows, document } from "./decoding.ts"
import { type Caller, type HttpCall, makeExchange } from "./exchange.ts"
import { type Body, elements } from "./json.ts"
import { requireMoney } from "./projection.ts"

/** A request that is ready to go. Its answer is a Stream of rows where it can be large, and an Effect elsewhere. */
export interface WbRequest<Answer> {
  readonly call: Call
  /** Sends it once. `read` starts as soon as Wildberries accepts it, and the connection closes when `read` ends. */
  readonly send: <A, E, R>(
    caller: Caller,
    read: (answer: Answer) => Effect.Effect<A, E, R>
  ) => Effect.Effect<A, E | WbError | WbThrottled, R>
}

export type Rows<Row> = Stream.Stream<Row, WbError>

interface ReportPage {
  /** The last line of the page before. */
  readonly rrdId: string
  /** Whether to ask only for the fields that Svod keeps. */
  readonly projected: boolean
}

export const FIRST_RRD_ID = "0"

/** Only the first page can show that Wildberries did not understand `fields`. */
export const testsProjection = ({ projected, rrdId }: ReportPage): boolean => projected && rrdId === FIRST_RRD_ID

const get = (call: Call, urlParams: Record<string, string> = {}): HttpCall => ({
  call,
  http: HttpClientRequest.get(calls[call].path, { urlParams })
})

const getOfTask = (call: Call, taskId: string): HttpCall => ({
  call,
  http: HttpClientRequest.get(calls[call].path.replace(TASK_ID, taskId))
})

const post = (call: Call, json: string): HttpCall => ({
  call,
  http: HttpClientRequest.post(calls[call].path, { body: HttpBody.text(json, "application/json") })
})

const reportQuery = ({ from, to }: DateRange, period: Periodicity) => ({ dateFrom: from, dateTo: to, period })

const listOrNull = <Row>(row: Schema.Decoder<Row>) =>
  flow(
    document(Schema.NullOr(Schema.Array(row))),
    Effect.map((rows) => rows ?? [])
  )

const decodeLines = decodeRows(ReportLine, idFields)
const decodeOrders = decodeRows(Order)
const decodeSales = decodeRows(Sale)
const decodeStorage = decodeRows(StorageRow)
const decodeAcceptance = decodeRows(AcceptanceRow)

const make = Effect.gen(function* () {
  const { wbReportRequestTimeoutMs } = yield* Settings
  const exchange = yield* makeExchange

  const request = <Answer>(httpCall: HttpCall, decode: (body: Body) => Answer): WbRequest<Answer> => ({
    call: httpCall.call,
    send: (caller, read) => exchange(httpCall, caller, (body) => read(decode(body)))
  })

  return {
    reportPage: (period: DateRange, page: ReportPage, periodicity: Periodicity = "weekly") => {
      const query = {
        ...reportQuery(period, periodicity),
        limit: REPORT_PAGE_LINES,
        ...(page.projected && { fields: projectedFields })
      }
      // The cursor goes in as digits, since a double may not hold it.
      const json = `{"rrdId":${page.rrdId},${JSON.stringify(query).slice(1)}`
      return request({ ...post("detailed", json), timeoutMs: wbReportRequestTimeoutMs }, (body) =>
        decodeLines(elements(body).pipe(testsProjection(page) ? requireMoney : identity))
      )
    },

    reportList: (period: DateRange, offset: number, periodicity: Periodicity = "weekly") =>
      request(
        post("list", JSON.stringify({ ...reportQuery(period, periodicity), limit: LIST_PAGE_REPORTS, offset })),
        document(Schema.Array(ListedReport))
      ),

    orders: (dateFrom: string) => request(get("orders", { dateFrom }), (body) => decodeOrders(elements(body))),

    sales: (dateFrom: string) => request(get("sales", { dateFrom }), (body) => decodeSales(elements(body))),

    campaigns: request(get("campaigns"), document(Campaigns)),

    charges: ({ from, to }: DateRange) => request(get("charges", { from, to }), listOrNull(AdvertCharge)),

    campaignStats: ({ from, to }: DateRange, campaignIds: ReadonlyArray<string>) => {
      const query = { ids: campaignIds.join(","), beginDate: from, endDate: to }
      return request({ ...get("fullstats", query), emptyRefusal: /no statistics/iu }, listOrNull(CampaignStats))
    },

    createTask: (kind: TaskKind, { from, to }: DateRange) =>
      request(get(taskKinds[kind].create, { dateFrom: from, dateTo: to }), document(CreatedTask)),

    taskState: (kind: TaskKind, taskId: string) =>
      request(getOfTask(taskKinds[kind].status, taskId), document(TaskState)),

    storageRows: (taskId: string) => request(getOfTask("storageRows", taskId), (body) => decodeStorage(elements(body))),

    acceptanceRows: (taskId: string) =>
      request(getOfTask("acceptanceRows", taskId), (body) => decodeAcceptance(elements(body)))
  }
})

/** Every call that Svod makes to Wildberries: what it sends, and how its answer is decoded. */
export class Wildberries extends Context.Service<Wildberries, Effect.Success<typeof make>>()("svod/Wildberries") {
  static readonly layer: Layer.Layer<Wildberries, never, Settings> = Layer.effect(Wildberries, make).pipe(
    // Not undici: it parses HTTP in WebAssembly, and compiling that in the middle of a page costs time and memory.
    Layer.provide(NodeHttpClient.layerNodeHttp)
  )
}
