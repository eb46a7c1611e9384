import { Effect } from "effect"
import writeExcelFile, { type Feature } from "write-excel-file/node"
import type { FileContent, Sheet } from "./sheet.ts"

export const XLSX_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

/** The library has no option for printing a sheet one page wide. */
const onePageWide: Feature<FileContent> = {
  files: {
    transform: {
      "xl/worksheets/sheet{id}.xml": {
        transformElementAttributes: (tag, attributes) =>
          tag === "pageSetup" ? { ...attributes, fitToWidth: 1, fitToHeight: 0 } : attributes,
        transform: (xml) => xml.replace(/<worksheet [^>]*>/u, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
      }
    }
  }
}

export const writeWorkbook = (sheets: ReadonlyArray<Sheet>): Effect.Effect<Uint8Array> =>
  Effect.promise(() =>
    writeExcelFile([...sheets], { fontFamily: "Calibri", fontSize: 10, features: [onePageWide] }).toBuffer()
  )
