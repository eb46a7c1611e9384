import { expect, test } from "vitest"
import { reportLine } from "../../src/demo/wb/rows.ts"
import { inventToken } from "../../src/demo/wb/token.ts"
import { openAccount } from "../harness/profit.ts"
import { until } from "../harness/until.ts"
import { sale, useWildberries } from "../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "./browser.ts"
import { follow, press, submit } from "./steps.ts"

const wildberries = useWildberries()
const { service } = wildberries
const open = useBrowser()

test("an empty service leads through the first steps, and stops pressing the track that is not used", async () => {
  const { page, signInAs } = await open(service)
  await signInAs("admin")
  await page.goto("/")
  const books = page.getByRole("region", { name: "The group's statements" })
  await books.getByText("Drop trial balances here").waitFor()
  await expectAccessible(page)

  for (const action of ["Add a legal entity", "Connect an account"]) {
    await press(page, action)
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("Ромашка")
    await submit(page)
  }
  await follow(page, "Home")
  await page.getByText("No reports for this month yet").waitFor()
  expect(await books.count()).toBe(0)
  await follow(page, "Bring reports")
  await page.getByRole("dialog").locator("[type=file]").waitFor({ state: "attached" })
})

test("each item's one action settles it, until nothing is left", async () => {
  const fine = reportLine({ rrdId: 2, rrDate: "2025-09-03", bonusTypeName: "Подмена товара", penalty: "1500" })
  const account = await openAccount(wildberries, { lines: [sale(1), fine] })
  await account.run()
  account.failNext("detailed", { kind: "status", status: 401 })
  const failed = await account.run()

  const { page, signInAs } = await open(service, { locale: "ru-RU" })
  await signInAs("admin")
  const item = (title: string) => page.getByRole("listitem").filter({ hasText: title })
  await service.sql("UPDATE wb_accounts SET token_rejected = true WHERE id = $1", account.id)
  await page.goto("/")
  await item("Токен не принят").waitFor()
  await expectAccessible(page)
  await follow(page, "Заменить токен")
  await page.getByRole("dialog").getByLabel("Токен").fill(inventToken(account))
  await submit(page)

  await follow(page, "Главная")
  await press(item("Импорт не завершён"), "Повторить")
  await item("Импорт не завершён").waitFor({ state: "detached" })
  await until(async () => (await account.read(failed)).work.status === "succeeded")

  await follow(item("Новые штрафы"), "Подробнее")
  await page.getByRole("dialog").getByText("Подмена товара").waitFor()
  await page.goBack()
  await press(page, "Просмотрено")
  await item("Новые штрафы").waitFor({ state: "detached" })

  await follow(page, "Ввести себестоимость")
  await page.locator("form tbody input").fill("30")
  await page.keyboard.press("Enter")
  await page.locator("form tbody input").waitFor({ state: "detached" })

  await follow(page, "Главная")
  await follow(item("Не хватает отчётов"), "Импортировать")
  await submit(page)
  await page.waitForURL(/\/imports\?/u)
  await until(async () => (await account.select("status", "wb_imports")).every(({ status }) => status === "succeeded"))
  await follow(page, "Главная")
  await follow(page, "Продаж не было")
  await page.getByRole("dialog").getByRole("checkbox").check()
  await submit(page)

  await follow(page, "Главная")
  await page.getByText("Ничего не требует вашего внимания").waitFor()
  await expectAccessible(page)
})
