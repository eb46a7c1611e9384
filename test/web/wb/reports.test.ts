import { expect, test } from "vitest"
import { asDaily } from "../../../src/demo/wb/issuing.ts"
import { addDays } from "../../../src/domain/calendar.ts"
import { openAccount, workbook } from "../../harness/profit.ts"
import { sale, useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { lastWeek, weekBefore, weekOfLines } from "./shop.ts"

const wildberries = useWildberries()
const open = useBrowser()

test("daily reports are shown as provisional and not as missing, and a file can be downloaded", async () => {
  const dailyLines = [0, 1].map((days) => asDaily(sale(10 + days, { rrDate: addDays(lastWeek.from, days) })))
  const account = await openAccount(wildberries, { dailyLines })
  await account.run({ date_from: lastWeek.from, date_to: lastWeek.to })
  await account.upload(await workbook(weekOfLines(weekBefore.from), { acquiringFee: "" }), { name: "Неделя.xlsx" })
  const { page, signInAs } = await open(wildberries.service)
  await signInAs("viewer", [account.entityId])

  await page.goto(`/wildberries?from=${lastWeek.from}&to=${addDays(lastWeek.from, 1)}`)
  await page.getByText("The figures include daily reports.").waitFor()
  expect(await page.getByRole("main").innerText()).not.toMatch(/incomplete/iu)

  await page.goto("/wildberries/reports")
  const download = page.waitForEvent("download")
  await page.getByRole("button", { name: "Download Неделя.xlsx" }).click()
  expect((await download).suggestedFilename()).toBe("Неделя.xlsx")
  expect(await page.getByRole("row").allInnerTexts()).toEqual([
    expect.any(String),
    ...Array(2).fill(expect.stringMatching(/Daily.*Provisional/su)),
    expect.stringContaining("upload the file again")
  ])
  await expectAccessible(page)
})
