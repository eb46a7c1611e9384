import { expect, test } from "vitest"
import { startService } from "../harness/service.ts"
import { useWildberries } from "../harness/wildberries.ts"
import { PASSWORD, useBrowser } from "./browser.ts"

const { service, connect } = useWildberries()
const open = useBrowser()
const RUSSIAN = { locale: "ru-RU" }

test("a wrong set-up link says where the right one is", async () => {
  await using fresh = await startService({ streams: [] })
  const { page, expectRefusal } = await open(fresh, RUSSIAN)
  await page.goto("/setup#token=svod_cut")
  await page.getByLabel("Ваше имя").fill("Администратор")
  await page.getByLabel("Электронная почта").fill("admin@example.com")
  await page.getByLabel("Пароль").fill(PASSWORD)
  expectRefusal(410)
  await page.keyboard.press("Enter")

  expect(await page.getByRole("alert").innerText()).toMatch(/^Ссылка для настройки неполная.*в терминал/u)
  await page.close()
})

test("a wrong current password is called that", async () => {
  const { page, signInAs, expectRefusal } = await open(service, RUSSIAN)
  await signInAs("viewer")
  await page.goto("/password")
  await page.getByLabel("Текущий пароль").fill("a guess at it")
  await page.getByLabel("Новый пароль").fill("another password")
  expectRefusal(401)
  await page.keyboard.press("Enter")

  await page.getByText("Текущий пароль указан неверно").waitFor()
  expect(await page.getByText("Подробности").count()).toBe(0)
})

test("the cause of a retry is in Russian, and only what release 0.1 stored keeps its English", async () => {
  const seller = await connect()
  seller.failNext("detailed", ...Array.from({ length: 15 }, () => ({ kind: "status", status: 503 }) as const))
  const job = await seller.run()
  await service.sql(
    `UPDATE wb_imports SET status = 'waiting', waiting_for = 'retry', attempt = 1, finished_at = NULL,
       next_attempt_at = now() + interval '1 hour' WHERE id = $1`,
    job.id
  )
  const { page, signInAs } = await open(service, RUSSIAN)
  await signInAs("accountant", [seller.entityId])
  await page.goto("/wildberries/imports")

  await page.getByText("На стороне Wildberries сбой (ошибка 503)").waitFor()
  expect(await page.locator("main [lang=en]").count()).toBe(0)

  await service.sql("UPDATE wb_imports SET error_explanation = NULL WHERE id = $1", job.id)
  await page.reload()
  await page.getByText("На стороне Wildberries сбой. Обычно").waitFor()
  expect(await page.locator("main details [lang=en]").textContent()).toBe(job.error_message)
})
