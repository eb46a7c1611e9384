import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { text } from "node:stream/consumers"
import { afterAll, beforeAll, expect, test } from "vitest"
import { ok, tokenClient } from "../harness/client.ts"
import { runMainJob, startMainJobSimulator } from "../harness/main-job.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { spawnService } from "../harness/process.ts"
import { ADMIN_TOKEN, metricsOf, testSettings } from "../harness/service.ts"

const folder = await tempFolder()
afterAll(() => removeFolder(folder))

// What one service gave out while it did the main job.
const seen = { log: "", metrics: "", traces: "", requestId: "", secrets: [] as Array<string> }

beforeAll(async () => {
  await using simulator = await startMainJobSimulator()
  await using collector = createServer(async (request, response) => {
    const body = await text(request)
    if (request.url === "/v1/traces") seen.traces += body
    response.end()
  }).listen(0, "127.0.0.1")
  await once(collector, "listening")
  const env = {
    ...testSettings(),
    ...simulator.env,
    SVOD_DATA_DIR: folder,
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(collector.address() as AddressInfo).port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json"
  }
  await using service = await spawnService(env)
  const admin = tokenClient(service.url, ADMIN_TOKEN)
  await runMainJob(admin)
  const created = await admin.post("/users", { name: "Viewer", email: "viewer@example.com", role: "viewer" })
  const { token } = await ok(admin.post(`/users/${created.body.id}/tokens`, { name: "Script" }))
  seen.requestId = created.headers.get("x-request-id")!
  // Every JWT, and so every Wildberries token, begins with "eyJ".
  seen.secrets = [ADMIN_TOKEN, token, env.SVOD_SECRET_KEY, new URL(env.DATABASE_URL).password, "eyJ"]
  seen.metrics = await metricsOf(service)
  seen.log = (await service.stop()).stdout
})

test("away from a terminal the log is JSON, with the id that the client was given", () => {
  const lines = seen.log.trim().split("\n")
  const entries = lines.filter((line) => !line.startsWith("Create the administrator")).map((line) => JSON.parse(line))
  expect(entries.find(({ annotations }) => annotations.requestId === seen.requestId)).toMatchObject({
    message: "http.request",
    annotations: { method: "POST", path: "/api/v1/users", status: 201 }
  })
})

test("traces reach the endpoint that the standard variable names", () => {
  expect(seen.traces).toContain('"name":"Users.create"')
})

test.each([
  "svod_recognition_queue_depth",
  "svod_recognition_queue_age_seconds",
  "svod_recognition_jobs_total",
  "svod_wb_imports_total",
  "svod_wb_request_duration_seconds_count"
])("the metrics have %s", (name) => {
  expect(seen.metrics).toMatch(new RegExp(`^${name}\\b.* \\d`, "mu"))
})

test.each(["log", "metrics", "traces"] as const)("no secret is in the %s", (output) => {
  expect(seen[output]).not.toBe("")
  expect(seen.secrets.filter((secret) => seen[output].includes(secret))).toEqual([])
})
