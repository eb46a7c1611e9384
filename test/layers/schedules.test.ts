import { it } from "@effect/vitest"
import { Duration, Effect, Schedule } from "effect"
import { expect } from "vitest"
import { restartSchedule } from "../../src/layers/schedules.ts"

it.effect("the pause before a restart doubles up to 4 seconds, and starts over after a healthy run", () =>
  Effect.gen(function* () {
    const step = yield* Schedule.toStep(restartSchedule)
    const steps = yield* Effect.forEach([0, 0, 0, 0, 60, 0], (ranFor) => step(0, Duration.seconds(ranFor)))
    expect(steps.map(([, pause]) => Duration.toSeconds(pause))).toEqual([1, 2, 4, 4, 1, 2])
  })
)
