import { Effect, Result } from "effect"
import { excerpt } from "../../domain/language/excerpt.ts"
import { message } from "../../domain/language/message.ts"
import { issueOf } from "../../domain/ledger/issue.ts"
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
const LONGEST_NAME = 200

const notTheBooks = (shown: string): ReadFailure =>
  notAnOsv(message("OSV_NOT_THE_BOOKS", { shown: excerpt(shown, LONGEST_NAME) }))

const noDetail = ({ name }: Printout): ReadFailure =>
  notAnOsv(message("OSV_NO_SUBACCOUNTS", { name: excerpt(name?.text ?? "", LONGEST_NAME) }))

const noTrialBalance = (sheets: ReadonlyArray<Sheet>, tables: ReadonlyArray<Printout>): ReadFailure => {
  const name = lastNameIn(sheets.flatMap(({ rows }) => rows.slice(0, MAX_TITLE_ROWS)))
  const isDamagedAnalysis = name?.kind === "analysis" && tables.length === 0
  const advice = message("ADVICE_BUILD_OSV")
  return notAnOsv(
    name === undefined || name.kind === "trial balance" || isDamagedAnalysis
      ? message("OSV_NO_TABLE", { advice })
      : message("OSV_IS_OTHER_REPORT", { name: excerpt(name.text, LONGEST_NAME), advice })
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
    const explanation = message("ISSUE_REPEATED_ACCOUNT", { report: first + 1, account: document.osv_account_code })
    const issue = issueOf("DUPLICATE_ACCOUNT", explanation, { sheet: document.lines[0]?.sheet ?? null, row: null })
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
  if ((yield* sniffFileKind(bytes)) === "portal_report") return yield* notAnOsv(message("OSV_IS_WB_REPORT"))
  const sheets = yield* readWorkbook(bytes)
  const tables = findReports(sheets)
  const reports = tables.filter(isReadable)
  if (reports.length === 0) return yield* noTrialBalance(sheets, tables)
  if (reports.length > MAX_REPORTS) return yield* fileTooLarge(message("OSV_OVER_REPORTS", { limit: MAX_REPORTS }))
  const shownInstead = reports.map(shownInsteadOfBooks)
  const books = reports.filter((_, at) => shownInstead[at] === undefined)
  if (books[0] === undefined) return yield* notTheBooks(shownInstead[0] ?? "")
  const documents = (yield* Effect.forEach(books, (report) => Effect.fromResult(documentsOf(report)))).flat()
  if (documents.length > MAX_REPORTS) return yield* fileTooLarge(message("OSV_OVER_ACCOUNTS", { limit: MAX_REPORTS }))
  return documents.length === 0 ? yield* noDetail(books[0]) : clearRepeatedAccounts(documents)
})
