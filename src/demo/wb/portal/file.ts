import { type Effect, Stream } from "effect"
import { Zip } from "effect/encoding"
import type { Day } from "../../../domain/calendar.ts"
import { columnLetters } from "../../../formats/spreadsheet/sheet.ts"
import type { Row } from "../seller.ts"
import { listTable, type PortalCell, portalTable, type Renamed } from "./table.ts"

const OPEN_XML = "http://schemas.openxmlformats.org"
const SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"

const relationship = (type: string, target: string): string =>
  `<Relationships xmlns="${OPEN_XML}/package/2006/relationships"><Relationship Id="rId1" Type="${OPEN_XML}/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`

const FRAME = {
  "[Content_Types].xml": `<Types xmlns="${OPEN_XML}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${SHEET_TYPE}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SHEET_TYPE}.worksheet+xml"/></Types>`,
  "_rels/.rels": relationship("officeDocument", "xl/workbook.xml"),
  "xl/workbook.xml": `<workbook xmlns="${OPEN_XML}/spreadsheetml/2006/main" xmlns:r="${OPEN_XML}/officeDocument/2006/relationships"><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/_rels/workbook.xml.rels": relationship("worksheet", "worksheets/sheet1.xml")
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")

type Table = Iterable<ReadonlyArray<PortalCell>>
type TextCellXml = (text: string, address: string) => string

function* sheetXml(table: Table, textCellXml: TextCellXml): Generator<string> {
  const cellXml = (cell: PortalCell, address: string): string =>
    typeof cell === "number" ? `<c r="${address}"><v>${cell}</v></c>` : textCellXml(cell, address)
  yield `<?xml version="1.0" encoding="UTF-8"?><worksheet xmlns="${OPEN_XML}/spreadsheetml/2006/main"><sheetData>`
  let number = 0
  for (const cells of table) {
    yield `<row r="${++number}">${cells.map((cell, column) => cellXml(cell, columnLetters(column) + number)).join("")}</row>`
  }
  yield "</sheetData></worksheet>"
}

function* sharedStringsXml(texts: ReadonlyMap<string, number>): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?><sst xmlns="${OPEN_XML}/spreadsheetml/2006/main">`
  for (const text of texts.keys()) yield `<si><t>${escaped(text)}</t></si>`
  yield "</sst>"
}

const xmlEntry = (path: string, pieces: Iterable<string>): Zip.Entry =>
  Zip.fileStream(
    path,
    Stream.encodeText(Stream.map(Stream.grouped(Stream.fromIterable(pieces), 200), (group) => group.join("")))
  )

const contentEntries = (files: Readonly<Record<string, string | Uint8Array>>): Array<Zip.ContentEntry> =>
  Object.entries(files).map(([path, content]) => Zip.file(path, content))

const zipped = (entries: ReadonlyArray<Zip.Entry | Zip.ContentEntry>): Effect.Effect<Uint8Array, Zip.ZipError> =>
  Stream.mkUint8Array(Stream.pipeThroughChannel(Stream.fromArray(entries), Zip.encode()))

export const zipOf = (files: Readonly<Record<string, string | Uint8Array>>): Effect.Effect<Uint8Array, Zip.ZipError> =>
  zipped(contentEntries(files))

/** Written as the portal writes it, with every text in its cell, and row by row, so that it can have any size. */
export const portalWorkbook = (table: Table): Effect.Effect<Uint8Array, Zip.ZipError> => {
  const sheet = sheetXml(table, (text, address) => `<c r="${address}" t="str"><v>${escaped(text)}</v></c>`)
  return zipped([xmlEntry("xl/worksheets/sheet1.xml", sheet), ...contentEntries(FRAME)])
}

/** As Excel saves it again: each text stands once in a table, and the cells give its number. */
export const workbookWithSharedStrings = (table: Table): Effect.Effect<Uint8Array, Zip.ZipError> => {
  const texts = new Map<string, number>()
  const sheet = sheetXml(table, (text, address) => {
    if (!texts.has(text)) texts.set(text, texts.size)
    return `<c r="${address}" t="s"><v>${texts.get(text)}</v></c>`
  })
  const frame = {
    ...FRAME,
    "[Content_Types].xml": FRAME["[Content_Types].xml"].replace(
      "</Types>",
      `<Override PartName="/xl/sharedStrings.xml" ContentType="${SHEET_TYPE}.sharedStrings+xml"/>$&`
    ),
    "xl/_rels/workbook.xml.rels": FRAME["xl/_rels/workbook.xml.rels"].replace(
      "</Relationships>",
      `<Relationship Id="rId2" Type="${OPEN_XML}/officeDocument/2006/relationships/sharedStrings" Target="sharedStrings.xml"/>$&`
    )
  }
  return zipped([
    xmlEntry("xl/worksheets/sheet1.xml", sheet),
    xmlEntry("xl/sharedStrings.xml", sharedStringsXml(texts)),
    ...contentEntries(frame)
  ])
}

export const portalFile = (lines: Iterable<Row>, renamed?: Renamed): Effect.Effect<Uint8Array, Zip.ZipError> =>
  portalWorkbook(portalTable(lines, renamed))

export const portalList = (reports: ReadonlyArray<Row>, renamed?: Renamed): Effect.Effect<Uint8Array, Zip.ZipError> =>
  portalWorkbook(listTable(reports, renamed))

export const portalFileName = (reportId: string): string =>
  `Еженедельный детализированный отчет №${reportId}_100200.xlsx`

export const dailyFileName = (day: Day): string =>
  `Ежедневный детализированный отчет №100200${day.replaceAll("-", "")}_100200.xlsx`
