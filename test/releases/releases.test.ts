import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { release } from "../../src/layers/release.ts"
import { tokenClient } from "../harness/client.ts"
import { COMPANY, imported, readMainJob, startMainJobSimulator, WEEKS } from "../harness/main-job.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { runSvod, spawnService } from "../harness/process.ts"
import { exportedRows } from "./exported-rows.ts"

const releases = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.tar\.gz$/u.exec(file)?.[1] ?? [])

test("this release has left a fixture for later ones", () => {
  expect(releases).toContain(release)
})

test.each(releases)("what release %s stored opens whole", async (name) => {
  const { token, job, answers } = JSON.parse(readFileSync(join(import.meta.dirname, `${name}.json`), "utf8"))
  await using simulator = await startMainJobSimulator()
  const env = { ...simulator.env, SVOD_DATA_DIR: await tempFolder() }
  onTestFinished(() => removeFolder(env.SVOD_DATA_DIR))
  expect(await runSvod(["restore", join(import.meta.dirname, `${name}.tar.gz`)], env)).toMatchObject({ code: 0 })

  await using service = await spawnService(env)
  const admin = tokenClient(service.url, token)
  // Later releases may add fields.
  expect(await readMainJob(admin, job)).toMatchObject(answers)
  const statementsOf = (id: string) => admin.get(`/consolidations/versions/${id}/statements`)
  expect((await statementsOf(job.verified)).body.code).toBe(name === "0.1.0" ? "NOT_IN_THIS_VERSION" : undefined)
  expect((await statementsOf(job.draft)).body.headline.revenue).toBe("3700.00")
  const compared = await admin.get(`/consolidations/versions/${job.draft}/statements?compare_with=${job.verified}`)
  expect(compared.body.code).toBe(name === "0.1.0" ? "NOT_IN_THIS_VERSION" : undefined)
  const exported = JSON.parse(readFileSync(join(import.meta.dirname, `${name}-export.json`), "utf8"))
  expect(await exportedRows(admin, job.verified)).toEqual(exported)
  const { items: events } = (await admin.get("/audit-events?action=DOCUMENT_CONFIRM")).body
  expect(events[0].names).toMatchObject({
    [job.document]: { kind: "COMPANY", period_quarter: "Q3", file_id: job.file },
    [job.entity]: { name: COMPANY },
    [job.verified]: { number: 1, consolidation_id: job.consolidation }
  })
  expect(await imported(admin, admin.post(`/wb/accounts/${job.account}/imports`, WEEKS))).toMatchObject({ lines: 2 })
})
