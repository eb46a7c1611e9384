import { join } from "node:path"
import { Effect } from "effect"
import { expect, test } from "vitest"
import { portalFile } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { addEntity, apiClient, ok, tokenClient } from "../harness/client.ts"
import { uploadFile } from "../harness/files.ts"
import { imported } from "../harness/main-job.ts"
import { runSvod, spawnService } from "../harness/process.ts"
import { ADMIN_TOKEN } from "../harness/service.ts"
import { mountSmallDisk } from "../harness/small-disk.ts"
import { until } from "../harness/until.ts"

const FULL = { status: 503, body: { dependency: "disk", detail: expect.stringContaining("disk is full") } }

test("a full disk is named everywhere, costs an import no attempt, and work resumes once there is room", async ({
  skip
}) => {
  await using disk = await mountSmallDisk(300)
  if (disk === undefined) return skip("Only root can mount a disk to fill")
  const env = { SVOD_DATA_DIR: join(disk.folder, "data"), SVOD_ADMIN_TOKEN: ADMIN_TOKEN, IMPORT_BACKOFF_MS: "0" }
  await using service = await spawnService(env)
  const admin = tokenClient(service.url, ADMIN_TOKEN)
  const readiness = () => apiClient(service.url).get("/health/ready")
  const { id: legal_entity_id } = await addEntity(admin)
  const account = await ok(admin.post("/wb/accounts", { legal_entity_id, name: "Лавка" }))
  const lines = Array.from({ length: 10_000 }, (_, rrdId) =>
    reportLine({ rrdId: rrdId + 1, rrDate: "2025-09-09", paidStorage: "1.01" })
  )
  const report = await Effect.runPromise(portalFile(lines))
  const upload = await admin.upload(`/wb/accounts/${account.id}/report-files`, "report.xlsx", report, {
    date_from: "2025-09-08"
  })

  disk.fill()
  expect(await readiness()).toMatchObject(FULL)
  expect(await uploadFile(admin, "some bytes", { legal_entity_id })).toMatchObject(FULL)
  await service.printed(/disk is full.*(could not (extend|write)|ECONNREFUSED|recovery|terminat|closed)/u)
  const backup = await runSvod(["backup", join(disk.folder, "backup.tar.gz")], env)
  expect(backup).toMatchObject({ code: 1, stderr: expect.stringContaining("disk is full") })

  disk.makeRoom()
  await until(async () => (await readiness()).status === 200)
  expect(await imported(admin, Promise.resolve(upload))).toMatchObject({ attempt: 1, lines: 10_000 })
  const summary = await ok(admin.get("/financial-report/summary?date_from=2025-09-08&date_to=2025-09-14"))
  expect(summary.storage).toBe("10100.00")

  await service.stop()
  disk.fill()
  expect(await runSvod(["serve"], { ...env, SVOD_PORT: "0" })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("disk is full")
  })
})
