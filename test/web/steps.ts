import type { Locator, Page } from "playwright-core"

type Scope = Page | Locator

export const press = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true }).first().click()

export const follow = (scope: Scope, name: string) => scope.getByRole("link", { name, exact: true }).first().click()

/** Sends the open dialog's form and waits until the dialog has closed. */
export const submit = async (page: Page) => {
  await page.getByRole("dialog").locator("[type=submit]").click()
  await page.getByRole("dialog").waitFor({ state: "detached" })
}

export const row = (scope: Scope, text: string) => scope.locator("tbody tr", { hasText: text })

/** The cells that follow the heading of a table's row. */
export const cellsOf = (scope: Scope, heading: string) => row(scope, heading).first().locator("td").allInnerTexts()
