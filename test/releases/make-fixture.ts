// Run once for each release: keeps a backup of a small installation, and what the API showed of it.
import { writeFile } from "node:fs/promises"
import { join } from "node:path"
import { release } from "../../src/layers/release.ts"
import { ok, tokenClient } from "../harness/client.ts"
import { readMainJob, runMainJob, startMainJobSimulator } from "../harness/main-job.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { runSvod, spawnService } from "../harness/process.ts"
import { exportedRows } from "./exported-rows.ts"

const folder = await tempFolder()
try {
  await using simulator = await startMainJobSimulator()
  const env = { ...simulator.env, SVOD_DATA_DIR: folder, SVOD_ADMIN_TOKEN: crypto.randomUUID() }
  await using service = await spawnService(env)
  const automation = tokenClient(service.url, env.SVOD_ADMIN_TOKEN)
  const user = await ok(automation.post("/users", { name: "Administrator", email: "admin@example.com", role: "admin" }))
  const { token } = await ok(automation.post(`/users/${user.id}/tokens`, { name: "Fixture" }))
  const admin = tokenClient(service.url, token)
  const job = await runMainJob(admin)
  const answers = await readMainJob(admin, job)

  const path = join(import.meta.dirname, release)
  const { code, stderr } = await runSvod(["backup", `${path}.tar.gz`], env)
  if (code !== 0) throw new Error(stderr)
  await writeFile(`${path}.json`, `${JSON.stringify({ token, job, answers }, null, 2)}\n`)
  await writeFile(`${path}-export.json`, `${JSON.stringify(await exportedRows(admin, job.verified), null, 2)}\n`)
} finally {
  await removeFolder(folder)
}
