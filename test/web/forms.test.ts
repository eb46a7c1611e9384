import type { Locator } from "playwright-core"
import { expect, test } from "vitest"
import { addEntity, ok } from "../harness/client.ts"
import { openVersion } from "../harness/group.ts"
import { sale, useWildberries } from "../harness/wildberries.ts"
import { expectAccessible, useBrowser } from "./browser.ts"
import { press, submit } from "./steps.ts"

const { service, connect } = useWildberries()
const open = useBrowser()

const inRussian = async (path: string) => {
  const opened = await open(service, { locale: "en-US" })
  await opened.page.addInitScript(() => localStorage.setItem("svod.language", "ru"))
  const user = await opened.signInAs("admin")
  await opened.page.goto(path)
  return { ...opened, user, dialog: opened.page.getByRole("dialog").first() }
}

const markOf = (field: Locator) =>
  field.evaluate((control) => ({
    isInvalid: control.ariaInvalid === "true",
    hasFocus: control === document.activeElement,
    said: (control.ariaDescribedByElements ?? []).map(({ textContent }) => textContent).join(" ")
  }))

const expectMark = (field: Locator, sentence: string, hasFocus = true) =>
  expect.poll(() => markOf(field)).toEqual({ isInvalid: true, hasFocus, said: expect.stringContaining(sentence) })

const expectNoMark = (field: Locator) => expect.poll(() => markOf(field)).toMatchObject({ isInvalid: false })

const csv = (text: string) => ({ name: "список.csv", mimeType: "text/csv", buffer: Buffer.from(text) })

test("an empty file and a negative cost are marked at their fields, until they are edited", async () => {
  const seller = await connect({ lines: [sale(1, { nmId: 501 }), sale(2, { nmId: 502 }), sale(3, { nmId: 503 })] })
  await seller.run()
  const { page, dialog, expectRefusal } = await inRussian(`/wildberries/costs?account=${seller.id}`)

  // The first row stays blank, so the third row is the second item of the request.
  const costs = page.getByLabel(/^Себестоимость: /u)
  await costs.nth(1).fill("10")
  await costs.nth(2).fill("-5")
  await press(page, "Сохранить себестоимость")
  await expectMark(costs.nth(2), "Себестоимость не может быть отрицательной")
  expect(await page.getByRole("alert").count()).toBe(1)
  await costs.nth(2).fill("5")
  await expectNoMark(costs.nth(2))

  await press(page, "Добавить себестоимость")
  await press(dialog, "Сохранить")
  await expectMark(dialog.getByLabel("Артикул Wildberries"), "Заполните это поле")
  await expectMark(dialog.getByLabel("За единицу"), "Заполните это поле", false)
  await dialog.getByLabel("Артикул Wildberries").fill("501")
  await dialog.getByLabel("За единицу").fill("-1")
  await press(dialog, "Сохранить")
  await expectMark(dialog.getByLabel("За единицу"), "Себестоимость не может быть отрицательной")
  await press(dialog, "Отмена")

  await press(page, "Загрузить список")
  const file = dialog.getByLabel("Файл")
  await press(dialog, "Загрузить")
  await expectMark(file, "Выберите файл")
  await file.setInputFiles(csv(""))
  expectRefusal(422)
  await press(dialog, "Загрузить")
  await expectMark(file, "Файл пуст")
  expect(await dialog.getByRole("alert").count()).toBe(1)
  await expectAccessible(page)
  await file.setInputFiles(csv("Артикул WB;Себестоимость\n501;70"))
  await expectNoMark(file)
  await submit(page)
})

test("a blank description is marked, and so is a field in a row", async () => {
  const version = await openVersion(service.admin, [await addEntity(service.admin, { name: "ООО «Кедр»" })])
  const { page, dialog } = await inRussian(`/consolidations/${version.consolidationId}/versions/1/adjustments`)
  await press(page, "Новая корректировка")
  await dialog.getByLabel("Описание").fill("   ")
  await dialog.getByLabel("Счёт, строка 1").fill("51")
  await dialog.getByLabel("Дебет, строка 1").fill("100")
  await dialog.getByLabel("Кредит, строка 2").fill("100")
  await press(dialog, "Сохранить")
  await expectMark(dialog.getByLabel("Счёт, строка 2"), "62.01")
  await dialog.getByLabel("Счёт, строка 2").fill("80")
  await press(dialog, "Сохранить")
  await expectMark(dialog.getByLabel("Описание"), "Заполните это поле")
  await expectAccessible(page)
})

test("a filter says what is wrong with its range", async () => {
  const seller = await connect({ lines: [sale(1)] })
  const { page, expectRefusal } = await inRussian(
    `/wildberries?account=${seller.id}&from=2025-09-01&to=2025-09-07&by=day`
  )
  const [from, to] = [page.getByLabel("С", { exact: true }), page.getByLabel("По", { exact: true })]
  expect([await from.inputValue(), await to.inputValue()]).toEqual(["01.09.2025", "07.09.2025"])

  await to.fill("31.09.2025")
  await to.press("Enter")
  await expectMark(to, "Такой даты нет")
  await to.fill("31.08.2025")
  await expectMark(to, "Конец периода раньше его начала")
  expect(page.url()).toContain("to=2025-09-07")

  expectRefusal(422)
  await to.fill("31.12.2035")
  await expectMark(to, "Сократите период")
  expect(await page.getByRole("alert").count()).toBe(1)
  await expectAccessible(page)
  expectRefusal(422)
  await to.fill("31.12.2226")
  await expectMark(to, "Период длиннее 100 лет")

  await to.fill("1.10.25")
  await to.press("Enter")
  await page.waitForURL(/to=2025-10-01/u)
  await expectNoMark(to)
})

test("a date is typed or picked in the console's language, and an impossible one stops the form", async () => {
  const seller = await connect({ lines: [sale(1)] })
  const { page, dialog } = await inRussian(`/wildberries/expenses?account=${seller.id}`)
  await press(page, "Добавить расход")
  await dialog.getByLabel("Категория").fill("Аренда")
  await dialog.getByLabel("Сумма").fill("100")
  await dialog.getByLabel("Артикул Wildberries").fill(" ")
  const [first, last] = [dialog.getByLabel("Первый день"), dialog.getByLabel("Последний день")]
  await first.fill("1.2.26")
  await last.fill("12/31/2026")
  expect(await first.inputValue()).toBe("01.02.2026")
  await last.press("Enter")
  await expectMark(last, "Такой даты нет")
  expect(await last.inputValue()).toBe("12/31/2026")
  await last.fill("2026-01-31")
  await last.press("Enter")
  await expectMark(last, "не раньше 01.02.2026")

  await last.fill("10/02/2026")
  await page.keyboard.press("Tab")
  await page.keyboard.press("Enter")
  const calendar = page.getByRole("dialog", { name: "Открыть календарь" })
  const focused = (name: string) =>
    page.getByRole("button", { name, exact: true }).and(page.locator(":focus")).waitFor()
  await focused("10 февраля 2026")
  expect((await calendar.locator("th").allTextContents()).join(" ")).toBe("пн вт ср чт пт сб вс")
  await expectAccessible(page)
  await page.keyboard.press("Escape")
  await calendar.waitFor({ state: "detached" })
  await focused("Открыть календарь")
  await page.keyboard.press("Enter")
  await focused("10 февраля 2026")
  await page.keyboard.press("ArrowDown")
  await page.keyboard.press("Enter")
  await calendar.waitFor({ state: "detached" })
  expect(await last.inputValue()).toBe("17.02.2026")

  await submit(page)
  const { items } = await ok(service.admin.get(`/legal-entities/${seller.entityId}/expenses`))
  expect(items).toMatchObject([{ date_from: "2026-02-01", date_to: "2026-02-17" }])
})

test("a problem that is about one field is marked there, and one with no field is said in the alert", async () => {
  const gone = await addEntity(service.admin, { name: "ООО «Ясень»" })
  const { page, dialog, user, expectRefusal } = await inRussian("/users")
  await press(page, "Пригласить пользователя")
  await dialog.getByLabel("Имя").fill("Бухгалтер")
  const email = dialog.getByLabel("Эл. почта")
  await email.fill("бухгалтер")
  await email.press("Enter")
  await expectMark(email, "Введите адрес почты")
  await email.fill(user.email)
  expectRefusal(409)
  await email.press("Enter")
  await expectMark(email, "занят другим пользователем")

  // An administrator's form has no list of entities, but still sends those that were ticked.
  await email.fill("new@example.com")
  await dialog.getByLabel("ООО «Ясень»").check()
  await dialog.getByLabel("Роль").selectOption("admin")
  await ok(service.admin.delete(`/legal-entities/${gone.id}`))
  expectRefusal(422)
  await email.press("Enter")
  await dialog.getByRole("alert").getByText("Одного из этих юрлиц больше нет").waitFor()

  await page.goto("/password")
  await page.getByLabel("Текущий пароль").fill("not the password")
  await page.getByLabel("Новый пароль").fill("another password")
  expectRefusal(401)
  await page.keyboard.press("Enter")
  await expectMark(page.getByLabel("Текущий пароль"), "Текущий пароль")
  await expectAccessible(page)
})
