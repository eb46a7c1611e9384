import { expect, test } from "vitest"
import { addEntity } from "../../../harness/client.ts"
import { allReports, openVersion, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const seller = posted([
  ["62.01 ООО Липа", "90.01", 1000],
  ["76.09 ООО Липа", "91.01", 100],
  ["76.41", "51", 30],
  ["41", "60.01 АО Ясень", 500],
  ["84", "75.02 Иванова А.Б.", 10]
])
const buyer = posted([["41", "60.01 ООО Кедр", 1100]])

const open = async (rows = seller) => {
  const [cedar, lime] = [
    await addEntity(service.admin, { name: "ООО «Кедр»" }),
    await addEntity(service.admin, { name: "ООО «Липа»" })
  ]
  const version = await openVersion(service.admin, [cedar, lime])
  await version.add(lime, ...allReports(buyer))
  await version.add(cedar, { rows })
  const findings = async () => {
    const { blockers, warnings } = await version.read("readiness")
    return [...blockers, ...warnings].filter(({ code }) => code.startsWith("ACCOUNT_"))
  }
  return { ...version, cedar, findings }
}

test("readiness asks for one analysis, which is then detail only for the subaccounts that it has", async () => {
  const version = await open()
  expect(await version.findings()).toMatchObject([
    {
      account_codes: ["60", "62", "75", "76"],
      message: expect.stringMatching(/one «Анализ субконто».* for 75 with/u)
    }
  ])

  await version.add(version.cedar, { analysis: ["Контрагенты", "Счет"], rows: seller })
  expect(await version.findings()).toMatchObject([
    { code: "ACCOUNT_DOCUMENT_MISSING", subaccounts: ["75.02", "76.41"] }
  ])
  expect((await version.row("76.09")).consolidated.closing_debit).toBe("0.00")
  expect((await version.row("76.41")).consolidated.closing_debit).toBe("30.00")
})

test("an analysis of part of an undivided row is not detail for the row, and one that is out of date is noticed", async () => {
  const version = await open(seller.map((row) => (row.account.startsWith("76") ? { ...row, account: "76" } : row)))
  const stale = seller.map((row) => (row.account === "60.01" ? { ...row, turnover_credit: "400.00" } : row))
  await version.add(version.cedar, { analysis: ["Счет", "Контрагенты"], rows: stale })
  expect(await version.findings()).toMatchObject([
    { code: "ACCOUNT_DOCUMENT_MISSING", account_codes: ["75", "76"] },
    { code: "ACCOUNT_DIFFERS_FROM_COMPANY", account_code: "60" }
  ])
})
