import { expect, test } from "vitest"
import { addEntity, ok } from "../../harness/client.ts"
import { allReports, openVersion, posted } from "../../harness/group.ts"
import { quietWeeks, sale, useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { press, submit } from "../steps.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const QUARTER = { date_from: "2025-07-01", date_to: "2025-09-30" }

test.each([
  { locale: "en-GB", waive: "Waive", reason: "Reason", only: "Yes, the only one", differs: "Differs" },
  { locale: "ru-RU", waive: "Принять", reason: "Обоснование", only: "Да, единственный", differs: "Расходится" }
])(
  "in $locale, an accountant waives missing detail and answers about channels",
  { timeout: 300_000 },
  async (words) => {
    const shop = await connect({
      lines: [sale(1, { rrDate: "2025-07-15", retailAmount: "400" }), ...quietWeeks(QUARTER)]
    })
    await shop.run(QUARTER)
    const seller = await ok(service.admin.get(`/legal-entities/${shop.entityId}`))
    const lime = await addEntity(service.admin, { name: "ООО «Липа»" })
    const version = await openVersion(service.admin, [seller, lime])
    const books = posted([
      ["62.01", "90.01", 1000],
      ["79.02", "51", 30],
      ["41", "60.01", 70]
    ])
    await version.add(seller, { rows: books })
    await version.add(lime, ...allReports(posted([[`62.01 ${seller.name}`, "90.01", 70]])))

    const { page, signInAs } = await open(service, { locale: words.locale })
    await signInAs("admin")
    const address = `/consolidations/${version.consolidationId}/versions/1`
    await page.goto(`${address}/readiness`)
    await page.getByRole("button", { name: words.only }).waitFor()
    await expectAccessible(page)

    await press(page.getByRole("listitem").filter({ hasText: "«Контрагенты»" }), words.waive)
    await page.getByLabel(words.reason).fill("Outsiders only")
    await submit(page)
    await page.getByText("Outsiders only").waitFor()
    expect((await ok(service.admin.get(`${version.path}/waivers`))).items).toMatchObject([
      { code: "ACCOUNT_DOCUMENT_MISSING", legal_entity_ids: [seller.id] }
    ])

    await page.goto(`${address}/wildberries`)
    await page.getByRole("button", { name: words.only }).waitFor()
    await press(page, words.only)
    await page.getByText(words.differs, { exact: true }).waitFor()
    await expectAccessible(page)
  }
)
