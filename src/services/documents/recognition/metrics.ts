import { Effect, Metric, Schema } from "effect"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"

const depth = Metric.gauge("svod_recognition_queue_depth", { description: "Open recognition jobs, by status" })

const age = Metric.gauge("svod_recognition_queue_age_seconds", {
  description: "How long ago the oldest open recognition job was requested, by status"
})

const outcomes = Metric.counter("svod_recognition_jobs_total", {
  description: "Recognition jobs that this process finished, by outcome",
  incremental: true
})

const replies = Metric.counter("svod_recognition_replies_total", {
  description: "Replies that this process received, by what became of them",
  incremental: true
})

export const countFinishedJob = (outcome: string): Effect.Effect<void> =>
  Metric.update(Metric.withAttributes(outcomes, { outcome }), 1)

export const countReply = (outcome: string): Effect.Effect<void> =>
  Metric.update(Metric.withAttributes(replies, { outcome }), 1)

export const measureQueue = Effect.fnUntraced(function* () {
  const sql = yield* Database
  const rows = yield* allRows(
    Schema.Struct({ status: Schema.String, jobs: Schema.Int, seconds: Schema.Finite }),
    sql`
      SELECT status, count(id)::integer AS jobs,
        coalesce(extract(epoch FROM now() - min(requested_at)), 0)::float8 AS seconds
      FROM unnest(ARRAY['queued', 'sent', 'accepted']) AS status
      LEFT JOIN (SELECT * FROM recognition_jobs WHERE status IN ('queued', 'sent', 'accepted')) open USING (status)
      GROUP BY status`
  )
  for (const { status, jobs, seconds } of rows) {
    yield* Metric.update(Metric.withAttributes(depth, { status }), jobs)
    yield* Metric.update(Metric.withAttributes(age, { status }), seconds)
  }
}, snapshot)
