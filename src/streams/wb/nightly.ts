import { Clock, Cron, Effect, Schedule } from "effect"
import { LONGEST_SLEEP_MS } from "../../layers/schedules.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { runSlot } from "../../services/wb/imports/nightly.ts"
import { supervised } from "../supervised.ts"

/** Takes the milliseconds that are left, and sleeps through them a minute at a time. */
const countdown = Schedule.identity<number>().pipe(
  Schedule.while(({ input: leftMs }) => leftMs > 0),
  Schedule.addDelay(({ input: leftMs }) => Effect.succeed(Math.min(leftMs, LONGEST_SLEEP_MS)))
)

const runSlotAndAwaitNext = Effect.fnUntraced(function* (cron: Cron.Cron) {
  const next = Cron.next(cron, yield* Clock.currentTimeMillis)
  yield* runSlot(Cron.prev(cron, next))
  const leftMs = Effect.map(Clock.currentTimeMillis, (now) => next.getTime() - now)
  yield* Effect.repeat(leftMs, countdown)
})

/** Runs the latest slot that has come, at the start and then at each new one, so a missed slot is caught up once. */
export const syncNightly = Effect.gen(function* () {
  const { wbSyncCron } = yield* Settings
  if (wbSyncCron === "off") return yield* Effect.never
  return yield* Effect.forever(runSlotAndAwaitNext(wbSyncCron))
})

export const nightlySync = supervised("wb-nightly", syncNightly)
