import { spawnSync } from "node:child_process"
import { chmod } from "node:fs/promises"
import { join } from "node:path"
import { Effect, Layer } from "effect"
import { afterAll, beforeAll, beforeEach, describe, expect, inject, test } from "vitest"
import { DatabaseAddress } from "../../../src/layers/database/address.ts"
import { Database } from "../../../src/layers/database/database.ts"
import { Settings } from "../../../src/layers/settings/settings.ts"
import { startPgBouncer } from "../../harness/pgbouncer.ts"
import { removeFolder, tempFolder } from "../../harness/postgres.ts"
import { findProgram, requireProgram, runProgram } from "../../harness/programs.ts"

for (const check of [requireProgram("pgbouncer"), requireProgram("openssl"), requireProgram("psql", "postgresql")]) {
  beforeEach(check)
}

const folder = await tempFolder()
const hasPrograms = ["pgbouncer", "openssl"].every((name) => findProgram(name) !== undefined)
const servers = new AsyncDisposableStack()
const urls: Record<string, string> = { plain: inject("databaseUrl") }

const certify = async (name: string, ...how: Array<string>) => {
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", `${name}.key`]
  runProgram("openssl", ["req", "-x509", ...key, "-subj", `/CN=${name}`, "-out", `${name}.crt`, ...how], folder)
  await chmod(join(folder, `${name}.key`), name === "server" ? 0o644 : 0o600)
}

beforeAll(async () => {
  if (!hasPrograms) return
  await chmod(folder, 0o755)
  const signed = ["-CA", "authority.crt", "-CAkey", "authority.key", "-addext", "basicConstraints=CA:false"]
  await certify("authority")
  await certify("stranger")
  await certify("server", ...signed, "-addext", "subjectAltName=DNS:localhost")
  await certify("svod", ...signed)
  const files = {
    client_tls_key_file: join(folder, "server.key"),
    client_tls_cert_file: join(folder, "server.crt"),
    client_tls_ca_file: join(folder, "authority.crt")
  }
  for (const [name, client_tls_sslmode] of Object.entries({ encrypted: "require", mutual: "verify-full" })) {
    urls[name] = servers.use(await startPgBouncer(inject("databaseUrl"), { ...files, client_tls_sslmode })).url
  }
})

afterAll(async () => {
  await servers.disposeAsync()
  await removeFolder(folder)
})

const svodConnects = (DATABASE_URL: string) =>
  Effect.runPromise(
    Effect.isSuccess(
      Effect.scoped(
        Layer.build(
          Database.layer.pipe(Layer.provide(DatabaseAddress.layer), Layer.provide(Settings.layer({ DATABASE_URL })))
        )
      )
    )
  )

const psqlConnects = (url: string) => spawnSync(findProgram("psql")!, [url, "-c", "SELECT 1"]).status === 0

describe("a URL means what it means to psql", () => {
  test.each([
    ["plain", "127.0.0.1", "", true],
    ["plain", "127.0.0.1", "sslmode=prefer", true],
    ["plain", "127.0.0.1", "sslmode=require", false],
    ["plain", "127.0.0.1", "ssl=true", false],
    ["plain", "127.0.0.1", "sslmode=yes", false],
    ["encrypted", "127.0.0.1", "", true],
    ["encrypted", "127.0.0.1", "sslmode=disable", false],
    ["encrypted", "127.0.0.1", "sslmode=allow", true],
    ["encrypted", "127.0.0.1", "sslmode=require", true],
    ["encrypted", "127.0.0.1", "sslmode=require&sslrootcert=@authority.crt", true],
    ["encrypted", "127.0.0.1", "sslmode=require&sslrootcert=@stranger.crt", false],
    ["encrypted", "127.0.0.1", "sslmode=verify-ca&sslrootcert=@authority.crt", true],
    ["encrypted", "localhost", "sslmode=verify-ca&sslrootcert=@stranger.crt", false],
    ["encrypted", "localhost", "sslmode=verify-ca", false],
    ["encrypted", "localhost", "sslmode=verify-full&sslrootcert=@authority.crt", true],
    ["encrypted", "127.0.0.1", "sslmode=verify-full&sslrootcert=@authority.crt", false],
    ["encrypted", "localhost", "sslmode=verify-full&sslrootcert=@absent.crt", false],
    ["encrypted", "localhost", "sslmode=verify-full", false],
    ["mutual", "localhost", "sslmode=require", false],
    ["mutual", "localhost", "sslmode=require&sslcert=@svod.crt&sslkey=@svod.key", true]
  ])("%s server at %s with ?%s connects: %s", async (server, hostname, query, connects) => {
    const url = Object.assign(new URL(urls[server]!), { hostname, search: query.replaceAll("@", `${folder}/`) }).href
    expect({ svod: await svodConnects(url), psql: psqlConnects(url) }).toEqual({ svod: connects, psql: connects })
  })
})
