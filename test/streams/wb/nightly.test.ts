import { Clock, Cron, Duration, Effect, Queue } from "effect"
import { TestClock } from "effect/testing"
import { beforeEach, expect, it } from "vitest"
import { listFor } from "../../../src/demo/wb/seller.ts"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { weeksOf } from "../../../src/domain/calendar.ts"
import { Settings } from "../../../src/layers/settings/settings.ts"
import { runSlot } from "../../../src/services/wb/imports/nightly.ts"
import { syncNightly } from "../../../src/streams/wb/nightly.ts"
import { ok } from "../../harness/client.ts"
import { sale, useWildberries } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries({ streams: ["importRunner"] })

beforeEach(async () => {
  await service.sql("DELETE FROM wb_sync_slots")
  await service.sql("UPDATE wb_accounts SET created_at = 'infinity'")
})

const connectedOn = async (moment: string, ...details: Parameters<typeof connect>) => {
  const seller = await connect(...details)
  await service.sql("UPDATE wb_accounts SET created_at = $2 WHERE id = $1", seller.id, moment)
  const nightly = async (kind?: string) => {
    const { items } = await ok(service.admin.get(`/wb/accounts/${seller.id}/imports${kind ? `?kind=${kind}` : ""}`))
    return Promise.all(
      items
        .filter(({ origin }) => origin === "nightly")
        .toReversed()
        .map(seller.ended)
    )
  }
  return { ...seller, nightly }
}

/** Runs the real fiber on the test clock from `start`. `moveTo` returns once the fiber has gone back to sleep. */
const withNightlyFiber = (start: string, test: (moveTo: (moment: string) => Promise<unknown>) => Promise<void>) =>
  service.run(
    Effect.gen(function* () {
      const clock = yield* TestClock.make()
      yield* clock.setTime(Date.parse(start))
      const naps = yield* Queue.unbounded<number>()
      const watched = {
        ...clock,
        sleep: (duration: Duration.Duration) =>
          Effect.andThen(
            Queue.offer(naps, clock.currentTimeMillisUnsafe() + Duration.toMillis(duration)),
            clock.sleep(duration)
          )
      }
      const sleepsPast = (time: number) => Effect.repeat(Queue.take(naps), { until: (wakesAt) => wakesAt > time })
      const settings = { ...(yield* Settings), wbSyncCron: Cron.parseUnsafe("0 5 * * *", "Europe/Moscow") }
      yield* syncNightly.pipe(
        Effect.provideService(Settings, settings),
        Effect.provideService(Clock.Clock, watched),
        Effect.forkScoped
      )
      yield* sleepsPast(Date.parse(start))
      const moveTo = (moment: string) =>
        Effect.runPromise(Effect.andThen(clock.setTime(Date.parse(moment)), sleepsPast(Date.parse(moment))))
      yield* Effect.promise(() => test(moveTo))
    }).pipe(Effect.scoped)
  )

const runNight = (day: string) => withNightlyFiber(`${day}T05:00:00+03:00`, async () => {})

it("queues the recent report and the feeds at 05:00 Moscow time, and not before", async () => {
  const seller = await connectedOn("2025-09-16T12:00:00+03:00")

  await withNightlyFiber("2025-09-17T04:58:30+03:00", async (moveTo) => {
    await moveTo("2025-09-17T04:59:59+03:00")
    expect(await seller.nightly()).toEqual([])

    await moveTo("2025-09-17T05:00:00+03:00")
    const feed = { date_from: "2025-09-03", date_to: "2025-09-17", status: "succeeded", max_attempts: 3 }
    expect(await seller.nightly()).toMatchObject([
      { kind: "report", date_from: "2025-09-01", date_to: "2025-09-21", status: "succeeded", max_attempts: 3 },
      { kind: "orders", ...feed },
      { kind: "sales", ...feed },
      { kind: "adverts", ...feed },
      { kind: "storage", ...feed },
      { kind: "acceptance", ...feed }
    ])
  })
})

it("after downtime runs only the latest slot, for the accounts that existed then", async () => {
  await runNight("2025-09-10")
  const old = await connectedOn("2025-09-01T12:00:00+03:00")
  const recent = await connectedOn("2025-09-17T05:00:01+03:00")

  await withNightlyFiber("2025-09-17T15:00:00+03:00", async () => {})

  expect(await old.nightly("orders")).toHaveLength(1)
  expect(await recent.nightly()).toEqual([])
})

it("runs a slot once, however many replicas reach it and however late", async () => {
  const seller = await connectedOn("2025-09-01T12:00:00+03:00")
  const slot = new Date("2025-09-17T05:00:00+03:00")

  await Promise.all([1, 2, 3].map(() => service.run(runSlot(slot))))
  expect(await seller.nightly()).toHaveLength(6)
  await service.run(runSlot(slot))
  await runNight("2025-09-16")

  expect(await seller.nightly()).toHaveLength(6)
})

it("queues only what the token allows", async () => {
  const seller = await connectedOn("2025-09-01T12:00:00+03:00", {}, { categories: ["statistics"] })

  await runNight("2025-09-17")

  expect((await seller.nightly()).map(({ kind }) => kind)).toEqual(["orders", "sales"])
})

it("asks again for mismatched and missing weeks, three nights at most", async () => {
  const lines = ["2025-08-04", "2025-08-11", "2025-08-25"].map((rrDate, index) => sale(index + 1, { rrDate }))
  const reports = listFor([...lines, sale(9, { rrDate: "2025-08-11" })])
  const seller = await connectedOn("2025-09-01T12:00:00+03:00", { lines, reports }, { categories: ["finance"] })
  await seller.run({ date_from: "2025-08-04", date_to: "2025-08-31" })

  for (const day of ["2025-09-16", "2025-09-17", "2025-09-18", "2025-09-19"]) {
    await runNight(day)
    await seller.nightly()
  }

  const repairs = (await seller.nightly()).filter(({ date_from }) => date_from < "2025-09-01")
  expect(repairs.map(({ date_from, date_to }) => `${date_from} ${date_to}`)).toEqual(
    Array(3).fill("2025-08-11 2025-08-24")
  )
})

it("brings the storage of older weeks that lack it, latest first and with a base token a month a night", async () => {
  const lines = ["2025-05-06", "2025-07-15", "2025-08-05"].map((rrDate, index) => sale(index + 1, { rrDate }))
  const seller = await connectedOn("2025-09-01T12:00:00+03:00", { lines }, { categories: ["finance"] })
  await seller.run({ date_from: "2025-05-05", date_to: "2025-08-10" })
  const token = inventToken({ sellerId: seller.sellerId, type: "base", categories: ["analytics"] })
  await ok(service.admin.patch(`/wb/accounts/${seller.id}`, { token }))

  for (const day of ["2025-09-16", "2025-09-17", "2025-09-18"]) {
    await runNight(day)
    await seller.nightly()
  }

  expect((await seller.nightly("storage")).filter(({ date_from }) => date_from < "2025-09-01")).toMatchObject([
    { date_from: "2025-07-15", date_to: "2025-08-05", status: "succeeded" },
    { date_from: "2025-05-06", date_to: "2025-05-06", status: "succeeded" }
  ])
})

it("gives a nightly import three attempts", async () => {
  const seller = await connectedOn("2025-09-01T12:00:00+03:00", {}, { categories: ["finance"] })
  seller.failNext("detailed", ...Array.from({ length: 15 }, () => ({ kind: "status", status: 503 }) as const))

  await runNight("2025-09-17")

  expect(await seller.nightly()).toMatchObject([{ status: "failed", attempt: 3, error_code: "WB_SERVER_ERROR" }])
  expect(seller.requests()).toHaveLength(9)
})

const olderLines = (from: string, to: string, fields: object = {}) =>
  weeksOf({ from, to }).map((rrDate, index) => sale(index + 1, { rrDate, retailPriceWithDisc: "150", ...fields }))

const reportPeriods = async (seller: Awaited<ReturnType<typeof connectedOn>>, ...nights: Array<string>) => {
  for (const day of nights) {
    await runNight(day)
    await seller.nightly()
  }
  return (await seller.nightly("report")).map(({ date_from, date_to }) => `${date_from} ${date_to}`)
}

it("brings weeks that lack fields again, four a night, and puts off one that comes no better", async () => {
  const lacking = olderLines("2025-07-21", "2025-08-31", { retailPriceWithDisc: null })
  const seller = await connectedOn("2025-09-01T12:00:00+03:00", { lines: lacking }, { categories: ["finance"] })
  await seller.run({ date_from: "2025-07-21", date_to: "2025-08-31" })
  seller.serve({ lines: [lacking[0]!, ...olderLines("2025-07-21", "2025-08-31").slice(1)] })

  const periods = await reportPeriods(seller, "2025-09-16", "2025-09-17", "2025-09-18", "2025-09-20", "2025-09-21")

  expect(periods.filter((period) => period < "2025-09-01")).toEqual([
    "2025-08-04 2025-08-31",
    "2025-07-21 2025-08-03",
    "2025-07-21 2025-07-27"
  ])
  expect((await seller.reports()).map(({ lacks_fields }) => lacks_fields)).toEqual([...Array(5).fill(false), true])
})

it("with a base token asks for older weeks only once the new one is in, and behind the recent ones", async () => {
  const lacking = olderLines("2025-08-25", "2025-09-07", { retailPriceWithDisc: null })
  const token = { type: "base", categories: ["finance"] } as const
  const seller = await connectedOn("2025-09-01T12:00:00+03:00", { lines: lacking }, token)
  await seller.run({ date_from: "2025-08-25", date_to: "2025-09-07" })
  seller.serve({ lines: olderLines("2025-08-25", "2025-09-14") })

  expect(await reportPeriods(seller, "2025-09-15", "2025-09-16")).toEqual([
    "2025-09-01 2025-09-14",
    "2025-09-01 2025-09-21",
    "2025-08-25 2025-08-31"
  ])
})
