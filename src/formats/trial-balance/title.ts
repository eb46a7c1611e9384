import { normalizeAccountCode } from "../../domain/ledger/account-code.ts"
import type { DateRange } from "../../domain/ledger/period.ts"
import { cellText, foldedText, type Row, rowText } from "../spreadsheet/sheet.ts"
import { hasFigures } from "./amount-columns.ts"
import { readBarePeriod, readPeriod } from "./period-text.ts"
import { afterReportName, type ReportName } from "./report-name.ts"
import type { Report } from "./reports.ts"

export interface Title {
  readonly row: number | undefined
  readonly company: string | undefined
  /** Whether it says «по счету», even if no one code follows. */
  readonly isByAccount: boolean
  readonly account: string | undefined
  readonly period: DateRange | undefined
  /** The power of ten of the amounts' unit. */
  readonly scale: 0 | 3 | 6
  readonly filter: { readonly row: number; readonly text: string } | undefined
  /** 1C 7.7 and 8.2 list the levels of detail here, and not in the table's header. */
  readonly dimensions: ReadonlyArray<string>
  /** «Выводимые данные» lists tax amounts or quantities, and not the books. */
  readonly lacksAccountingData: boolean
}

const BY_ACCOUNT = new RegExp(
  String.raw`по (?:суб)?счет(?:у|ам(?= ?:? ?\d))(?!\p{L}) ?[:№]? ?` +
    // The code, and then any further ones.
    String.raw`((?!за |с )[\p{L}\d]+(?:[.,-][\p{L}\d]+)*)?((?:(?:[,;]| и) \d{2,4}(?:\.[\p{L}\d]{1,2})*)+(?= за |$))?`,
  "u"
)
const NO_ACCOUNTING_DATA =
  /^выводимые данные:? ?(?:ну|кол|данные налогового)(?!.*(?:бу|сумма))|^(?:по счету \S+ )?\(налоговый учет\)/u
const FILTER = /^(?:отбор|фильтр)ы?(?: ?:| (?!не )) ?\S/u
const LEGAL_FORM =
  /(?<!\p{L})(?:ооо|[зопн]?ао|ип|тоо|одо|[чмгрк]?уп|фгуп|чтуп|чпуп|llc|llp)(?!\p{L})|общество|товарищество|учреждение|предприятие|предприниматель/u
const NOT_A_COMPANY =
  /^\(|^\d+[. ](?:\d|\p{L}+ \d{4})|^\P{L}*$|:|^(?:ответственн|исполнитель|главный бухгалтер|руководитель|итого|отбор|страница)/u

const MAX_LINE_LENGTH = 1000

const folded = (row: Row): string => foldedText(rowText(row).slice(0, MAX_LINE_LENGTH))

/** A name with a legal form, nearest to the report's name; failing that, the line just above it. */
const companyOf = (
  above: ReadonlyArray<Row>,
  below: ReadonlyArray<Row>,
  name: ReportName | undefined
): string | undefined => {
  const texts = (rows: ReadonlyArray<Row>): Array<string> =>
    rows.flatMap((row) => {
      const labelled = /^(?:организация|учреждение|предприятие) ?: ?(.+)/iu.exec(rowText(row))?.[1]
      const text = labelled ?? cellText(row.cells.find((cell) => cell !== undefined))
      return NOT_A_COMPANY.test(foldedText(text)) ? [] : [text]
    })
  const beside = name?.text.split(/ ?оборотн/iu, 1).filter((text) => LEGAL_FORM.test(foldedText(text))) ?? []
  const candidates = [
    ...beside,
    ...texts(above).toReversed(),
    ...texts(below.filter((row) => !FILTER.test(folded(row))))
  ]
  return candidates.find((text) => LEGAL_FORM.test(foldedText(text))) ?? (name && texts(above.slice(-1))[0])
}

const scaleOf = (lines: ReadonlyArray<string>): Title["scale"] => {
  const unit = lines
    .map(
      (line) =>
        /(?:ед(?:иница|\.) ?изм|(?:^|[ (])(?:в )?(?=(?:тыс|млн|миллион)\p{L}*\.? ?(?:руб|р\.|тенге|тг|бел))).*/u.exec(
          line
        )?.[0]
    )
    .join(" ")
  if (/млн|миллион|\b385\b/u.test(unit)) return 6
  return /тыс|\b384\b/u.test(unit) ? 3 : 0
}

const dimensionsOf = (lines: ReadonlyArray<string>): ReadonlyArray<string> => {
  const listed = lines.map((line) => /^(?:детализация.*субконто|субконто|группировк[аи]) ?:(.+)/u.exec(line)?.[1])
  const bare = lines.filter((line) => /^(?:по субконто )?(?:контрагенты|договоры)(?:$|[;,:])/u.test(line))
  return (listed.find((list) => list !== undefined) ?? bare.join(";"))
    .split(/[;,]/u)
    .map((part) => part.replace(/^по субконто|:.*/gu, "").trim())
    .filter((part) => part !== "")
}

const firstOf = <A>(lines: ReadonlyArray<string>, read: (line: string) => A | undefined): A | undefined =>
  lines.map(read).find((value) => value !== undefined)

/** What stands above the report's name may be anyone's notes, so only the company is taken from there. */
export const readTitle = ({ above: rows, name, header, body }: Report): Title => {
  const footer = body.slice(body.findLastIndex((row) => hasFigures(row, header.amounts)) + 1)
  const at = name === undefined ? -1 : rows.indexOf(name.row)
  const below = rows.slice(at + 1)
  const filter = [...below, ...footer].find((row) => FILTER.test(folded(row)))
  const nameLine = name === undefined ? "" : afterReportName(folded(name.row))
  const lines = [nameLine, ...below.map(folded).filter((line) => !FILTER.test(line))]

  const byAccount = firstOf(lines, (line) =>
    line === nameLine || line.startsWith("по ") ? (BY_ACCOUNT.exec(line) ?? undefined) : undefined
  )
  const periodLines = lines
    .filter((line) => name !== undefined || /^(?:за|период|с)(?!\p{L})/u.test(line))
    .map((line) => line.replace(BY_ACCOUNT, "").replace(/^[ ,(]+/u, ""))
  return {
    row: name?.row.number,
    company: companyOf(rows.slice(0, Math.max(at, 0)), below, name),
    isByAccount: byAccount !== undefined,
    account: byAccount?.[2] === undefined ? normalizeAccountCode(byAccount?.[1] ?? "") : undefined,
    period: firstOf(periodLines, readPeriod) ?? firstOf(periodLines, readBarePeriod),
    scale: scaleOf([...lines, foldedText(header.text)]),
    filter: filter && { row: filter.number, text: cellText(rowText(filter).slice(0, MAX_LINE_LENGTH)) },
    dimensions: dimensionsOf(lines),
    lacksAccountingData: lines.some((line) => NO_ACCOUNTING_DATA.test(line))
  }
}
