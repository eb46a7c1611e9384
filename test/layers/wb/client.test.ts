import { it } from "@effect/vitest"
import { Deferred, Effect, Fiber, Layer, Logger, Redacted, References, Stream } from "effect"
import { TestClock } from "effect/testing"
import { expect } from "vitest"
import { inventedSeller } from "../../../src/demo/wb/invented-seller.ts"
import { startSimulator } from "../../../src/demo/wb/simulator.ts"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { Settings } from "../../../src/layers/settings/settings.ts"
import { makeBudget } from "../../../src/layers/wb/budget.ts"
import { Wildberries } from "../../../src/layers/wb/client.ts"

it.effect("one budget covers all the waits, and not the time between them", () =>
  Effect.gen(function* () {
    const budget = yield* makeBudget(10_000)
    const wait = Effect.fnUntraced(function* (ms: number) {
      const fiber = yield* Effect.forkChild(budget.spend(Effect.as(Effect.sleep(ms), "in time"), () => "late"))
      yield* TestClock.adjust("1 hour")
      return yield* Effect.catch(Fiber.join(fiber), Effect.succeed)
    })

    expect([yield* wait(6000), yield* wait(3999), yield* wait(2)]).toEqual(["in time", "in time", "late"])
    expect(budget.spentMs()).toBe(10_000)
  })
)

it.effect("each request logs one event that tells a slow body from a slow answer", () =>
  Effect.gen(function* () {
    const simulator = yield* startSimulator({ anySeller: inventedSeller({ from: "2025-09-01", linesPerWeek: 20 }) })
    simulator.failNext("seller", "detailed", { kind: "stall", afterRows: 5 }, { kind: "status", status: 503 })
    const caller = { token: Redacted.make(inventToken({ sellerId: "seller" })), timeouts: 0 }
    const events: Array<object> = []
    const logger = Logger.make(({ fiber, message }) =>
      events.push({ message, ...fiber.getRef(References.CurrentLogAnnotations) })
    )

    yield* Effect.gen(function* () {
      const { reportPage } = yield* Wildberries
      const { send } = reportPage({ from: "2025-09-01", to: "2025-09-07" }, { rrdId: "0", projected: true })
      const reading = yield* Deferred.make<void>()
      const stalled = yield* send(caller, (lines) =>
        Stream.runForEach(lines, () => Deferred.succeed(reading, undefined))
      ).pipe(Effect.flip, Effect.forkChild)
      yield* Deferred.await(reading)
      yield* TestClock.adjust("2 minutes")
      expect(yield* Fiber.join(stalled)).toMatchObject({ _tag: "WbResponseTimeout", status: 200 })
      yield* Effect.flip(send(caller, Stream.runDrain))
      yield* send(caller, Stream.runDrain)
    }).pipe(
      Effect.provide([
        Layer.provide(Wildberries.layer, Settings.layer({ WB_BASE_URL: simulator.url })),
        Logger.layer([logger])
      ])
    )

    const event = { message: ["wb-api.request"], endpoint: "/api/finance/v1/sales-reports/detailed", headersMs: 0 }
    expect(events).toEqual([
      { ...event, status: 200, code: "WB_RESPONSE_TIMEOUT", durationMs: 120_000 },
      { ...event, status: 503, code: "WB_SERVER_ERROR", durationMs: 0 },
      { ...event, status: 200, code: "OK", durationMs: 0 }
    ])
  })
)
