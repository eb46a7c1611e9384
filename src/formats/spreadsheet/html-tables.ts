import { Effect } from "effect"
import { Parser } from "htmlparser2"
import { damagedFile, type ReadFailure } from "../../domain/read-failure.ts"
import { type Cell, type Row, type Sheet, textCell, wholeFile } from "./sheet.ts"

const MAX_SPAN = 1000
const MAX_PADDING = 200

const paddingOf = (style: string): number | undefined => {
  const padding = /(?:padding-left|text-indent):\s*(\d+)/iu.exec(style)?.[1]
  return padding === undefined ? undefined : Math.min(Number(padding), MAX_PADDING)
}

/** From rules such as `tr.R8 td.R8C0 { padding-left: 5px }`, by the selector's last class. */
const paddingByClass = (css: string): ReadonlyArray<readonly [string, number]> =>
  css.split("}").flatMap((rule) => {
    const [selector = "", declarations = ""] = rule.split("{")
    const padding = paddingOf(declarations)
    return padding === undefined ? [] : [[selector.slice(selector.lastIndexOf(".") + 1).trim(), padding] as const]
  })

const spanOf = (attribute: string | undefined): number => Math.min(Math.max(Number(attribute) || 1, 1), MAX_SPAN)

const parseTables = (html: string): Sheet => {
  const rows: Array<Row> = []
  const paddings = new Map<string, number>()
  /** By column, the last row that a cell from above reaches down to. */
  let coveredUntil: Array<number> = []
  let cells: Array<Cell> = []
  let number = 1
  let column = 0
  let text = ""
  let cell: { readonly column: number; readonly padding: number } | undefined

  const endRow = (): void => {
    if (cells.some((value) => value !== undefined)) rows.push({ number, level: 0, cells })
    number++
    cells = []
    column = 0
  }
  /** A title may be a heading or a paragraph above the table. */
  const endLooseText = (): void => {
    cells[column] = textCell(text)
    if (cells[column] !== undefined) endRow()
    text = ""
  }
  const startCell = (attributes: Record<string, string>): void => {
    while ((coveredUntil[column] ?? 0) >= number) column++
    cell = { column, padding: paddingOf(attributes["style"] ?? "") ?? paddings.get(attributes["class"] ?? "") ?? 0 }
    const end = column + spanOf(attributes["colspan"])
    while (column < end) coveredUntil[column++] = number + spanOf(attributes["rowspan"]) - 1
    text = ""
  }

  new Parser({
    onopentag(tag, attributes) {
      if (tag === "td" || tag === "th") startCell(attributes)
      else if (cell !== undefined) text += tag === "br" ? "\n" : ""
      else if (/^(?:table|br|p|div|h\d)$/u.test(tag)) endLooseText()
    },
    ontext(chunk) {
      text += chunk.replace(/[\t\n\r ]+/gu, " ")
    },
    onclosetag(tag) {
      if (tag === "style") for (const [name, padding] of paddingByClass(text)) paddings.set(name, padding)
      if (tag === "style" || tag === "script" || tag === "head") text = ""
      else if ((tag === "td" || tag === "th") && cell !== undefined) {
        cells[cell.column] = textCell(" ".repeat(cell.padding) + text.replace(/^ +/u, ""))
        cell = undefined
        text = ""
      } else if (tag === "tr") endRow()
      else if (tag === "table") coveredUntil = []
      else if (cell === undefined && /^(?:caption|p|div|h\d)$/u.test(tag)) endLooseText()
    }
  }).end(html)
  return wholeFile(rows)
}

/**
 * All tables of a page as one sheet, as Excel shows it, with a cell's padding as leading spaces. SheetJS drops the
 * padding, which is the report's tree, and takes quadratic time over merged cells.
 */
export const readHtmlTables = (html: string): Effect.Effect<Sheet, ReadFailure> => {
  const lowerCase = html.toLowerCase()
  const isOpen = (tag: string): boolean => lowerCase.lastIndexOf(`<${tag}`) > lowerCase.lastIndexOf(`</${tag}`)
  return isOpen("table") || isOpen("html")
    ? Effect.fail(damagedFile("the page has no end"))
    : Effect.sync(() => parseTables(html))
}
