import { Effect, Runtime } from "effect"

const INTERRUPTED = 130

/** The body of a command that serves. A signal is its normal end, so the process then exits with 0. */
export const untilStopped: Effect.Effect<never> = Effect.onInterrupt(Effect.never, () =>
  Effect.sync(() => {
    process.exitCode = 0
  })
)

export const teardown: Runtime.Teardown = (exit, onExit) =>
  Runtime.defaultTeardown(exit, (code) => onExit(code === INTERRUPTED && process.exitCode === 0 ? 0 : code))
