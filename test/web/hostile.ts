import type { Page } from "playwright-core"
import { expect } from "vitest"
import { expectAccessible } from "./browser.ts"

/** Markup, placeholders of the translations, and more letters than a phone is wide. */
export const hostile = (label: string) =>
  `${label}<img src=x onerror=alert(1)>$t(save){{entity}}{{name}}${"W".repeat(60)}`

/** Opens a screen that must show the text letter for letter, fit its window, and have no buttons but those allowed. */
export const expectReadOnly = async (page: Page, address: string, text: string, allowed: RegExp) => {
  await page.goto(address)
  const main = page.getByRole("main")
  await main.getByText(text).first().waitFor()
  await expectAccessible(page)

  const buttons = await main
    .getByRole("button")
    .evaluateAll((all) => all.map((button) => button.ariaLabel ?? button.textContent))
  expect(
    buttons.filter((name) => !allowed.test(name)),
    address
  ).toEqual([])
  expect(await main.locator("img, input[type=file]").count(), address).toBe(0)
  expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(page.viewportSize()?.width)
}
