import { Effect } from "effect"
import writeExcelFile, { type Feature, type SheetOptions } from "write-excel-file/node"
import type { FileContent, Sheet } from "./sheet.ts"

const printTitles = ({ sheet, stickyRowsCount }: SheetOptions<FileContent>, index: number): string =>
  `<definedName name="_xlnm.Print_Titles" localSheetId="${index}">'${sheet}'!$1:$${stickyRowsCount}</definedName>`

/** A sheet with a column for each of many companies would be too small to read on one page. */
const MOST_COLUMNS_ON_A_PAGE = 24

/** A long form shrinks a little, so that its signatures stay on the page with its figures. */
const MOST_ROWS_ON_A_PAGE = 75

/** The library describes the page only for a sheet that lies on its side. */
const uprightA4 = (rows: number): string =>
  '<printOptions horizontalCentered="1"/>' +
  '<pageMargins left="0.8" right="0.5" top="0.6" bottom="0.6" header="0.3" footer="0.3"/>' +
  `<pageSetup paperSize="9" orientation="portrait" fitToWidth="1" fitToHeight="${Math.ceil(rows / MOST_ROWS_ON_A_PAGE)}"/>`

/** The library has no options for printing a sheet one page wide, with its frozen rows on every page. */
const printLayout = (contents: ReadonlyArray<Sheet>): Feature<FileContent> => ({
  files: {
    transform: {
      "xl/workbook.xml": {
        transform: (xml, sheets) =>
          xml.replace("<definedNames/>", () => `<definedNames>${sheets.map(printTitles).join("")}</definedNames>`)
      },
      "xl/worksheets/sheet{id}.xml": {
        transformElementAttributes: (tag, attributes, _index, { columns = [] }) => {
          const fitToWidth = Math.ceil(columns.length / MOST_COLUMNS_ON_A_PAGE)
          return tag === "pageSetup" ? { ...attributes, fitToWidth, fitToHeight: 0 } : attributes
        },
        transform: (xml, { orientation }, { sheetIndex }) => {
          const fitted = xml.replace(/<worksheet [^>]*>/u, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>')
          if (orientation === "landscape") return fitted
          return fitted.replace("</worksheet>", `${uprightA4(contents[sheetIndex]?.data.length ?? 0)}$&`)
        }
      }
    }
  }
})

export const writeWorkbook = (sheets: ReadonlyArray<Sheet>): Effect.Effect<Uint8Array> =>
  Effect.promise(() =>
    writeExcelFile([...sheets], { fontFamily: "Calibri", fontSize: 10, features: [printLayout(sheets)] }).toBuffer()
  )
