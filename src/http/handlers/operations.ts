import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { PrometheusMetrics } from "effect/observability"
import { Api } from "../../api/api.ts"
import { checkReadiness } from "../../services/health/readiness.ts"

const healthy = { status: "ok" } as const

export const operationsHandlers = HttpApiBuilder.group(Api, "operations", (handlers) =>
  handlers.handleAll({
    live: () => Effect.succeed(healthy),
    ready: () => Effect.as(checkReadiness, healthy),
    metrics: () => PrometheusMetrics.format()
  })
)
