import { Effect, Metric, Schema } from "effect"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"

const depth = Metric.gauge("svod_wb_import_queue_depth", { description: "Imports that have not ended" })

const age = Metric.gauge("svod_wb_import_queue_age_seconds", {
  description: "How long ago the oldest import that has not ended was requested"
})

const nightlySuccess = Metric.gauge("svod_wb_nightly_last_success_timestamp_seconds", {
  description: "When a nightly import of a report last succeeded; 0 if none has"
})

/** Read from the database, so that every replica reports the same and a restart forgets nothing. */
export const measureImports = Effect.gen(function* () {
  const sql = yield* Database
  const { open, oldest, nightly } = yield* oneRow(
    Schema.Struct({ open: Schema.Int, oldest: Schema.Finite, nightly: Schema.Finite }),
    sql`
      SELECT count(*) FILTER (WHERE is_open)::integer AS open,
             coalesce(extract(epoch FROM now() - min(created_at) FILTER (WHERE is_open)), 0)::float8 AS oldest,
             coalesce(extract(epoch FROM max(finished_at) FILTER (WHERE is_nightly_success)), 0)::float8 AS nightly
      FROM wb_imports, LATERAL (
        SELECT status IN ('queued', 'running', 'waiting') AS is_open,
               origin = 'nightly' AND kind = 'report' AND status = 'succeeded' AS is_nightly_success) flags`
  )
  yield* Effect.all([Metric.update(depth, open), Metric.update(age, oldest), Metric.update(nightlySuccess, nightly)])
}).pipe(snapshot)
