import { HttpBody, HttpClientRequest } from "effect/http"
import type { DateRange } from "../../domain/calendar.ts"
import { type Call, calls, LIST_PAGE_REPORTS, REPORT_PAGE_LINES } from "../../domain/wb/imports/calls.ts"
import type { AdvertRequest } from "../../domain/wb/imports/feeds.ts"
import { projectedFields } from "../../domain/wb/line.ts"

export interface WbRequest {
  readonly call: Call
  /** Has only a path; the client adds the host and the token. */
  readonly http: HttpClientRequest.HttpClientRequest
  /** Replaces the shared budget, and makes a body that outlasts it a final error. */
  readonly timeoutMs?: number
  /** How often this request has run out of time before. */
  readonly timeouts?: number
  /** The words of a 400 that only means that there is nothing to send. */
  readonly emptyRefusal?: RegExp
}

const get = (call: Call, urlParams: Record<string, string> = {}): WbRequest => ({
  call,
  http: HttpClientRequest.get(calls[call].path, { urlParams })
})

const post = (call: Call, json: string): WbRequest => ({
  call,
  http: HttpClientRequest.post(calls[call].path, { body: HttpBody.text(json, "application/json") })
})

const weekly = ({ from, to }: DateRange) => ({ dateFrom: from, dateTo: to, period: "weekly" })

export const reportPageRequest = (
  period: DateRange,
  { projected, rrdId }: { readonly rrdId: string; readonly projected: boolean },
  timeoutMs: number
): WbRequest => {
  const body = { ...weekly(period), limit: REPORT_PAGE_LINES, ...(projected && { fields: projectedFields }) }
  // The cursor goes in as digits, since a double may not hold it.
  return { ...post("detailed", `{"rrdId":${rrdId},${JSON.stringify(body).slice(1)}`), timeoutMs }
}

export const reportListRequest = (period: DateRange, offset: number): WbRequest =>
  post("list", JSON.stringify({ ...weekly(period), limit: LIST_PAGE_REPORTS, offset }))

export const feedRequest = (feed: "orders" | "sales", dateFrom: string): WbRequest => get(feed, { dateFrom })

export const campaignsRequest = get("campaigns")

export const advertRequest = (request: AdvertRequest): WbRequest => {
  const { from, to } = request.period
  if (request.call === "charges") return get("charges", { from, to })
  const ids = request.campaigns.join(",")
  return { ...get("fullstats", { ids, beginDate: from, endDate: to }), emptyRefusal: /no statistics/iu }
}
