import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { ok, tokenClient } from "../harness/client.ts"
import { mainJobSale, startMainJobSimulator } from "../harness/main-job.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { runSvod, spawnService } from "../harness/process.ts"
import { figuresOf, workbook } from "../harness/profit.ts"
import { until } from "../harness/until.ts"

const FROM_API = { date_from: "2025-09-01", date_to: "2025-09-07" }
const FROM_FILE = { date_from: "2025-09-08", date_to: "2025-09-14" }

test("what 0.1 stored gets the new fields from a repeated upload and from the night, and a backup holds the file", async () => {
  const { token, job } = JSON.parse(readFileSync(join(import.meta.dirname, "0.1.0.json"), "utf8"))
  await using simulator = await startMainJobSimulator({ retailPriceWithDisc: "2000" })
  const folder = await tempFolder()
  onTestFinished(() => removeFolder(folder))
  const env = { ...simulator.env, SVOD_DATA_DIR: join(folder, "first") }
  expect(await runSvod(["restore", join(import.meta.dirname, "0.1.0.tar.gz")], env)).toMatchObject({ code: 0 })
  const file = await workbook([{ ...mainJobSale(3, "2025-09-09"), retailPriceWithDisc: "1500" }])
  {
    await using service = await spawnService(env)
    const account = figuresOf(tokenClient(service.url, token), job.account)
    expect(await account.summary(FROM_API)).toMatchObject({ payout: "1975.31", sales_at_seller_price: null })
    expect(await account.summary(FROM_FILE)).toMatchObject({ payout: "987.65", sales_at_seller_price: null })
    expect(await account.upload(file, { date_from: "2025-09-08" })).toMatchObject({ outcomes: [{ code: "filled" }] })
    expect(await account.summary(FROM_FILE)).toMatchObject({ payout: "987.65", sales_at_seller_price: "1500.00" })
  }
  const backup = join(folder, "backup.tar.gz")
  expect(await runSvod(["backup", backup], env)).toMatchObject({ code: 0 })
  const restored = { ...env, SVOD_DATA_DIR: join(folder, "second"), WB_SYNC_CRON: "* * * * *" }
  expect(await runSvod(["restore", backup], restored)).toMatchObject({ code: 0 })

  await using service = await spawnService(restored)
  const admin = tokenClient(service.url, token)
  const filled = await until(async () => {
    const summary = await figuresOf(admin, job.account).summary(FROM_API)
    return summary.sales_at_seller_price !== null && summary
  }, 60_000)
  expect(filled).toMatchObject({ payout: "1975.31", sales_at_seller_price: "4000.00" })
  const [{ files }] = (await ok(admin.get(`/wb/accounts/${job.account}/reports`))).items
  const answer = await fetch(`${service.url}/api/v1/wb/accounts/${job.account}/report-files/${files[0].id}/content`, {
    headers: { authorization: `Bearer ${token}` }
  })
  expect(Buffer.from(await answer.arrayBuffer()).equals(file)).toBe(true)
}, 240_000)
