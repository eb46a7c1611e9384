import { randomBytes } from "node:crypto"
import { Layer, ManagedRuntime } from "effect"
import { afterAll, beforeAll, inject } from "vitest"
import { httpLayer, infrastructureLayer, processLayer, streamLayers } from "../../src/cli/assembly.ts"
import { localUrl } from "../../src/cli/serve.ts"
import { Database } from "../../src/layers/database/database.ts"
import { apiClient, ok, tokenClient } from "./client.ts"
import { removeFolder, tempFolder } from "./postgres.ts"

export const ADMIN_TOKEN = "an-admin-token-for-tests-only-0123456789"

const unique = () => randomBytes(6).toString("hex")

/** Settings for a service with a schema of its own. Wildberries is a closed loopback port until a test says otherwise. */
export const testSettings = () => ({
  DATABASE_URL: inject("databaseUrl"),
  DB_SCHEMA: `test_${unique()}`,
  SVOD_PORT: "0",
  SVOD_ADMIN_TOKEN: ADMIN_TOKEN,
  SVOD_SECRET_KEY: "5e".repeat(32),
  SVOD_LOG_LEVEL: process.env["SVOD_LOG_LEVEL"] ?? "Error",
  WB_BASE_URL: "http://127.0.0.1:1",
  WB_RATE_SCALE: "0",
  WB_SYNC_CRON: "off"
})

export interface ServiceOptions {
  /** Settings on top of the defaults. Pass another service's `env` to get a replica of it. */
  env?: Record<string, string>
  /** The background fibers to run; all of them by default. */
  streams?: ReadonlyArray<keyof typeof streamLayers>
}

/** The whole service in this process, on a real socket and real PostgreSQL. */
export const startService = async (options: ServiceOptions = {}) => {
  const folder = await tempFolder()
  const env = { ...testSettings(), SVOD_DATA_DIR: folder, ...options.env }
  const streams = options.streams?.map((name) => streamLayers[name]) ?? Object.values(streamLayers)
  const runtime = ManagedRuntime.make(
    Layer.mergeAll(Layer.empty, ...streams).pipe(
      Layer.provideMerge(httpLayer),
      Layer.provideMerge(infrastructureLayer),
      Layer.provideMerge(processLayer(env))
    )
  )
  const url = await runtime.runPromise(localUrl)
  const admin = tokenClient(url, ADMIN_TOKEN)
  return {
    url,
    env,
    admin,
    /** Runs an effect with the service's own layers. */
    run: runtime.runPromise,
    sql: (text: string, ...values: Array<unknown>) =>
      runtime.runPromise(Database.use((sql) => sql.unsafe<Record<string, unknown>>(text, values))),
    /** A new user and a client that acts as them. */
    addUser: async (role: string, legal_entity_ids: Array<string> = []) => {
      const email = `${role}-${unique()}@example.com`
      const user = await ok(admin.post("/users", { name: role, email, role, legal_entity_ids }))
      const { token } = await ok(admin.post(`/users/${user.id}/tokens`, { name: "test" }))
      return { ...tokenClient(url, token), id: user.id as string, user, token: token as string }
    },
    stop: async () => {
      await runtime.dispose()
      await removeFolder(folder)
    },
    async [Symbol.asyncDispose]() {
      await this.stop()
    }
  }
}
export type Service = Awaited<ReturnType<typeof startService>>

/** One service for all tests of a file or a `describe`. Its members exist once the tests begin. */
export const useService = (options: ServiceOptions | (() => ServiceOptions | Promise<ServiceOptions>) = {}) => {
  const service = {} as Service
  beforeAll(async () => {
    Object.assign(service, await startService(typeof options === "function" ? await options() : options))
  })
  afterAll(() => service.stop())
  return service
}

export const metricsOf = async ({ url }: { url: string }) =>
  String(await ok(apiClient(url, { authorization: `Bearer ${ADMIN_TOKEN}` }).get("/metrics")))
