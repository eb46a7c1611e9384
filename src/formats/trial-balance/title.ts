import type { DateRange } from "../../domain/calendar.ts"
import { normalizeAccountCode } from "../../domain/ledger/account-code.ts"
import { cellText, foldedText, type Row, rowText } from "../spreadsheet/sheet.ts"
import { companyOf } from "./company.ts"
import { isBetweenYears, readBarePeriod, readPeriod } from "./period-text.ts"
import { footerOf, type Printout } from "./printouts.ts"
import { afterReportName } from "./report-name.ts"
import { type Scale, scaleOf } from "./unit.ts"

export interface Title {
  readonly row: number | undefined
  readonly company: string | undefined
  /** Whether it says «по счету», even if no one code follows. */
  readonly isByAccount: boolean
  readonly account: string | undefined
  readonly period: DateRange | undefined
  readonly scale: Scale
  readonly filter: { readonly row: number; readonly text: string } | undefined
  /** 1C 7.7 and 8.2 list the levels of detail here, and not in the table's header. */
  readonly dimensions: ReadonlyArray<string>
}

const BY_ACCOUNT = new RegExp(
  String.raw`(?:по (?:суб)?сч(?:ету|етам(?= ?:? ?\d)|\.)|^счет(?= ?: ?\d)|(?:for|by|of) account)(?!\p{L})` +
    // Brackets may name the chart of accounts.
    String.raw`(?:[ :№"«]|\([^)]*\)|\[[^\]]*\])*` +
    // The code, and then any further ones.
    String.raw`((?!за |с |for )[\p{L}\d]+(?:[.,-][\p{L}\d]+)*)?((?:(?:[,;]| и) \d{2,4}(?:\.[\p{L}\d]{1,2})*)+(?= за |$))?`,
  "u"
)
const FILTER = /^(?:отбор|фильтр)ы?(?: ?:| (?!не )) ?\S|^(?:по валюте:?|валюта:) ?(?:usd|eur|cny|доллар|евро|юан)/u
const MAX_LINE_LENGTH = 1000

const folded = (row: Row): string => foldedText(rowText(row).slice(0, MAX_LINE_LENGTH))

/** From the cell that opens it: a column may have been added to its left. */
const filterIn = (row: Row): Title["filter"] => {
  const from = row.cells.findIndex((cell) => /^(?:отбор|фильтр|по валюте|валюта:)/u.test(foldedText(cell)))
  if (from < 0) return undefined
  const text = cellText(rowText({ ...row, cells: row.cells.slice(from) }).slice(0, MAX_LINE_LENGTH))
  return FILTER.test(foldedText(text)) ? { row: row.number, text } : undefined
}

const dimensionsOf = (lines: ReadonlyArray<string>): ReadonlyArray<string> => {
  const listed = lines.map(
    (line) => /^(?:детализация.*субконто|(?:виды? )?субконто|группировк[аи]) ?:(.+)/u.exec(line)?.[1]
  )
  const bare = lines.filter((line) => /^(?:по субконто )?(?:контрагенты|договоры)(?:$|[;,:])/u.test(line))
  return (listed.find((list) => list !== undefined) ?? bare.join(";"))
    .split(/[;,]/u)
    .map((part) => part.replace(/^по субконто|:.*/gu, "").trim())
    .filter((part) => part !== "")
}

const firstOf = <A>(lines: ReadonlyArray<string>, read: (line: string) => A | undefined): A | undefined =>
  lines.map(read).find((value) => value !== undefined)

/** Above the report's name may stand anyone's notes, so only the company and a stated unit are taken from there. */
export const readTitle = (report: Printout): Title => {
  const { above: rows, name, header } = report
  const at = name === undefined ? -1 : rows.indexOf(name.row)
  const above = rows.slice(0, Math.max(at, 0))
  const below = rows.slice(at + 1)
  const unfiltered = below.filter((row) => filterIn(row) === undefined)
  const nameLine = name === undefined ? "" : afterReportName(folded(name.row))
  const lines = [nameLine, ...unfiltered.map(folded)]

  const byAccount = firstOf(lines, (line) =>
    line === nameLine || /^(?:по |счет)/u.test(line) ? (BY_ACCOUNT.exec(line) ?? undefined) : undefined
  )
  const periodLines = lines
    .filter((line) => name !== undefined || /^(?:за|период|с|for|period|from)(?!\p{L})/u.test(line))
    .map((line) => line.replace(BY_ACCOUNT, "").replace(/^[ ,(]+/u, ""))
  return {
    row: name?.row.number,
    company: companyOf(above, unfiltered, name),
    isByAccount: byAccount !== undefined,
    account: byAccount?.[2] === undefined ? normalizeAccountCode(byAccount?.[1] ?? "") : undefined,
    period: periodLines.some(isBetweenYears)
      ? undefined
      : (firstOf(periodLines, readPeriod) ?? firstOf(periodLines, readBarePeriod)),
    scale: scaleOf([...(name ? lines : []), foldedText(header.text)], name ? above : unfiltered),
    filter: [...below, ...footerOf(report)].map(filterIn).find((filter) => filter !== undefined),
    dimensions: dimensionsOf(lines)
  }
}
