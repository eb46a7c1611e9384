import { expect, test } from "vitest"
import { quietWeeks, sale, useWildberries } from "../../harness/wildberries.ts"
import { SELLER, sellerRows, workbook } from "../books.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { prepareVersion } from "../prepared.ts"
import { cellsOf, press, submit } from "../steps.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const WEEKS = { date_from: "2025-12-29", date_to: "2026-04-05" }

test("the comparison asks for what it lacks, names a week that was not posted, and follows an edited rule", async () => {
  const seller = await connect({
    lines: [
      sale(1, { rrDate: "2026-02-03", reportId: 1, retailAmount: "1250.10", forPay: "1250.10" }),
      sale(2, { rrDate: "2026-02-10", reportId: 2, retailAmount: "700", forPay: "0" }),
      ...quietWeeks(WEEKS)
    ]
  })
  const { address, confirmed } = await prepareVersion(service, [{ id: seller.entityId }])
  await confirmed(0, workbook(SELLER, sellerRows, "62"))
  const { page, signInAs } = await open(service)
  await signInAs("accountant", [seller.entityId])
  await page.goto(`${address}/wildberries`)
  await page.getByText("Import or upload the Wildberries reports for").first().waitFor()
  expect(await cellsOf(page, "Revenue")).toEqual(["Lacks data", "—", "1,250.10", "—", "—"])

  await seller.run(WEEKS)
  await page.reload()
  await page.getByText(/the report for 9\s–\s15 Feb 2026 may not have been posted/u).waitFor()
  expect(await cellsOf(page, "Revenue")).toEqual(["Differs", "1,950.10", "1,250.10", "700.00", "0.00"])

  await press(page, "Rules")
  await page.getByRole("group", { name: "Rule 1" }).getByLabel("Wildberries figure").selectOption("for_pay")
  await expectAccessible(page)
  await submit(page)
  await expect.poll(() => cellsOf(page, "Revenue")).toEqual(["Matches", "1,250.10", "1,250.10", "0.00", "0.00"])
})
