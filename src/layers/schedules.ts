import { Duration, Effect, Schedule } from "effect"
import { type Topic, Wakeups } from "./wakeups.ts"

const FIRST_PAUSE_MS = 1000
// Work that waits for the end of an outage is late by as much as this.
const LONGEST_PAUSE_MS = 4000
const HEALTHY_RUN_MS = 60_000

/** For waiting until a time of day: a timer does not count the time that a machine spends asleep. */
export const LONGEST_SLEEP_MS = 60_000

/** Takes how long a fiber ran. The pause doubles while it keeps failing, and starts over after a healthy run. */
export const restartSchedule: Schedule.Schedule<number, Duration.Duration> = Schedule.fromStep(
  Effect.sync(() => {
    let failures = 0
    return (_now: number, ranFor: Duration.Duration) => {
      failures = Duration.toMillis(ranFor) >= HEALTHY_RUN_MS ? 1 : failures + 1
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS)
      return Effect.succeed<[number, Duration.Duration]>([failures, Duration.millis(pauseMs)])
    }
  })
)

/** Takes the longest pause that a poller can afford, in milliseconds, and ends it early when work is committed. */
export const pollSchedule = (topic: Topic): Schedule.Schedule<number, number, never, Wakeups> =>
  Schedule.tap(Schedule.identity<number>(), ({ input }) => Wakeups.use(({ wait }) => wait(topic, input)))
