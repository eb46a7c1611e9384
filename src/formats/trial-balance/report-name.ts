import { cellText, foldedText, type Row } from "../spreadsheet/sheet.ts"

const TRIAL_BALANCE =
  /оборотн(?:о ?[-\u2010-\u2015]? ?сальдов)?ая ведомость|^осв(?= (?:по|за) )|^trial balance(?=$| (?:for|by|of|from) )/u
const ANALYSIS = /^анализ (?:по )?субконто/u
const OTHER_REPORT = new RegExp(
  `^(?:${[
    "(?:анализ|карточка|обороты) (?:по )?(?:счет|субконто)",
    "обороты между субконто",
    "журнал.{1,3}ордер",
    "журнал (?:проводок|операций)",
    "отчет по проводкам",
    "сводные проводки",
    "главная книга",
    "шахматн",
    "акт сверки",
    "бухгалтерский баланс",
    "отчет о (?:финансовых|прибылях|движении)",
    "ведомость (?:по|взаиморасчетов|расчетов|амортизации)",
    "материальная ведомость"
  ].join("|")})`,
  "u"
)

export interface ReportName {
  readonly row: Row
  /** An `analysis` is «Анализ субконто», by whatever. */
  readonly kind: "trial balance" | "analysis" | "other"
  readonly text: string
}

/** The report that a row names, if it is a title. */
export const reportNameIn = (row: Row): ReportName | undefined => {
  for (const cell of row.cells) {
    if (typeof cell !== "string") continue
    const text = foldedText(cell)
    if (ANALYSIS.test(text)) return { row, kind: "analysis", text: cellText(cell) }
    if (OTHER_REPORT.test(text)) return { row, kind: "other", text: cellText(cell) }
    if (TRIAL_BALANCE.test(text)) return { row, kind: "trial balance", text: cellText(cell) }
  }
  return undefined
}

/** The last one, because notes stand above a title. */
export const lastNameIn = (rows: ReadonlyArray<Row>): ReportName | undefined =>
  rows.map(reportNameIn).findLast((name) => name !== undefined)

/** The words that follow the report's name, in folded text. */
export const afterReportName = (line: string): string =>
  line
    .slice(Math.max(line.search(TRIAL_BALANCE), 0))
    .replace(TRIAL_BALANCE, "")
    .replace(ANALYSIS, "")
    .trim()
