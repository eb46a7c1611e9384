import { expect, test } from "vitest"
import { header, title, xlsx } from "../../formats/trial-balance/reading.ts"
import { useService } from "../../harness/service.ts"
import { SELLER } from "../books.ts"
import { useBrowser } from "../browser.ts"
import { prepareVersion } from "../prepared.ts"

const service = useService()
const open = useBrowser()

test("text in an amount cell is named in Russian wherever the file is shown, and the file is not called damaged", async () => {
  const { entityIds, address, upload } = await prepareVersion(service, [SELLER])
  const bytes = xlsx(`${title()}\n${header()}\n51 | | | уточнить | | #5 |`)
  const file = await upload(0, bytes, "осв.xlsx")
  expect(file.current_job).toMatchObject({
    error_code: "UNREADABLE_FILE",
    error_message: expect.stringContaining("Cell D5 of sheet «Лист_1» holds «уточнить»")
  })

  const { page, signInAs } = await open(service)
  await signInAs("accountant", entityIds)
  await page.addInitScript(() => localStorage.setItem("svod.language", "ru"))
  const cause = "Лист «Лист_1», ячейка D5: вместо суммы стоит «уточнить»."
  for (const path of [address, `/files/${file.id}`, `${address}/files`]) {
    await page.goto(path)
    await page.getByText(cause).first().waitFor()
    expect(await page.locator("main").textContent()).not.toMatch(/повреждён|Cell D5/u)
  }

  await page.locator("input[type=file]").setInputFiles({ name: "ещё.xlsx", mimeType: "", buffer: Buffer.from(bytes) })
  await page.getByRole("dialog").getByText(cause).waitFor()
})
