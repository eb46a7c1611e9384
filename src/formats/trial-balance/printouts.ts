import { Equal } from "effect"
import { cellText, type Row, type Sheet } from "../spreadsheet/sheet.ts"
import { hasNumbers } from "./amount-columns.ts"
import { findHeader, type Header } from "./header.ts"
import { lastNameIn, type ReportName, reportNameIn } from "./report-name.ts"
import { roleOf } from "./role.ts"

/** One table of six amount columns with the lines around it. It is not yet known to be a trial balance. */
export interface Printout {
  readonly sheet: string
  readonly fileHasSheets: boolean
  readonly name: ReportName | undefined
  readonly above: ReadonlyArray<Row>
  readonly header: Header
  /** From the header to the next report's title, so with the totals and signatures. */
  readonly body: ReadonlyArray<Row>
}

export const MAX_TITLE_ROWS = 40

/** The rows above a header, back to the last amounts of the table before it. */
const rowsAbove = (rows: ReadonlyArray<Row>, header: Header, previous: Header | undefined): ReadonlyArray<Row> => {
  const above = rows.slice(Math.max(previous?.end ?? 0, header.start - MAX_TITLE_ROWS), header.start)
  if (previous === undefined) return above
  const name = above.findLastIndex((row) => reportNameIn(row) !== undefined)
  return above.slice(above.findLastIndex((row, at) => (name < 0 || at < name) && hasNumbers(row, previous.amounts)) + 1)
}

/** The rows below a report's last amounts. */
export const footerOf = ({ header, body }: Printout): ReadonlyArray<Row> =>
  body.slice(body.findLastIndex((row) => hasNumbers(row, header.amounts)) + 1)

const endsWithTotal = (body: ReadonlyArray<Row>): boolean =>
  body
    .slice(-MAX_TITLE_ROWS)
    .some(({ cells }) => roleOf(cellText(cells.find((cell) => cell !== undefined))) === "total")

/** The reports of a sheet, from the top down. A header repeated on each printed page starts no new one. */
const reportsOfSheet = ({ name: sheet, rows, isWholeFile }: Sheet): ReadonlyArray<Printout> => {
  const headers: Array<Header> = []
  for (let index = 0; index < rows.length; index++) {
    const header = findHeader(rows, index)
    if (header) headers.push(header)
  }
  const titles = headers.map((header, at) => {
    const above = rowsAbove(rows, header, headers[at - 1])
    return { above, name: lastNameIn(above) }
  })

  const reports: Array<Printout & { readonly body: Array<Row> }> = []
  headers.forEach((header, at) => {
    const { above = [], name } = titles[at] ?? {}
    const nextName = titles[at + 1]?.name?.row.number ?? Infinity
    const body = rows.slice(header.end, headers[at + 1]?.start).filter((row) => row.number < nextName)
    const last = reports.at(-1)
    const isNextPage =
      last !== undefined &&
      (name === undefined || name.text === last.name?.text) &&
      header.text === last.header.text &&
      Equal.equals(header.amounts, last.header.amounts) &&
      !endsWithTotal(last.body)
    if (isNextPage) for (const row of body) last.body.push(row)
    else reports.push({ sheet, fileHasSheets: !isWholeFile, name, above, header, body })
  })
  return reports
}

/** A web page saved as a workbook has a sheet for each of its tables, so a title may stand on the sheets before. */
export const findReports = (sheets: ReadonlyArray<Sheet>): ReadonlyArray<Printout> => {
  let loose: ReadonlyArray<Row> = []
  return sheets.flatMap((sheet) => {
    const [first, ...others] = reportsOfSheet(sheet)
    const before = loose
    loose = first === undefined && before.length + sheet.rows.length <= MAX_TITLE_ROWS ? [...before, ...sheet.rows] : []
    if (first === undefined) return []
    const name = first.above.length === 0 ? lastNameIn(before) : undefined
    return [name === undefined ? first : { ...first, name, above: before }, ...others]
  })
}
