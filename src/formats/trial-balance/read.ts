import { Effect, Result } from "effect"
import type { IssueCode } from "../../domain/ledger/issue.ts"
import { recognizedPeriod } from "../../domain/ledger/period.ts"
import type { RecognizedDocument } from "../../domain/ledger/recognized-document.ts"
import { fileTooLarge, notAnOsv, type ReadFailure } from "../../domain/read-failure.ts"
import { sniffFileKind } from "../file-kind.ts"
import type { Sheet } from "../spreadsheet/sheet.ts"
import { readWorkbook } from "../spreadsheet/workbook.ts"
import { isAnalysisByCounterparty, readAnalysis } from "./analysis.ts"
import { readDocument } from "./document.ts"
import { shownInsteadOfBooks } from "./not-the-books.ts"
import { findReports, MAX_TITLE_ROWS, type Printout } from "./printouts.ts"
import { lastNameIn } from "./report-name.ts"

const MAX_REPORTS = 1000
const WHAT_TO_SEND =
  "In 1C, build «Оборотно-сальдовая ведомость», «Оборотно-сальдовая ведомость по счету» or «Анализ субконто» by «Контрагенты», and save that."

const portalReport = (): ReadFailure =>
  notAnOsv(
    "The file is a Wildberries sales report, not a trial balance. Upload it to its Wildberries account as a report file."
  )

const notTheBooks = (shown: string): ReadFailure =>
  notAnOsv(
    `The report shows «${shown.slice(0, 200).toWellFormed()}», and not the amounts of the books. In 1C, tick «БУ» (in older versions, «Сумма») among its «Показатели» and build it again.`
  )

const noDetail = ({ name }: Printout): ReadFailure =>
  notAnOsv(
    `The file seems to be «${name?.text.slice(0, 200).toWellFormed()}», and shows no counterparty together with its account. In 1C, build it again with «По субсчетам» ticked in its «Группировка».`
  )

const noTrialBalance = (sheets: ReadonlyArray<Sheet>, tables: ReadonlyArray<Printout>): ReadFailure => {
  const name = lastNameIn(sheets.flatMap(({ rows }) => rows.slice(0, MAX_TITLE_ROWS)))
  const isDamagedAnalysis = name?.kind === "analysis" && tables.length === 0
  return notAnOsv(
    name === undefined || name.kind === "trial balance" || isDamagedAnalysis
      ? `The file has no table of opening balance, turnover and closing balance, each with Дебет and Кредит. ${WHAT_TO_SEND}`
      : `The file seems to be «${name.text.slice(0, 200).toWellFormed()}», not a trial balance. ${WHAT_TO_SEND}`
  )
}

/** A file holds one document for each account and period. As in the database, periods that are not set are equal. */
const clearRepeatedAccounts = (documents: ReadonlyArray<RecognizedDocument>): ReadonlyArray<RecognizedDocument> => {
  const accountAndPeriodOf = (document: RecognizedDocument): string => {
    const { date_from, date_to } = recognizedPeriod(document)
    return [document.osv_account_code, date_from, date_to].join()
  }
  const keys = documents.map(accountAndPeriodOf)
  return documents.map((document, at) => {
    const first = keys.indexOf(accountAndPeriodOf(document))
    if (document.osv_account_code === null || first === at) return document
    const issue = {
      code: "DUPLICATE_ACCOUNT" satisfies IssueCode,
      message: `Report ${first + 1} of this file is also for account ${document.osv_account_code} and this period, so this one has no account.`,
      sheet: document.lines[0]?.sheet ?? null,
      row: null
    }
    return { ...document, osv_account_code: null, issues: [...document.issues, issue] }
  })
}

const isReadable = (report: Printout): boolean =>
  report.name === undefined
    ? report.body.length > 0
    : report.name.kind === "trial balance" || isAnalysisByCounterparty(report)

const documentsOf = (report: Printout): Result.Result<ReadonlyArray<RecognizedDocument>, ReadFailure> =>
  report.name?.kind === "analysis" ? readAnalysis(report) : Result.map(readDocument(report), (document) => [document])

/** Every trial balance in a file, in the order of its sheets and rows. Other sheets and reports are passed over. */
export const readTrialBalances = Effect.fnUntraced(function* (
  bytes: Uint8Array
): Effect.fn.Return<ReadonlyArray<RecognizedDocument>, ReadFailure> {
  if ((yield* sniffFileKind(bytes)) === "portal_report") return yield* portalReport()
  const sheets = yield* readWorkbook(bytes)
  const tables = findReports(sheets)
  const reports = tables.filter(isReadable)
  if (reports.length === 0) return yield* noTrialBalance(sheets, tables)
  if (reports.length > MAX_REPORTS) return yield* fileTooLarge(`The file has more than ${MAX_REPORTS} reports.`)
  const shownInstead = reports.map(shownInsteadOfBooks)
  const books = reports.filter((_, at) => shownInstead[at] === undefined)
  if (books[0] === undefined) return yield* notTheBooks(shownInstead[0] ?? "")
  const documents = (yield* Effect.forEach(books, (report) => Effect.fromResult(documentsOf(report)))).flat()
  if (documents.length > MAX_REPORTS) return yield* fileTooLarge(`The file has more than ${MAX_REPORTS} accounts.`)
  return documents.length === 0 ? yield* noDetail(books[0]) : clearRepeatedAccounts(documents)
})
