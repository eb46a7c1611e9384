import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { PrometheusMetrics } from "effect/observability"
import { Api } from "../../api/api.ts"
import { readBackupStatus } from "../../services/operations/backup/automatic.ts"
import { checkReadiness } from "../../services/operations/health/readiness.ts"
import { measureImports } from "../../services/wb/imports/gauges.ts"

const healthy = { status: "ok" } as const

export const operationsHandlers = HttpApiBuilder.group(Api, "operations", (handlers) =>
  handlers.handleAll({
    live: () => Effect.succeed(healthy),
    ready: () => Effect.as(checkReadiness, healthy),
    // During an outage the other metrics matter most, so the gauges then keep their last values.
    metrics: () =>
      measureImports.pipe(
        Effect.timeoutOption("2 seconds"),
        Effect.catchTag("ServiceUnavailable", () => Effect.void),
        Effect.andThen(PrometheusMetrics.format())
      )
  })
)

export const backupsHandlers = HttpApiBuilder.group(Api, "backups", (handlers) =>
  handlers.handle("status", () => readBackupStatus())
)
