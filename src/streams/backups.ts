import { Clock, Cron, Effect } from "effect"
import { LONGEST_SLEEP_MS } from "../layers/schedules.ts"
import { backupSchedule, backUpIfDue } from "../services/operations/backup/automatic.ts"
import { supervised } from "./supervised.ts"

const AFTER_FAILURE_MS = 15 * 60_000

const backUpAndWait = Effect.fnUntraced(function* (cron: Cron.Cron) {
  const isWell = yield* backUpIfDue(cron)
  const now = yield* Clock.currentTimeMillis
  yield* Effect.sleep(Math.min(Cron.next(cron, now).getTime() - now, isWell ? LONGEST_SLEEP_MS : AFTER_FAILURE_MS))
})

export const nightlyBackup = supervised(
  "backup",
  Effect.flatMap(backupSchedule, (cron) => (cron === undefined ? Effect.never : Effect.forever(backUpAndWait(cron))))
)
