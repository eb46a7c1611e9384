import { expect, test } from "vitest"
import { reportLine } from "../../../src/demo/wb/rows.ts"
import { openAccount } from "../../harness/profit.ts"
import { useWildberries } from "../../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "../browser.ts"
import { press, submit } from "../steps.ts"

const wildberries = useWildberries()
const open = useBrowser()

test("a seller marks an advance as used up, and takes that back", { timeout: 600_000 }, async () => {
  const advance = { rrDate: "2025-09-02", bonusTypeName: 'Аванс за услугу "Баллы за отзывы"', deduction: "4000" }
  const account = await openAccount(wildberries, { lines: [reportLine({ rrdId: 1, ...advance })] })
  await account.run()
  const { page, signInAs } = await open(wildberries.service)
  await signInAs("accountant", [account.entityId])

  await page.goto("/wildberries?from=2025-09-01&to=2025-09-07")
  await press(page, "The advance is used up")
  await page.getByLabel("Used up on").fill("2025-09-05")
  await expectAccessible(page)
  await submit(page)
  await page.getByText("An advance for reviews is still open").first().waitFor({ state: "detached" })
  expect((await account.summary()).profit).toBe("-4000.00")

  await page.goto("/wildberries/reports")
  await press(page, "Take back")
  await submit(page)
  expect((await account.summary()).profit).toBe("0.00")
})
