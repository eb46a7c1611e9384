import { it } from "@effect/vitest"
import { Effect } from "effect"
import { expect } from "vitest"
import { inventedSeller } from "../../src/demo/wb/invented-seller.ts"
import { chargeRow } from "../../src/demo/wb/rows.ts"
import { givenSeller } from "../../src/demo/wb/seller.ts"
import { startSimulator } from "../../src/demo/wb/simulator.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { calls } from "../../src/domain/wb/imports/calls.ts"

it.live("the simulator keeps Wildberries' limits and refusals", () =>
  Effect.gen(function* () {
    const { url } = yield* startSimulator({
      rateScale: 1,
      anySeller: inventedSeller({ from: "2025-09-01", linesPerWeek: 20 })
    })
    const ask = (call: "detailed" | "list", authorization: string, input = {}) =>
      Effect.promise(async () => {
        const body = JSON.stringify({ dateFrom: "2025-09-01", dateTo: "2025-09-07", ...input })
        const { headers, status } = await fetch(url + calls[call].path, {
          method: "POST",
          headers: { authorization },
          body
        })
        return status === 429 ? `retry in ${Math.round(Number(headers.get("x-ratelimit-retry")) / 60)} min` : status
      })
    const [personal, base] = [inventToken(), inventToken({ type: "base" })]

    expect([yield* ask("detailed", personal), yield* ask("detailed", personal)]).toEqual([200, "retry in 1 min"])
    expect([yield* ask("detailed", base), yield* ask("detailed", base)]).toEqual([200, "retry in 720 min"])
    expect([yield* ask("list", personal), yield* ask("list", base)]).toEqual([200, 403])
    expect(yield* ask("detailed", inventToken({ categories: ["statistics"] }))).toBe(403)
    expect(yield* ask("detailed", inventToken({ type: "service" }))).toBe(403)
    expect(yield* ask("detailed", inventToken({ expiresAt: new Date(0) }))).toBe(401)
    expect(yield* ask("detailed", inventToken(), { limit: 100_001 })).toBe(400)
    expect(yield* ask("detailed", inventToken(), { rrdId: 9e15 })).toBe(204)
  })
)

it.live("the simulator cuts charges by UTC, and answers 400 for statistics that it does not have", () =>
  Effect.gen(function* () {
    const charge = chargeRow({ updTime: "2025-06-01T02:59:00+03:00" })
    const { url } = yield* startSimulator({
      anySeller: givenSeller({ charges: [charge], campaigns: [{ advertId: 1, status: 9, days: [] }] })
    })
    const ask = (call: "charges" | "fullstats", query: string) =>
      Effect.promise(async () => {
        const answer = await fetch(`${url}${calls[call].path}?${query}`, { headers: { authorization: inventToken() } })
        return answer.json()
      })

    expect(yield* ask("charges", "from=2025-05-01&to=2025-05-31")).toEqual([charge])
    expect(yield* ask("charges", "from=2025-06-01&to=2025-06-30")).toEqual([])
    expect(yield* ask("fullstats", "ids=1&beginDate=2025-06-01&endDate=2025-06-30")).toMatchObject({
      status: 400,
      detail: "there are no statistics for this advertising period"
    })
  })
)
