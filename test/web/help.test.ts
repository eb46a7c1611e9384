import { expect, test } from "vitest"
import { useService } from "../harness/service.ts"
import { expectAccessible, useBrowser } from "./browser.ts"

const service = useService({ streams: [] })
const open = useBrowser()

const openHelp = async (page, name: string) => {
  const [help] = await Promise.all([page.context().waitForEvent("page"), page.getByRole("link", { name }).click()])
  return help
}

const expectAtTop = async (page, name: string) => {
  const heading = page.getByRole("heading", { name, exact: true })
  await heading.waitFor()
  await expect.poll(async () => Math.abs((await heading.boundingBox()).y)).toBeLessThan(60)
}

test("help opens beside the sign-in form, and leads on to other pages, pictures and English", async () => {
  const { page } = await open(service, { locale: "ru-RU" })
  await page.goto("/sign-in")
  await page.getByLabel("Электронная почта").fill("anna@example.com")

  const help = await openHelp(page, "Справка")
  await expectAtTop(help, "Приглашение и пароль")
  expect(await page.getByLabel("Электронная почта").inputValue()).toBe("anna@example.com")

  await help.getByRole("link", { name: "сбрасывают в терминале" }).click()
  await expectAtTop(help, "Пользователи")
  await help.getByRole("link", { name: "список изменений" }).click()
  await expectAtTop(help, "Changelog")

  const contents = help.getByRole("navigation", { name: "Содержание" })
  await contents.getByRole("link", { name: "Закрытие периода" }).click()
  await contents.getByRole("link", { name: "2. Загрузите папку" }).click()
  await expectAtTop(help, "2. Загрузите папку")
  await help.getByRole("img", { name: "Svod прочитал заголовки" }).evaluate((picture) => picture.decode())
  await expectAccessible(help)
})

test("a tab's help is its own, and in English the link names the manual's language", async () => {
  const { page, signInAs } = await open(service)
  await signInAs("admin")
  await page.goto("/wildberries/week")
  await expectAtTop(await openHelp(page, "Help (in Russian)"), "Текущая неделя")
})
