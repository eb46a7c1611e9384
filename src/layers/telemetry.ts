import { ConfigProvider, Effect, Layer, Logger, References } from "effect"
import { FetchHttpClient } from "effect/http"
import { OtlpSerialization, OtlpTracer } from "effect/observability"
import { Settings, type Environment } from "./settings/settings.ts"

const logging = Layer.merge(
  Logger.layer([process.stdout.isTTY ? Logger.consolePretty() : Logger.consoleJson]),
  Layer.effect(
    References.MinimumLogLevel,
    Settings.use((settings) => Effect.succeed(settings.logLevel))
  )
)

// OpenTelemetry's own defaults: naming an endpoint is enough to export, as protobuf over HTTP.
const tracing = (env: Environment): Layer.Layer<never> =>
  OtlpTracer.layerFromConfig({ resource: { serviceName: env["OTEL_SERVICE_NAME"] ?? "svod" } }).pipe(
    Layer.provide([
      env["OTEL_EXPORTER_OTLP_PROTOCOL"] === "http/json"
        ? OtlpSerialization.layerJson
        : OtlpSerialization.layerProtobuf,
      FetchHttpClient.layer,
      ConfigProvider.layer(ConfigProvider.fromEnvRecord({ OTEL_TRACES_EXPORTER: "otlp", ...env }))
    ])
  )

export const telemetryLayer = (env: Environment): Layer.Layer<never, never, Settings> =>
  Layer.merge(logging, tracing(env))
