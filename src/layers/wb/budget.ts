import { Clock, Effect } from "effect"

export interface Budget {
  readonly spentMs: () => number
  /** Runs one wait for Wildberries against what is left. The time between waits is ours and costs nothing. */
  readonly spend: <A, E, R, Late>(wait: Effect.Effect<A, E, R>, late: () => Late) => Effect.Effect<A, E | Late, R>
}

export const makeBudget = (totalMs: number): Effect.Effect<Budget> =>
  Clock.clockWith((clock) => {
    const now = (): number => Number(clock.monotonicTimeNanosUnsafe()) / 1e6
    let spentMs = 0
    return Effect.succeed({
      spentMs: () => Math.round(spentMs),
      spend: (wait, late) =>
        Effect.suspend(() => {
          const orElse = () => Effect.fail(late())
          if (spentMs >= totalMs) return orElse()
          const start = now()
          return Effect.ensuring(
            Effect.timeoutOrElse(wait, { duration: totalMs - spentMs, orElse }),
            Effect.sync(() => (spentMs += now() - start))
          )
        })
    })
  })
