import { expect, test } from "vitest"
import { daysOf } from "../../../src/domain/calendar.ts"
import { addEntity } from "../../harness/client.ts"
import { allReports, openVersion, posted } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { cellsOf, follow, press, row, submit } from "../steps.ts"

const service = useService()
const open = useBrowser()

const tableUntil = (to: string) => {
  const rows = daysOf({ from: "2025-06-30", to }).map((day) => `${day};100;20,0000`)
  return { name: "tenge.csv", mimeType: "text/csv", buffer: Buffer.from(["Дата;Номинал;Курс", ...rows].join("\n")) }
}

test("an accountant sets the rates of a Kazakh company, and follows its figures to the tenge", async () => {
  const cedar = await addEntity(service.admin, { name: "ООО «Кедр»" })
  const juniper = await addEntity(service.admin, { name: "ТОО «Арча»", chart: "KZ" })
  const version = await openVersion(service.admin, [cedar, juniper])
  await version.add(cedar, ...allReports(posted([["51", "80", 5000, "opening"]])))
  const books = posted([
    ["1030", "5030", 10_000, "opening"],
    ["1030", "6010", 3000]
  ])
  await version.add(juniper, ...allReports(books))
  const { page, signInAs, expectRefusal } = await open(service)
  await signInAs("admin")
  await page.goto(`/consolidations/${version.consolidationId}`)
  await page.getByText("They leave out ТОО «Арча» until the rates of KZT are set").waitFor()
  await expectAccessible(page)

  await press(page, "Upload a table")
  await page.getByLabel("Table of rates").setInputFiles(tableUntil("2025-09-17"))
  expectRefusal(422)
  await press(page.getByRole("dialog"), "Upload a table")
  await page.getByText("The table does not cover the period").waitFor()
  await page.getByLabel("Table of rates").setInputFiles(tableUntil("2025-09-30"))
  await submit(page)
  await page.getByText("from tenge.csv").waitFor()

  await press(page, "Enter the rates")
  await page.getByLabel("On 30 Jun").fill("18")
  await page.getByLabel("Average").fill("16,0")
  await page.getByLabel("On 30 Sep").fill("17")
  await submit(page)
  await row(page, "Translation differences").waitFor()
  expect(await cellsOf(page, "Translation differences")).toContain("−70.00")
  expect(await cellsOf(page, "Change in cash")).toContain("410.00")
  await expectAccessible(page)

  await press(row(page, "Share capital"), "6,800.00")
  await page.getByText("10,000.00 KZT at 17 for 100").waitFor()
  await page.keyboard.press("Escape")

  await follow(page, "Trial balance")
  await page.getByText(/, KZT$/u).click()
  await row(page, "5000").first().waitFor()
  await expectAccessible(page)
})
