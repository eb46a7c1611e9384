import { Clock, Cron, Effect } from "effect"
import { Settings } from "../../layers/settings/settings.ts"
import { runSlot } from "../../services/wb/imports/nightly.ts"
import { supervised } from "../supervised.ts"

// A timer does not count the time that a machine spends asleep.
const LONGEST_SLEEP_MS = 60_000

/** Runs the latest slot that has come, at the start and then at each new one, so a missed slot is caught up once. */
export const syncNightly = Effect.gen(function* () {
  const { wbSyncCron } = yield* Settings
  if (wbSyncCron === "off") return yield* Effect.never
  for (;;) {
    const next = Cron.next(wbSyncCron, yield* Clock.currentTimeMillis)
    yield* runSlot(Cron.prev(wbSyncCron, next))
    for (;;) {
      const leftMs = next.getTime() - (yield* Clock.currentTimeMillis)
      if (leftMs <= 0) break
      yield* Effect.sleep(Math.min(leftMs, LONGEST_SLEEP_MS))
    }
  }
})

export const nightlySync = supervised("wb-nightly", syncNightly)
