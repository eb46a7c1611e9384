import { randomUUID } from "node:crypto"
import { Effect, Exit, Scope } from "effect"
import { afterAll } from "vitest"
import type { Fault } from "../../src/demo/wb/faults.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { type GivenRows, givenSeller, type Row, type Seller } from "../../src/demo/wb/seller.ts"
import { type SellerOptions, type Simulator, startSimulator } from "../../src/demo/wb/simulator.ts"
import { inventToken, type TokenOptions } from "../../src/demo/wb/token.ts"
import { datesOfWeek, weeksOf } from "../../src/domain/calendar.ts"
import type { Call } from "../../src/domain/wb/imports/calls.ts"
import { addEntity, ok } from "./client.ts"
import { type Service, type ServiceOptions, useService } from "./service.ts"
import { until } from "./until.ts"

export const WEEK = { date_from: "2025-09-01", date_to: "2025-09-07" }

/** A sale in WEEK that pays out 80 of 100, unless the fields say otherwise. */
export const sale = (rrdId: unknown, fields: Row = {}) =>
  reportLine({
    rrdId,
    rrDate: "2025-09-02",
    nmId: 501,
    docTypeName: "Продажа",
    sellerOperName: "Продажа",
    quantity: 1,
    retailAmount: "100",
    forPay: "80",
    ...fields
  })

export const sales = (count: number, firstId = 1, fields: Row = {}) =>
  Array.from({ length: count }, (_, index) => sale(firstId + index, fields))

/** One line of no value in each week of the period, so that every week has a report. */
export const quietWeeks = ({ date_from: from, date_to: to }: typeof WEEK) =>
  weeksOf({ from, to }).map((rrDate, index) => reportLine({ rrdId: 9000 + index, rrDate }))

const ENDED = ["succeeded", "failed", "cancelled"]

type ConnectOptions = TokenOptions & SellerOptions & { entityId?: string }

/** A seller that the simulator knows, connected to the given legal entity or to a new one. */
const connectSeller = async (
  service: Service,
  simulator: Simulator,
  rows: GivenRows | Seller = {},
  { entityId, ...options }: ConnectOptions = {}
) => {
  const { admin } = service
  const sellerId = randomUUID()
  const serve = (data: GivenRows | Seller) =>
    simulator.setSeller(
      sellerId,
      typeof data.lines === "function" ? (data as Seller) : givenSeller(data as GivenRows),
      options
    )
  serve(rows)
  const entity = entityId ? { id: entityId } : await addEntity(admin)
  const token = inventToken({ sellerId, ...options })
  const account = await ok(admin.post("/wb/accounts", { legal_entity_id: entity.id, name: "Магазин", token }))

  const start = (request: object = WEEK) => ok(admin.post(`/wb/accounts/${account.id}/imports`, request))
  const read = (job: { id: string }) => ok(admin.get(`/wb/imports/${job.id}`))
  const reached = (job: { id: string }, statuses: Array<string>) =>
    until(() => read(job).then((now) => statuses.includes(now.status) && now))
  const ended = (job: { id: string }) => reached(job, ENDED)
  const allEnded = (job: { id: string }) => until(() => read(job).then((now) => now.work.finished_at !== null && now))
  const select = (columns: string, table: string, order = "1") =>
    service.sql(`SELECT ${columns} FROM ${table} WHERE account_id = $1 ORDER BY ${order}`, account.id)

  return {
    id: account.id as string,
    entityId: entity.id as string,
    sellerId,
    token,
    /** Replaces what Wildberries knows. */
    serve,
    failNext: (call: Call, ...faults: Array<Fault>) => simulator.failNext(sellerId, call, ...faults),
    requests: (call: Call = "detailed") =>
      simulator.requests.filter((request) => request.sellerId === sellerId && request.call === call),
    start,
    read,
    reached,
    ended,
    /** Waits for an import's parts too. */
    allEnded,
    /** Imports and waits for the end. */
    run: async (request?: object) => allEnded(await start(request)),
    retry: async (job: { id: string }) => allEnded(await ok(admin.post(`/wb/imports/${job.id}/retry`))),
    select,
    lineIds: async () => (await select("rrd_id", "wb_lines")).map((line) => Number(line["rrd_id"])),
    forPay: async () => (await select("coalesce(sum(for_pay), 0) AS total", "wb_account_days"))[0]!["total"],
    /** Each week that an import has touched: "whole", or the reason of its first gap. */
    weeks: async () =>
      Promise.all(
        (await select("week", "wb_weeks")).map(async ({ week }) => {
          const range = new URLSearchParams({ ...datesOfWeek(week as string), account_id: account.id })
          const { gaps } = await ok(admin.get(`/financial-report/summary?${range}`))
          return { week, status: gaps[0]?.reason ?? "whole" }
        })
      ),
    reports: async () => (await ok(admin.get(`/wb/accounts/${account.id}/reports`))).items
  }
}

/** A service and the simulator that it calls, for all tests of a file or a `describe`. */
export const useWildberries = ({ env, streams, rateScale = 0 }: ServiceOptions & { rateScale?: number } = {}) => {
  const scope = Scope.makeUnsafe()
  const simulator = {} as Simulator
  afterAll(() => Effect.runPromise(Scope.close(scope, Exit.void)))
  const service = useService(async () => {
    Object.assign(simulator, await Effect.runPromise(Scope.provide(startSimulator({ rateScale }), scope)))
    const settings = { WB_BASE_URL: simulator.url, WB_RATE_SCALE: String(rateScale), IMPORT_BACKOFF_MS: "1" }
    return { env: { ...settings, ...env }, streams }
  })
  const connect = (rows?: GivenRows | Seller, options?: ConnectOptions) =>
    connectSeller(service, simulator, rows, options)
  return { service, simulator, connect }
}
