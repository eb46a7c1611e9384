import { globSync, readFileSync } from "node:fs"
import { dirname, join, resolve } from "node:path"
import { expect, test } from "vitest"
import type { Texts } from "../../src/domain/language/text.ts"

const pages = ["README.ru.md", ...globSync("docs/ru/*.md")]

const read = (path: string) => readFileSync(path, "utf8")
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!)

const russianTextsOf = async (path: string): Promise<Array<string>> => {
  const tables: Record<string, Texts> = await import(resolve(path))
  return Object.values(tables)
    .flatMap((texts) => Object.values(texts))
    .flatMap(([, ru]) => (typeof ru === "string" ? [ru] : [ru.one, ru.few, ru.many]))
}

const textFiles = globSync("web/**/*texts.ts", { exclude: ["web/language/texts.ts"] })
const inTextFiles = (await Promise.all(textFiles.map(russianTextsOf))).flat()
// Components cannot be loaded without a browser, so the few texts that they hold are read from their source.
const inComponents = globSync("web/**/*.tsx").flatMap((path) => found(read(path), /: \["[A-Z][^"]*", "([^"]+)"\]/gu))

/** The manual writes "…" where the console fills in a value. */
const consoleTexts = new Set([...inTextFiles, ...inComponents].map((text) => text.replaceAll(/\{\{\w+\}\}/gu, "…")))

const linksOf = (page: string) => found(read(page), /\]\(([^)#]+)/gu).map((path) => join(dirname(page), path))

test("every name in bold is a Russian text of the console", () => {
  const names = pages.flatMap((page) => found(read(page), /\*\*([^*]+)\*\*/gu))
  expect(names).toContain("Утвердить отчётность")
  expect(names.filter((name) => !consoleTexts.has(name))).toEqual([])
})

test("every page and picture is linked from the manual", () => {
  const linked = new Set(pages.flatMap(linksOf))
  expect(globSync("docs/ru/**/*.{md,png}").filter((path) => !linked.has(path))).toEqual([])
})
