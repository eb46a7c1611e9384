import { cellText, foldedText, type Row } from "../spreadsheet/sheet.ts"
import type { ReportName } from "./report-name.ts"

const LEGAL_FORM =
  /(?<!\p{L})(?:ооо|[зопн]?ао|ип|тоо|одо|[чмгрк]?уп|фгуп|чтуп|чпуп|llc|llp)(?!\p{L})|общество|товарищество|учреждение|предприятие|предприниматель/u
const NOT_A_COMPANY =
  /^\(|^\d+[. ](?:\d|\p{L}+ \d{4})|^\P{L}*$|:|^(?:ответственн|исполнитель|главный бухгалтер|руководитель|итого|отбор|страница)/u

const PREPOSITION = /(?:^| )(?:с|со|для|от|по|за|у|из|в|на) /u
const LABEL = /^(?:организация|учреждение|предприятие) ?: ?/iu

/** «Сверить с ООО …» is a note about a company, and not its name. */
export const hasLegalForm = (text: string): boolean => {
  const folded = foldedText(text)
  const at = folded.search(LEGAL_FORM)
  return at >= 0 && !PREPOSITION.test(folded.slice(0, at))
}

/** A row's text in the title's column, since others may have been added to its left. */
const textOf = ({ cells }: Row, column: number): string => {
  const texts = cells.filter((cell) => typeof cell === "string").map(cellText)
  const line = texts.join(" ")
  return LABEL.test(line) ? line.replace(LABEL, "") : cellText(cells[column] ?? texts[0])
}

/** A name with a legal form, nearest to the report's name; failing that, the line just above it. */
export const companyOf = (
  above: ReadonlyArray<Row>,
  below: ReadonlyArray<Row>,
  name: ReportName | undefined
): string | undefined => {
  const column = name?.row.cells.findIndex((cell) => cellText(cell) === name.text) ?? 0
  const texts = (rows: ReadonlyArray<Row>): Array<string> =>
    rows.map((row) => textOf(row, column)).filter((text) => !NOT_A_COMPANY.test(foldedText(text)))
  const beside = name?.text.split(/ ?оборотн/iu, 1) ?? []
  const candidates = [...beside, ...texts(above).toReversed(), ...texts(below)]
  return candidates.find(hasLegalForm) ?? (name && texts(above.slice(-1))[0])
}
