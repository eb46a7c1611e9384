import { Effect, Schedule } from "effect"
import { measureQueue } from "../../services/documents/recognition/metrics.ts"
import { timeOutOverdueJob } from "../../services/documents/recognition/sweep.ts"
import { supervised } from "../supervised.ts"

const sweep = Effect.andThen(Effect.repeat(timeOutOverdueJob(), { while: (wasFound) => wasFound }), measureQueue())

export const deadlineSweeper = supervised("deadlineSweeper", Effect.repeat(sweep, Schedule.spaced("1 second")))
