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

const cellXml = (cell: PortalCell, address: string): string =>
  typeof cell === "number"
    ? `<c r="${address}"><v>${cell}</v></c>`
    : `<c r="${address}" t="str"><v>${cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</v></c>`

function* sheetXml(table: Iterable<ReadonlyArray<PortalCell>>): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?><worksheet xmlns="${OPEN_XML}/spreadsheetml/2006/main"><sheetData>`
  let number = 0
  for (const cells of table) {
    yield `<row r="${++number}">${cells.map((cell, column) => cellXml(cell, columnLetters(column) + number)).join("")}</row>`
  }
  yield "</sheetData></worksheet>"
}

const contentEntries = (files: Readonly<Record<string, string | Uint8Array>>): Array<Zip.ContentEntry> =>
  Object.entries(files).map(([path, content]) => Zip.file(path, content))

const zipped = (entries: ReadonlyArray<Zip.Entry | Zip.ContentEntry>): Effect.Effect<Uint8Array, Zip.ZipError> =>
  Stream.mkUint8Array(Stream.pipeThroughChannel(Stream.fromArray(entries), Zip.encode()))

export const zipOf = (files: Readonly<Record<string, string | Uint8Array>>): Effect.Effect<Uint8Array, Zip.ZipError> =>
  zipped(contentEntries(files))

/** Written as the portal writes it, with every text in its cell, and row by row, so that it can have any size. */
export const portalWorkbook = (table: Iterable<ReadonlyArray<PortalCell>>): Effect.Effect<Uint8Array, Zip.ZipError> => {
  const xml = Stream.map(Stream.grouped(Stream.fromIterable(sheetXml(table)), 200), (rows) => rows.join(""))
  return zipped([Zip.fileStream("xl/worksheets/sheet1.xml", Stream.encodeText(xml)), ...contentEntries(FRAME)])
}

export const portalFile = (lines: Iterable<Row>, renamed?: Renamed): Effect.Effect<Uint8Array, Zip.ZipError> =>
  portalWorkbook(portalTable(lines, renamed))

export const portalList = (reports: ReadonlyArray<Row>, renamed?: Renamed): Effect.Effect<Uint8Array, Zip.ZipError> =>
  portalWorkbook(listTable(reports, renamed))

export const portalFileName = (reportId: string): string =>
  `Еженедельный детализированный отчет №${reportId}_100200.xlsx`

export const dailyFileName = (day: Day): string =>
  `Ежедневный детализированный отчет №100200${day.replaceAll("-", "")}_100200.xlsx`
