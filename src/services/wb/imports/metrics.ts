import { type Effect, Metric } from "effect"
import type { Call } from "../../../domain/wb/imports/calls.ts"
import type { ImportKind } from "../../../domain/wb/imports/import.ts"

const outcomes = Metric.counter("svod_wb_imports_total", {
  description: "Imports that ended, and attempts that failed and will be repeated",
  incremental: true
})

export const countOutcome = (
  kind: ImportKind,
  outcome: "succeeded" | "failed" | "cancelled" | "retried"
): Effect.Effect<void> => Metric.update(Metric.withAttributes(outcomes, { kind, outcome }), 1)

const waits = Metric.histogram("svod_wb_bucket_wait_seconds", {
  description: "Waits for a rate bucket or after a 429",
  boundaries: [1, 5, 20, 60, 300, 3600, 43_200]
})

export const countWait = (call: Call, waitMs: number): Effect.Effect<void> =>
  Metric.update(Metric.withAttributes(waits, { call }), waitMs / 1000)
