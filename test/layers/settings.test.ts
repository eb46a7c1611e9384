import { Effect, Redacted } from "effect"
import { expect, test } from "vitest"
import { Settings, type Environment } from "../../src/layers/settings/settings.ts"

const read = (env: Environment) => Effect.provide(Settings.use(Effect.succeed), Settings.layer(env))

test("with no settings the service is on loopback and self-contained", async () => {
  expect(await Effect.runPromise(read({ SVOD_PORT: "" }))).toMatchObject({
    host: "127.0.0.1",
    port: 7410,
    databaseUrl: undefined,
    dbSchema: "svod",
    natsUrl: undefined,
    s3Bucket: undefined,
    trustedProxies: [],
    allowPeriodMismatch: false,
    recognitionMaxAttempts: 3,
    wbReportRequestTimeoutMs: 120_000
  })
})

test("values are read as people type them", async () => {
  const settings = await Effect.runPromise(
    read({
      SVOD_ADMIN_TOKEN: ` ${"t".repeat(32)}\n`,
      ALLOW_PERIOD_MISMATCH: "TRUE",
      SVOD_TRUSTED_PROXIES: "10.0.0.0/8, ::1",
      WB_RATE_SCALE: "1.5",
      WB_SYNC_CRON: "OFF"
    })
  )
  expect(settings).toMatchObject({ allowPeriodMismatch: true, wbRateScale: 1.5, wbSyncCron: "off" })
  expect(settings.trustedProxies).toHaveLength(2)
  expect(Redacted.value(settings.adminToken!)).toBe("t".repeat(32))
})

test.each([
  ["SVOD_PORT", "70000"],
  ["SVOD_ADMIN_TOKEN", "too-short"],
  ["SVOD_SECRET_KEY", "not-hex"],
  ["SVOD_RECOGNIZER", "remote"],
  ["SVOD_TRUSTED_PROXIES", "my-proxy"],
  ["DATABASE_URL", "mysql://user:hunter2@127.0.0.1/db"],
  ["DB_SCHEMA", 'a"b'],
  ["NATS_REQUEST_SUBJECT", "svod.>"],
  ["RECOGNITION_MAX_ATTEMPTS", "-3"],
  ["RECOGNITION_REPLY_TIMEOUT_MS", "5m"],
  ["ALLOW_PERIOD_MISMATCH", "maybe"],
  ["WB_RATE_SCALE", "-1"],
  ["WB_SYNC_CRON", "daily"]
])("a bad %s is named, with what is expected and without its value", async (name, value) => {
  const { message } = await Effect.runPromise(Effect.flip(read({ [name]: value })))
  expect(message).toMatch(new RegExp(`^${name} must be `, "u"))
  expect(message).not.toContain(value)
})

test("S3_ENDPOINT names the setting that it lacks", async () => {
  const { message } = await Effect.runPromise(Effect.flip(read({ S3_ENDPOINT: "http://127.0.0.1:9000" })))
  expect(message).toContain("needs S3_BUCKET")
})

test("every mistake is reported at once", async () => {
  const env = { SVOD_PORT: "70000", SVOD_HOST: " ", ALLOW_PERIOD_MISMATCH: "maybe" }
  const { message } = await Effect.runPromise(Effect.flip(read(env)))
  expect(message).toBe("SVOD_PORT must be a whole number from 0 to 65535. ALLOW_PERIOD_MISMATCH must be true or false.")
})
