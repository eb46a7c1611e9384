import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { BackupStatus } from "../domain/backup.ts"
import { Forbidden, ServiceUnavailable } from "../domain/errors.ts"
import { Authentication } from "./conventions.ts"

const Healthy = Schema.Struct({ status: Schema.Literal("ok") })

export const operationsApi = HttpApiGroup.make("operations")
  .add(
    HttpApiEndpoint.get("live", "/health/live", { success: Healthy }).annotate(
      OpenApi.Summary,
      "Check that the process answers"
    ),
    HttpApiEndpoint.get("ready", "/health/ready", { success: Healthy, error: ServiceUnavailable }).annotate(
      OpenApi.Summary,
      "Check that every dependency answers"
    ),
    HttpApiEndpoint.get("metrics", "/metrics", {
      success: Schema.String.pipe(HttpApiSchema.asText({ contentType: "text/plain; version=0.0.4; charset=utf-8" }))
    })
      .middleware(Authentication)
      .annotate(OpenApi.Summary, "Read this process's metrics in the Prometheus format")
  )
  .annotate(OpenApi.Title, "Operations")

export const backupsApi = HttpApiGroup.make("backups")
  .add(
    HttpApiEndpoint.get("status", "/backups", { success: BackupStatus, error: Forbidden }).annotate(
      OpenApi.Summary,
      "List the automatic backups, and say whether they need attention"
    )
  )
  .annotate(OpenApi.Title, "Backups")
