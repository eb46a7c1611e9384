import { expect, test } from "vitest"
import { ok } from "../../harness/client.ts"
import { openPair, posted } from "../../harness/group.ts"
import { useService } from "../../harness/service.ts"
import { expectAccessible, useBrowser } from "../browser.ts"

const service = useService()
const open = useBrowser()

/** The tables that scroll sideways, and the amounts that spill out of their cells. */
const OVERFLOWING = `[...document.querySelectorAll(".table-frame, td[data-field]")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => box.ariaLabel ?? box.textContent)`

test.each([
  ["en-GB", "Combined, without mutual debts", "Differences within the group", "Sales differ"],
  ["ru-RU", "Сводно, без взаимных долгов", "Расхождения во внутригрупповых расчётах", "Обороты расходятся"]
])("tens of billions fit a laptop's screen in %s", async (locale, combined, differences, salesDiffer) => {
  const group = await openPair(
    service.admin,
    [
      ["62.01 Липа", "84", "12345678901.23", "opening"],
      ["62.01 Липа", "90.01", "23456789012.34"],
      ["51", "62.02 Чужой", "900000000.00"]
    ],
    [
      ["84", "60.01 Кедр", "12345678901.23", "opening"],
      ["41", "60.01 Кедр", "23456000000.00"]
    ]
  )
  const { page, signInAs } = await open(service, { locale, viewport: { width: 1280, height: 800 } })
  await signInAs("admin")
  const address = `/consolidations/${group.consolidationId}/versions/1`
  const { perimeter } = await group.read("trial-balance")
  const expectToFit = async (text: string) => {
    await page.getByText(text).last().waitFor({ state: "attached" })
    await expectAccessible(page)
    expect(await page.evaluate(OVERFLOWING), text).toEqual([])
  }

  await page.goto(`${address}/trial-balance`)
  await expectToFit(combined)
  await page.getByRole("button", { name: differences }).click()
  await expectToFit("ОСВ.xlsx")
  await page.goto(`${address}/intercompany`)
  await expectToFit(salesDiffer)
  await page.getByText(salesDiffer).click()
  await expectToFit("ОСВ.xlsx")
  await page.goto(`/documents/${perimeter[0].document_id}`)
  await expectToFit("62.01")
})

test.each([
  ["en-GB", /may remain in the figures: .* for ООО «Липа»/u],
  ["ru-RU", /могли остаться в цифрах\. .*: ООО «Липа»/u]
])("a verified version still says whose missing detail was waived, in %s", async (locale, notice) => {
  const group = await openPair(service.admin, [["51", "80", 10]])
  await group.add(group.lime, { rows: posted([["62.01", "90.01", 700]]) })
  await group.waiveAll()
  await ok(group.verify())
  const { page, signInAs } = await open(service, { locale })
  await signInAs("admin")
  for (const tab of ["statements", "trial-balance"]) {
    await page.goto(`/consolidations/${group.consolidationId}/versions/1/${tab}`)
    await page.getByText(notice).waitFor()
  }
})
