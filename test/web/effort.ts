import type { Page } from "playwright-core"

/** Counts what the page receives from its user. A choice from a list is a click, and a field counts once. */
export const countEffort = async (page: Page) => {
  const effort = { clicks: 0, typedFields: 0, drops: 0 }
  await page.exposeFunction("noteEffort", (kind: keyof typeof effort) => (effort[kind] += 1))
  await page.addInitScript(() => {
    const typed = new WeakSet<EventTarget>()
    const note = (kind: string) => window["noteEffort"](kind)
    addEventListener("pointerdown", () => note("clicks"), true)
    addEventListener("drop", () => note("drops"), true)
    const noteInput = ({ target }: Event) => {
      const field = target as HTMLElement
      if (field.matches("select")) note("clicks")
      else if (!field.matches("[type=file], [type=checkbox]") && !typed.has(field)) note("typedFields")
      typed.add(field)
    }
    addEventListener("input", noteInput, true)
  })
  return effort
}
