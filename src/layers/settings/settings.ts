import { resolve } from "node:path"
import { Config, ConfigProvider, Context, Cron, Effect, Layer, Record, Schema, SchemaIssue } from "effect"
import envPaths from "env-paths"
import { CommandError } from "../../domain/command-error.ts"
import * as values from "./values.ts"

export type Environment = Readonly<Record<string, string | undefined>>

const required = <A>(name: string, { expected, parse }: values.Value<A>): Config.Config<A> =>
  Config.flatMap(Config.String(name), (text) => {
    const value = parse(text)
    if (value !== undefined) return Config.succeed(value)
    // The text is left out of the message: it may be a secret.
    return Config.fail(
      new Schema.SchemaError(new SchemaIssue.InvalidValue({ message: `${name} must be ${expected}.` }))
    )
  })

const setting = <A>(name: string, value: values.Value<A>, byDefault: NoInfer<A>): Config.Config<A> =>
  Config.withDefault(required(name, value), byDefault)

const optional = <A>(name: string, value: values.Value<A>): Config.Config<A | undefined> =>
  Config.withDefault(required(name, value), undefined)

const configs = {
  host: setting("SVOD_HOST", values.matching(/^[\w.:-]+$/u, "a host name or an IP address"), "127.0.0.1"),
  port: setting("SVOD_PORT", values.wholeNumber(0, 65_535), 7410),
  dataDir: Config.map(setting("SVOD_DATA_DIR", values.anyText, envPaths("svod", { suffix: "" }).data), (path) =>
    resolve(path)
  ),
  adminToken: optional(
    "SVOD_ADMIN_TOKEN",
    values.secret(values.matching(/^[!-~]{32,}$/u, "32 or more ASCII characters without spaces"))
  ),
  secretKey: optional("SVOD_SECRET_KEY", values.secret(values.matching(/^[\da-f]{64}$/iu, "64 hex digits"))),
  recognizer: setting("SVOD_RECOGNIZER", values.oneOf("builtin", "external"), "builtin"),
  trustedProxies: setting("SVOD_TRUSTED_PROXIES", values.networks, []),
  logLevel: setting("SVOD_LOG_LEVEL", values.oneOf("Debug", "Info", "Warn", "Error", "None"), "Info"),

  backupDir: optional("SVOD_BACKUP_DIR", values.anyText),
  backupCron: setting("SVOD_BACKUP_CRON", values.moscowCron, Cron.parseUnsafe("0 3 * * *", "Europe/Moscow")),
  backupsKept: setting("SVOD_BACKUPS_KEPT", values.wholeNumber(0, 1000), 5),

  databaseUrl: optional("DATABASE_URL", values.secret(values.url("postgres", "postgresql"))),
  postgres: setting("SVOD_POSTGRES", values.oneOf("auto", "bundled"), "auto"),
  dbSchema: setting(
    "DB_SCHEMA",
    values.matching(/^(?!pg_)[a-z_][\w-]{0,62}$/iu, "a name of Latin letters, digits, _ and -, at most 63 long"),
    "svod"
  ),

  natsUrl: optional("NATS_URL", values.secret(values.url("nats", "tls"))),
  natsRequestSubject: setting(
    "NATS_REQUEST_SUBJECT",
    values.matching(/^[\w-]+(\.[\w-]+)*$/u, "a NATS subject without wildcards"),
    "svod.recognition.request"
  ),

  s3Bucket: optional("S3_BUCKET", values.matching(/^[a-z\d][a-z\d.-]{1,61}[a-z\d]$/u, "an S3 bucket name")),
  s3Endpoint: optional("S3_ENDPOINT", values.url("http", "https")),
  aws: Config.all({
    region: Config.orElse(Config.String("AWS_REGION"), () => optional("AWS_DEFAULT_REGION", values.anyText)),
    accessKeyId: optional("AWS_ACCESS_KEY_ID", values.anyText),
    secretAccessKey: optional("AWS_SECRET_ACCESS_KEY", values.secret(values.anyText)),
    sessionToken: optional("AWS_SESSION_TOKEN", values.secret(values.anyText))
  }),

  recognitionMaxInFlight: setting("RECOGNITION_MAX_IN_FLIGHT", values.wholeNumber(1, 1000), 8),
  recognitionReplyTimeoutMs: setting("RECOGNITION_REPLY_TIMEOUT_MS", values.milliseconds(1), 300_000),
  recognitionMaxAttempts: setting("RECOGNITION_MAX_ATTEMPTS", values.wholeNumber(1, 1000), 3),
  allowPeriodMismatch: setting("ALLOW_PERIOD_MISMATCH", values.flag, false),

  wbBaseUrl: optional("WB_BASE_URL", values.url("http", "https")),
  wbApiTimeoutMs: setting("WB_API_TIMEOUT_MS", values.milliseconds(1), 10_000),
  wbReportRequestTimeoutMs: setting("WB_REPORT_REQUEST_TIMEOUT_MS", values.milliseconds(1), 120_000),
  wbRateScale: setting("WB_RATE_SCALE", values.factor, 1),
  wbSyncCron: setting("WB_SYNC_CRON", values.moscowCron, Cron.parseUnsafe("0 5 * * *", "Europe/Moscow")),
  importBackoffMs: setting("IMPORT_BACKOFF_MS", values.milliseconds(0), 60_000)
}

const readSettings = Effect.fnUntraced(function* (env: Environment) {
  const provider = ConfigProvider.fromEnvRecord(Record.map(env, (text) => text?.trim()))
  // `Config.all` stops at the first mistake, so each setting is tried by itself before that.
  yield* Effect.validate(Object.values<Config.Config<unknown>>(configs), (config) => config.parse(provider)).pipe(
    Effect.mapError((mistakes) => new CommandError({ message: mistakes.map(({ cause }) => cause.message).join(" ") }))
  )
  const settings = yield* Effect.orDie(Config.all(configs).parse(provider))
  if (settings.s3Endpoint !== undefined && settings.s3Bucket === undefined) {
    return yield* new CommandError({ message: "S3_ENDPOINT needs S3_BUCKET, the bucket to keep files in." })
  }
  if (settings.recognizer === "external" && settings.natsUrl === undefined) {
    return yield* new CommandError({
      message:
        "SVOD_RECOGNIZER=external needs NATS_URL, the bus on which to reach the recognizers. Set it, or remove SVOD_RECOGNIZER."
    })
  }
  return settings
})

export class Settings extends Context.Service<Settings, Effect.Success<ReturnType<typeof readSettings>>>()(
  "svod/Settings"
) {
  static readonly layer = (env: Environment): Layer.Layer<Settings, CommandError> =>
    Layer.effect(Settings, readSettings(env))
}
