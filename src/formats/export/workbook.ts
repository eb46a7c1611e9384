import { Effect } from "effect"
import writeExcelFile, { type Feature, type SheetOptions } from "write-excel-file/node"
import type { FileContent, Sheet } from "./sheet.ts"

const printTitles = ({ sheet, stickyRowsCount }: SheetOptions<FileContent>, index: number): string =>
  `<definedName name="_xlnm.Print_Titles" localSheetId="${index}">'${sheet}'!$1:$${stickyRowsCount}</definedName>`

/** The library has no options for printing a sheet one page wide, with its frozen rows on every page. */
const printLayout: Feature<FileContent> = {
  files: {
    transform: {
      "xl/workbook.xml": {
        transform: (xml, sheets) =>
          xml.replace("<definedNames/>", () => `<definedNames>${sheets.map(printTitles).join("")}</definedNames>`)
      },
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
    writeExcelFile([...sheets], { fontFamily: "Calibri", fontSize: 10, features: [printLayout] }).toBuffer()
  )
