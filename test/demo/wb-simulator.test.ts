import { it } from "@effect/vitest"
import { Effect } from "effect"
import { expect } from "vitest"
import { inventedSeller } from "../../src/demo/wb/invented-seller.ts"
import { startSimulator } from "../../src/demo/wb/simulator.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { calls } from "../../src/domain/wb/calls.ts"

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
    expect(yield* ask("detailed", inventToken({ expiresAt: new Date(0) }))).toBe(401)
    expect(yield* ask("detailed", inventToken(), { limit: 100_001 })).toBe(400)
    expect(yield* ask("detailed", inventToken(), { rrdId: 9e15 })).toBe(204)
  })
)
