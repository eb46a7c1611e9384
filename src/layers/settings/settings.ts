import { resolve } from "node:path"
import { Context, Cron, Effect, Layer } from "effect"
import envPaths from "env-paths"
import { CommandError } from "../../domain/command-error.ts"
import * as values from "./values.ts"

export type Environment = Readonly<Record<string, string | undefined>>

const readSettings = Effect.fnUntraced(function* (env: Environment) {
  const mistakes: Array<string> = []

  // The value is left out of the message: it may be a secret.
  const read = <A>(name: string, value: values.Value<A>): A | undefined => {
    const text = env[name]?.trim()
    if (text === undefined || text === "") return undefined
    const parsed = value.parse(text)
    if (parsed === undefined) mistakes.push(`${name} must be ${value.expected}.`)
    return parsed
  }

  const settings = {
    host: read("SVOD_HOST", values.matching(/^[\w.:-]+$/u, "a host name or an IP address")) ?? "127.0.0.1",
    port: read("SVOD_PORT", values.wholeNumber(0, 65_535)) ?? 7410,
    dataDir: resolve(read("SVOD_DATA_DIR", values.anyText) ?? envPaths("svod", { suffix: "" }).data),
    adminToken: read(
      "SVOD_ADMIN_TOKEN",
      values.secret(values.matching(/^[!-~]{32,}$/u, "32 or more ASCII characters without spaces"))
    ),
    secretKey: read("SVOD_SECRET_KEY", values.secret(values.matching(/^[\da-f]{64}$/iu, "64 hex digits"))),
    recognizer: read("SVOD_RECOGNIZER", values.oneOf("builtin", "external")) ?? "builtin",
    trustedProxies: read("SVOD_TRUSTED_PROXIES", values.networks) ?? [],
    logLevel: read("SVOD_LOG_LEVEL", values.oneOf("Debug", "Info", "Warn", "Error", "None")) ?? "Info",

    databaseUrl: read("DATABASE_URL", values.secret(values.url("postgres", "postgresql"))),
    dbSchema:
      read(
        "DB_SCHEMA",
        values.matching(/^(?!pg_)[a-z_][\w-]{0,62}$/iu, "a name of Latin letters, digits, _ and -, at most 63 long")
      ) ?? "svod",

    natsUrl: read("NATS_URL", values.secret(values.url("nats", "tls"))),
    natsRequestSubject:
      read("NATS_REQUEST_SUBJECT", values.matching(/^[\w-]+(\.[\w-]+)*$/u, "a NATS subject without wildcards")) ??
      "svod.recognition.request",

    s3Bucket: read("S3_BUCKET", values.matching(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/u, "an S3 bucket name")),
    s3Endpoint: read("S3_ENDPOINT", values.url("http", "https")),
    aws: {
      region: read("AWS_REGION", values.anyText) ?? read("AWS_DEFAULT_REGION", values.anyText),
      accessKeyId: read("AWS_ACCESS_KEY_ID", values.anyText),
      secretAccessKey: read("AWS_SECRET_ACCESS_KEY", values.secret(values.anyText)),
      sessionToken: read("AWS_SESSION_TOKEN", values.secret(values.anyText))
    },

    recognitionMaxInFlight: read("RECOGNITION_MAX_IN_FLIGHT", values.wholeNumber(1, 1000)) ?? 8,
    recognitionReplyTimeoutMs: read("RECOGNITION_REPLY_TIMEOUT_MS", values.milliseconds(1)) ?? 300_000,
    recognitionMaxAttempts: read("RECOGNITION_MAX_ATTEMPTS", values.wholeNumber(1, 1000)) ?? 3,
    allowPeriodMismatch: read("ALLOW_PERIOD_MISMATCH", values.flag) ?? false,

    wbBaseUrl: read("WB_BASE_URL", values.url("http", "https")),
    wbApiTimeoutMs: read("WB_API_TIMEOUT_MS", values.milliseconds(1)) ?? 10_000,
    wbReportRequestTimeoutMs: read("WB_REPORT_REQUEST_TIMEOUT_MS", values.milliseconds(1)) ?? 120_000,
    wbRateScale: read("WB_RATE_SCALE", values.factor) ?? 1,
    wbSyncCron: read("WB_SYNC_CRON", values.moscowCron) ?? Cron.parseUnsafe("0 5 * * *", "Europe/Moscow"),
    importBackoffMs: read("IMPORT_BACKOFF_MS", values.milliseconds(0)) ?? 60_000
  } as const

  if (mistakes.length === 0 && settings.s3Endpoint !== undefined && settings.s3Bucket === undefined) {
    mistakes.push("S3_ENDPOINT needs S3_BUCKET, the bucket to keep files in.")
  }
  if (mistakes.length === 0 && settings.recognizer === "external" && settings.natsUrl === undefined) {
    mistakes.push(
      "SVOD_RECOGNIZER=external needs NATS_URL, the bus on which to reach the recognizers. Set it, or remove SVOD_RECOGNIZER."
    )
  }
  if (mistakes.length > 0) return yield* new CommandError({ message: mistakes.join(" ") })
  return settings
})

export class Settings extends Context.Service<Settings, Effect.Success<ReturnType<typeof readSettings>>>()(
  "svod/Settings"
) {
  static readonly layer = (env: Environment): Layer.Layer<Settings, CommandError> =>
    Layer.effect(Settings, readSettings(env))
}
