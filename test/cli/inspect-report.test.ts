import { writeFile } from "node:fs/promises"
import { join } from "node:path"
import { expect, test } from "vitest"
import { inventedSeller } from "../../src/demo/wb/invented-seller.ts"
import { portalFileName } from "../../src/demo/wb/portal/file.ts"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { runSvod } from "../harness/process.ts"
import { figuresOf, storage, workbook } from "../harness/profit.ts"
import { sale, sales, useWildberries, WEEK } from "../harness/wildberries.ts"

const { service, connect } = useWildberries()

const inspect = async (bytes: Uint8Array, ...flags: Array<string>) => {
  const path = join(service.env.SVOD_DATA_DIR, portalFileName("42"))
  await writeFile(path, bytes)
  return runSvod(["inspect", path, ...flags])
}

test("a portal file gives the figures that the service shows for it", async () => {
  const period = { from: WEEK.date_from, to: WEEK.date_to }
  const rare = {
    additionalPayment: "1",
    cashbackAmount: "2",
    cashbackCommissionChange: "4",
    paymentSchedule: "8",
    paidAcceptance: "16"
  }
  const file = await workbook([
    ...inventedSeller({ from: period.from, linesPerWeek: 300 }).lines(period, 0n),
    reportLine({ rrdId: 1, rrDate: period.to, deduction: "32", bonusTypeName: "Перевод на баланс заёмщика", ...rare }),
    sale(2, { sellerOperName: "Компенсация ущерба", penalty: "64" })
  ])
  const account = figuresOf(service.admin, (await connect()).id)
  await account.upload(file)
  const summary = await account.summary()
  const { report } = JSON.parse((await inspect(file, "--json")).stdout)
  expect(summary).toMatchObject({ loan_principal: "32.00", other_charges: "15.00" })
  expect({
    ...summary,
    report_ids: ["42"],
    unknown_columns: [],
    unconfirmed_weeks: [{ ...WEEK, account_id: null }]
  }).toMatchObject(report)
})

test("a file that does not tell its week is still read", async () => {
  const { code, stdout } = await inspect(await workbook(sales(2)))
  expect(code).toBe(0)
  expect(stdout).toMatch(/week is unknown.*Payout +160\.00/su)
})

test("a bad cell ends the command with its cause", async () => {
  const { code, stderr } = await inspect(await workbook([storage(1, "пять")]))
  expect([code, stderr]).toEqual([1, expect.stringMatching(/INVALID_REPORT_FILE: Cell \w+2 .*«пять»/u)])
})
