import { Array as Arr, Iterable as Iter, Option, Schema } from "effect"
import { addDays, Day } from "../../domain/calendar.ts"
import type { Call } from "../../domain/wb/imports/calls.ts"
import type { TaskKind } from "../../domain/wb/imports/tasks.ts"
import type { Category } from "../../domain/wb/token.ts"
import { type Campaign, type Reports, type Row, type Seller, textOf } from "./seller.ts"
import type { Tasks } from "./tasks.ts"

export type Answer =
  | { readonly rows: Iterable<Row> }
  | { readonly status: number; readonly json?: unknown; readonly headers?: Readonly<Record<string, string>> }

export const problem = (status: number, detail: string): Answer => ({
  status,
  json: { status, title: "request refused", detail, origin: "simulator" }
})

interface Endpoint {
  readonly method: "GET" | "POST"
  readonly category: Category
  /** How many requests may come at once, where that is more than one. */
  readonly burst?: { readonly personal: number; readonly base: number }
  /** `pageRows` cuts pages shorter than Wildberries would, to show paging on little data. */
  readonly answer: (seller: Seller, input: Row, pageRows: number, tasks: Tasks) => Answer
}

const taking =
  <A>(
    schema: Schema.Decoder<A>,
    answer: (seller: Seller, input: A, pageRows: number, tasks: Tasks) => Answer
  ): Endpoint["answer"] =>
  (seller, input, pageRows, tasks) =>
    Option.match(Schema.decodeUnknownOption(schema)(input), {
      onNone: () => problem(400, "the parameters are not valid"),
      onSome: (decoded) => answer(seller, decoded, pageRows, tasks)
    })

const Moment = Schema.String.check(Schema.isPattern(/^\d{4}-\d\d-\d\d(T.+)?$/u))
const upTo = (maximum: number) => Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum })))
const reportQuery = {
  dateFrom: Moment,
  dateTo: Moment,
  period: Schema.optionalKey(Schema.Literals(["weekly", "daily"]))
}

const issuedBy = (seller: Seller, period: "weekly" | "daily" = "weekly"): Reports =>
  period === "weekly" ? seller : (seller.daily ?? { lines: () => [], reports: () => [] })

const rowsOr204 = (rows: Iterable<Row>): Answer => (Iter.isEmpty(rows) ? { status: 204 } : { rows })

const project = (row: Row, fields: ReadonlyArray<string>): Row => {
  const projected: Record<string, unknown> = {}
  for (const field of fields) projected[field] = row[field]
  return projected
}

const detailed = taking(
  Schema.Struct({
    ...reportQuery,
    limit: upTo(100_000),
    rrdId: Schema.optionalKey(Schema.Union([Schema.Int, Schema.BigInt])),
    fields: Schema.optionalKey(Schema.Array(Schema.String))
  }),
  (seller, { dateFrom, dateTo, fields, limit = 100_000, period, rrdId = 0 }, pageRows) => {
    const lines = issuedBy(seller, period).lines(
      { from: dateFrom.slice(0, 10), to: dateTo.slice(0, 10) },
      BigInt(rrdId)
    )
    const page = Iter.take(lines, Math.min(limit, pageRows))
    return rowsOr204(fields ? Iter.map(page, (line) => project(line, fields)) : page)
  }
)

const list = taking(
  Schema.Struct({ ...reportQuery, limit: upTo(1000), offset: upTo(Number.MAX_SAFE_INTEGER) }),
  (seller, { dateFrom, dateTo, limit = 1000, offset = 0, period }) =>
    rowsOr204(
      issuedBy(seller, period)
        .reports({ from: dateFrom.slice(0, 10), to: dateTo.slice(0, 10) })
        .filter((report) => textOf(report["dateTo"]) >= "2025-01-01")
        .slice(offset, offset + limit)
    )
)

const feed = (name: "orders" | "sales"): Endpoint["answer"] =>
  taking(Schema.Struct({ dateFrom: Moment }), (seller, { dateFrom }, pageRows) => ({
    rows: seller[name]()
      .filter((row) => textOf(row["lastChangeDate"]) >= dateFrom)
      .slice(0, Math.min(80_000, pageRows))
  }))

/** A campaign is last changed, as by finishing it, on the last day that it ran. */
const lastChange = (stats: Campaign["days"]): string =>
  `${stats.reduce((last, { day }) => (day > last ? day : last), "2024-01-01")}T23:00:00.676254+03:00`

const campaigns: Endpoint["answer"] = (seller) => {
  const groups = Object.values(Arr.groupBy(seller.campaigns(), ({ status }) => String(status))).map((group) => ({
    type: 9,
    status: group[0].status,
    count: group.length,
    advert_list: group.map(({ advertId, days }) => ({ advertId, changeTime: lastChange(days) }))
  }))
  return { status: 200, json: { adverts: groups.length > 0 ? groups : null, all: seller.campaigns().length } }
}

const counters = (stats: Campaign["days"]): Row => {
  const total = (field: "views" | "clicks" | "orders" | "sum"): number =>
    stats.reduce((sum, day) => sum + day[field], 0)
  const unread = { atbs: 0, canceled: 0, cpc: 0, cr: 0, ctr: 0, shks: 0, sum_price: 0 }
  return { ...unread, views: total("views"), clicks: total("clicks"), orders: total("orders"), sum: total("sum") }
}

const campaignStats = (advertId: number, stats: Campaign["days"]): Row => ({
  advertId,
  currency: "RUB",
  ...counters(stats),
  days: Object.entries(Arr.groupBy(stats, ({ day }) => day)).map(([day, ofDay]) => ({
    date: `${day}T00:00:00Z`,
    ...counters(ofDay),
    apps: ofDay.map((stat) => ({
      appType: 32,
      ...counters([stat]),
      nms: [{ nmId: stat.nmId, name: "Товар", ...counters([stat]) }]
    }))
  }))
})

const overMonth = (from: Day, to: Day): boolean => to < from || to > addDays(from, 30)

const fullstats = taking(
  Schema.Struct({ ids: Schema.NonEmptyString, beginDate: Day, endDate: Day }),
  (seller, { beginDate, endDate, ids }) => {
    const wanted = ids.split(",").map(Number)
    const found = seller
      .campaigns()
      .filter(({ advertId, status }) => wanted.includes(advertId) && [7, 9, 11].includes(status))
    if (wanted.length > 50 || found.length < wanted.length) return problem(400, "the ids are not valid")
    if (overMonth(beginDate, endDate)) return problem(400, "the range is over 31 days")
    const rows = found.flatMap(({ advertId, days }) => {
      const stats = days.filter(({ day }) => day >= beginDate && day <= endDate)
      return stats.length > 0 ? [campaignStats(advertId, stats)] : []
    })
    return rows.length > 0 ? { rows } : problem(400, "there are no statistics for this advertising period")
  }
)

/** The window is cut by UTC, though times are written in Moscow's. A charge with no time yet belongs to the present. */
const utcDayOf = ({ updTime }: Row): Day =>
  new Date(typeof updTime === "string" ? updTime : Date.now()).toISOString().slice(0, 10)

const charges = taking(Schema.Struct({ from: Day, to: Day }), (seller, { from, to }) => {
  if (overMonth(from, to)) return problem(400, "the range is over 31 days")
  return { rows: seller.charges().filter((charge) => utcDayOf(charge) >= from && utcDayOf(charge) <= to) }
})

const createTask = (kind: TaskKind, mostDays: number): Endpoint["answer"] =>
  taking(Schema.Struct({ dateFrom: Moment, dateTo: Moment }), (_seller, { dateFrom, dateTo }, _pageRows, tasks) => {
    const period = { from: dateFrom.slice(0, 10), to: dateTo.slice(0, 10) }
    if (dateTo <= dateFrom) return problem(400, "the range must end after it starts")
    if (period.to >= addDays(period.from, mostDays)) return problem(400, `the range is over ${mostDays} days`)
    return { status: 200, json: { data: { taskId: tasks.create(kind, period) } } }
  })

const OfTask = Schema.Struct({ task_id: Schema.String })

const taskStatus = (kind: TaskKind): Endpoint["answer"] =>
  taking(OfTask, (_seller, { task_id: id }, _pageRows, tasks) => {
    const task = tasks.find(kind, id)
    return task ? { status: 200, json: { data: { id, status: task.status } } } : problem(404, "not found")
  })

const taskRows = (kind: TaskKind): Endpoint["answer"] =>
  taking(OfTask, (seller, { task_id: id }, _pageRows, tasks) => {
    const task = tasks.find(kind, id)
    return task?.status === "done" ? rowsOr204(seller[kind](task.period)) : problem(404, "not found")
  })

const analytics = { method: "GET", category: "analytics" } as const

export const endpoints: Record<Call, Endpoint> = {
  detailed: { method: "POST", category: "finance", answer: detailed },
  list: { method: "POST", category: "finance", answer: list },
  orders: { method: "GET", category: "statistics", answer: feed("orders") },
  sales: { method: "GET", category: "statistics", answer: feed("sales") },
  campaigns: { method: "GET", category: "promotion", answer: campaigns },
  fullstats: { method: "GET", category: "promotion", answer: fullstats },
  charges: { method: "GET", category: "promotion", answer: charges },
  storageTask: { ...analytics, burst: { personal: 5, base: 1 }, answer: createTask("storage", 8) },
  storageStatus: { ...analytics, burst: { personal: 5, base: 2 }, answer: taskStatus("storage") },
  storageRows: { ...analytics, answer: taskRows("storage") },
  acceptanceTask: { ...analytics, answer: createTask("acceptance", 31) },
  acceptanceStatus: { ...analytics, answer: taskStatus("acceptance") },
  acceptanceRows: { ...analytics, answer: taskRows("acceptance") }
}
