import { existsSync, globSync } from "node:fs"
import { expect, test } from "vitest"
import { readManual } from "../../web/help/build-manual.ts"
import { helpTopics } from "../../web/help/topics.ts"

const pages = readManual()

const places = new Set(
  pages.flatMap(({ address, headings }) => [address, ...headings.map(({ id }) => `${address}#${id}`)])
)

const exists = (link: string) =>
  link.startsWith("asset:") ? existsSync(link.replace("asset:", "")) : places.has(decodeURI(link))

test.each(Object.entries(helpTopics))("the help for %s is a heading of the manual", (_topic, place) => {
  expect(place).toContain("#")
  expect(places).toContain(`/help/${place}`)
})

test("every link and picture of every page exists", () => {
  const links = pages.flatMap(({ address, html }) =>
    [...html.matchAll(/(?:href|src)="(?!https:)([^"]+)"/gu)].map(([, link]) => ({ address, link }))
  )
  expect(links).toContainEqual({ address: "/help/administration", link: "/help/en/changelog" })
  expect(links.filter(({ link }) => !exists(link))).toEqual([])
})

test("links lead to every page, and each has an address of its own", () => {
  const files = globSync(["README*.md", "CHANGELOG.md", "LICENSE", "docs/**/*.md"])
  expect(new Set(pages.map(({ address }) => address)).size).toBe(files.length)
})
