import { cellText, foldedText, type Row } from "../spreadsheet/sheet.ts"
import { hasNumbers } from "./amount-columns.ts"
import { isMeasureLabel, measureOf } from "./measure.ts"
import { footerOf, type Printout } from "./printouts.ts"
import { afterReportName } from "./report-name.ts"
import { roleOf } from "./role.ts"

const LIST_LABEL = /^\s*(?:выводимые\s+данные\s*:?|(?:показател[иь]|вид\s+уч[её]та|(?:displayed|output)\s+data)\s*:)/iu
/** A comma or an «и» inside brackets belongs to a measure's explanation. */
const BETWEEN_MEASURES = /(?:[,;\n/]|\sи\s|(?<=\))\s+(?=\p{L}))(?![^(]*\))/u
const COLUMN_NAME = /сальдо|оборот|остат/iu
/** After a word, «в валюте» is part of the account's name. */
const OTHER_ACCOUNTING = new RegExp(
  [
    String.raw`(?:налогов|управленческ)\p{L}* учет\p{L}*`,
    String.raw`\((?:налоговый|управленческий|ну|пр|вр|уу|бу ?- ?ну|валютная(?: сумма)?)\)`,
    String.raw`(?<!\p{L})по (?:данным )?ну(?!\p{L})`,
    String.raw`(?<!\p{L}|\p{L}{5} \(?)в (?:иностранной )?валюте(?! учета| регл| рф)`
  ].join("|"),
  "u"
)

const textsOf = (row: Row | undefined): ReadonlyArray<string> =>
  row?.cells.filter((cell) => typeof cell === "string").flatMap((text) => text.split(/(?=выводимые\s)/iu)) ?? []

/** The measures after «Выводимые данные:», which stand in its cell, beside it or below it. */
const listedMeasures = (rows: ReadonlyArray<Row>): ReadonlyArray<string> | undefined => {
  const at = rows.findIndex((row) => textsOf(row).some((text) => LIST_LABEL.test(text)))
  if (at < 0) return undefined
  const split = (texts: ReadonlyArray<string>): ReadonlyArray<string> =>
    texts
      .flatMap((text) => text.replace(LIST_LABEL, "").split(BETWEEN_MEASURES))
      .map(cellText)
      .filter((measure) => measure !== "" && !COLUMN_NAME.test(measure))
  const texts = textsOf(rows[at])
  const beside = split(texts.slice(texts.findIndex((text) => LIST_LABEL.test(text))))
  const measures = beside.length > 0 ? beside : split(textsOf(rows[at + 1]).filter((text) => !text.includes(":")))
  return measures.length > 0 ? measures : undefined
}

/** Once line breaks are lost, only spaces part the measures. */
const isTheBooks = (measure: string): boolean =>
  measureOf(measure) === "money" || /^(?:бу (?:ну|пр|вр|вал)|(?:бу|сумма) кол)/iu.test(measure)

const byTitle = (report: Printout): string | undefined => {
  const { above, name } = report
  const at = name === undefined ? 0 : above.indexOf(name.row)
  const measures = listedMeasures(above.slice(at)) ?? listedMeasures([...above, ...footerOf(report)])
  if (measures !== undefined && !measures.some(isTheBooks)) return measures.join(", ")

  const nameLine = afterReportName(foldedText(textsOf(name?.row).join(" ")))
  const inName = nameLine.includes("бухгалтерск") ? undefined : OTHER_ACCOUNTING.exec(nameLine)?.[0]
  const isAllAboutIt = (line: string): boolean =>
    OTHER_ACCOUNTING.test(line) && /^(?:по |данные |данным |[a-z]{3}|\P{L})*$/u.test(line.replace(OTHER_ACCOUNTING, ""))
  return (
    inName ??
    above
      .slice(at)
      .map((row) => foldedText(textsOf(row).join(" ")))
      .find(isAllAboutIt)
  )
}

/** The measure of the table's numbers, if none of them is an amount of the books. */
const byRows = ({ header, body }: Printout): string | undefined => {
  let other: string | undefined
  for (const row of body) {
    const measure = header.measure === undefined ? undefined : row.cells[header.measure]
    if (measureOf(measure) === "money") return undefined
    if (!hasNumbers(row, header.amounts)) continue
    const label = cellText(row.cells[header.label] ?? row.cells[header.name ?? -1])
    if (measure !== undefined) other ??= cellText(measure)
    else if (isMeasureLabel(label)) other ??= label
    // A total adds up whatever the rows show.
    else if (roleOf(label) === "line") return undefined
  }
  return other
}

/** Under each Дебет and Кредит, a further caption may name what the column holds. */
const byColumns = ({ header, body: [first] }: Printout): string | undefined => {
  const captions = Object.values(header.amounts).map((column) => first?.cells[column])
  return captions.every((caption) => measureOf(caption) === "other") ? cellText(captions[0]) : undefined
}

/**
 * What a report shows in place of the books, in its own words: currency amounts, quantities, tax amounts, differences.
 * Such a report has the shape of a trial balance and adds up like one, so no later check would notice it.
 */
export const shownInsteadOfBooks = (report: Printout): string | undefined =>
  byTitle(report) ?? byColumns(report) ?? byRows(report)
