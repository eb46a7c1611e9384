import { Cause, Effect, Layer, Metric, type Scope } from "effect"
import { restartSchedule } from "../layers/schedules.ts"

const restarts = Metric.counter("svod_stream_restarts_total", {
  description: "Times that a background fiber failed or ended and was started again",
  incremental: true
})

/** Runs a background fiber for as long as the service does. If it fails or ends, that is logged and it starts again. */
export const supervised = <E, R>(
  name: string,
  work: Effect.Effect<unknown, E, R>
): Layer.Layer<never, never, Exclude<Exclude<R, Scope.Scope>, Scope.Scope>> =>
  Effect.scoped(work).pipe(
    Effect.matchCauseEffect({
      onSuccess: () => Effect.logError("A background fiber ended and is started again"),
      onFailure: (cause) =>
        Cause.hasDies(cause)
          ? Effect.logError("A background fiber crashed and is started again", cause)
          : Effect.logWarning("A background fiber failed and is started again", cause)
    }),
    Effect.andThen(Metric.update(Metric.withAttributes(restarts, { stream: name }), 1)),
    Effect.timed,
    Effect.map(([ranFor]) => ranFor),
    Effect.repeat(restartSchedule),
    Effect.annotateLogs({ stream: name }),
    Effect.forkScoped,
    Layer.effectDiscard
  )
