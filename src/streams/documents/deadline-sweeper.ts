import { Effect, Schedule } from "effect"
import { isDiskFull } from "../../layers/disk.ts"
import { measureQueue } from "../../services/documents/recognition/metrics.ts"
import { renewDeadlines, timeOutOverdueJob } from "../../services/documents/recognition/sweep.ts"
import { supervised } from "../supervised.ts"

const everySecond = Schedule.spaced("1 second")

/** A file must not fail for the time in which there was no room for its result. */
const waitOutFullDisk = Effect.gen(function* () {
  if (!(yield* isDiskFull)) return
  yield* Effect.repeat(isDiskFull, { schedule: everySecond, while: (isFull) => isFull })
  yield* Effect.retry(renewDeadlines(), everySecond)
})

const sweep = waitOutFullDisk.pipe(
  Effect.andThen(Effect.repeat(timeOutOverdueJob(), { while: (wasFound) => wasFound })),
  Effect.andThen(measureQueue())
)

export const deadlineSweeper = supervised("deadlineSweeper", Effect.repeat(sweep, everySecond))
