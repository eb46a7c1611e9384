// Runs in Node while the console is built, so the service needs neither the Markdown files nor a reader for them.
import { readFileSync } from "node:fs"
import { join, posix } from "node:path"
import Slugger from "github-slugger"
import { Marked } from "marked"
import type { Plugin } from "vite"
import { FRONT_PAGE, type Heading, type ManualPage } from "./manual-page.ts"

const ROOT = join(import.meta.dirname, "../..")
const FIRST_FILE = "README.ru.md"
const RUSSIAN_FOLDER = "docs/ru/"

const isPage = (file: string): boolean => file.endsWith(".md") || file === "LICENSE"
const isRussian = (file: string): boolean => file === FIRST_FILE || file.startsWith(RUSSIAN_FOLDER)

const addressOf = (file: string): string => {
  if (file === FIRST_FILE) return FRONT_PAGE
  const name = posix.basename(file, ".md").toLowerCase()
  return isRussian(file) ? `${FRONT_PAGE}/${name}` : `${FRONT_PAGE}/en/${name}`
}

/** Stands in the HTML for a picture or a download until the bundler has named its copy. */
const assetMark = (file: string): string => `asset:${file}`
const ASSET_MARKS = /asset:([\w./-]+)/gu

/** With its size known, a picture that loads late does not push the opened heading off the screen. */
const sizeOfPng = (file: string): string => {
  const bytes = readFileSync(join(ROOT, file))
  return `width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"`
}

const readPage = (file: string, onLinkedPage: (file: string) => void): ManualPage => {
  // The same anchors as on GitHub, so that one link works in both places.
  const slugger = new Slugger()
  const headings: Array<Heading> = []
  const beside = (path: string): string => posix.join(posix.dirname(file), path)

  const served = (href: string): string => {
    if (URL.canParse(href)) return href
    const [path, anchor] = href.split("#")
    const target = path ? beside(path) : file
    if (!isPage(target)) return assetMark(target)
    onLinkedPage(target)
    return anchor === undefined ? addressOf(target) : `${addressOf(target)}#${anchor}`
  }

  const markdown = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer)
        const id = slugger.slug(text)
        headings.push({ id, depth, text })
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`
      },
      image({ href, text }) {
        const copy = served(href)
        return `<a href="${copy}"><img src="${copy}" alt="${text.replaceAll('"', "&quot;")}" ${sizeOfPng(beside(href))}></a>`
      }
    },
    walkTokens(token) {
      if (token.type === "link") token.href = served(String(token.href))
    }
  })
  const html = markdown
    .parse(readFileSync(join(ROOT, file), "utf8"), { async: false })
    .replaceAll("<table>", '<div class="table-frame" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>")
  const title = headings[0]?.text ?? file
  return { address: addressOf(file), language: isRussian(file) ? "ru" : "en", title, headings, html }
}

/** The first page and all that its links lead to, English pages too, in the order in which they are first linked. */
export const readManual = (): ReadonlyArray<ManualPage> => {
  const files = new Set([FIRST_FILE])
  const pages: Array<ManualPage> = []
  for (const file of files) pages.push(readPage(file, (linked) => files.add(linked)))
  return pages
}

const MODULE = "virtual:manual"

const moduleOf = (pages: ReadonlyArray<ManualPage>): string => {
  const imports: Array<string> = []
  const source = JSON.stringify(pages).replaceAll(ASSET_MARKS, (_mark, file: string) => {
    const name = `asset${imports.length}`
    imports.push(`import ${name} from ${JSON.stringify(`${join(ROOT, file)}?url`)}`)
    return `" + ${name} + "`
  })
  return [...imports, `export const pages = ${source}`].join("\n")
}

export const manualPlugin: Plugin = {
  name: "manual",
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load: (id) => (id === `\0${MODULE}` ? moduleOf(readManual()) : undefined)
}
