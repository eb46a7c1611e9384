import { Result } from "effect"
import { message } from "../../domain/language/message.ts"
import { amountsOf, isBlank, isStorable, sumKopecks } from "../../domain/ledger/amounts.ts"
import { issueOf } from "../../domain/ledger/issue.ts"
import { isPeriod, printedPeriod } from "../../domain/ledger/period.ts"
import type { DocumentKind, RecognizedDocument, RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { fromKopecks } from "../../domain/money.ts"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { cellAddress } from "../spreadsheet/sheet.ts"
import { checkBalance, checkParents, checkRows, checkTotal, type Finding, roundingStep } from "./checks.ts"
import { detailDimensions } from "./dimensions.ts"
import type { Entry } from "./entries.ts"
import { type Item, sumTooLarge } from "./items.ts"
import { appendLines } from "./lines.ts"
import { flatten, type Node } from "./node.ts"
import type { Printout } from "./printouts.ts"
import { readTable, type Table } from "./table.ts"
import { readTitle, type Title } from "./title.ts"

interface Subject {
  readonly kind: DocumentKind
  readonly account: string | null
}

/** The title decides. Without one, a table that has a single account, or none, is not the whole company's. */
const subjectOf = (title: Title, nodes: ReadonlyArray<Node>, { inBalance }: Table): Subject => {
  if (title.isByAccount) return { kind: "ACCOUNT", account: title.account ?? null }
  if (nodes.length > 0 && !nodes.some(({ item }) => item.entry.account)) return { kind: "ACCOUNT", account: null }
  const codes = inBalance.map(({ item }) => item.entry.account?.code)
  const [first, ...others] = new Set(codes.length === 1 ? codes : codes.map((code) => code?.split(".")[0]))
  const isOneAccount = title.row === undefined && first !== undefined && others.length === 0
  return isOneAccount ? { kind: "ACCOUNT", account: first } : { kind: "COMPANY", account: null }
}

export function* titleDoubts({ row, period, filter }: Title, total: Item | undefined): Iterable<Finding> {
  if (period === undefined) {
    yield { code: "PERIOD_MISSING", explanation: message("ISSUE_NO_PERIOD"), row }
  } else if (!isPeriod({ date_from: period.from, date_to: period.to })) {
    const explanation = message("ISSUE_ODD_PERIOD", { from: period.from, to: period.to })
    yield { code: "PERIOD_NOT_A_QUARTER", explanation, row }
  }
  if (filter) {
    yield { code: "REPORT_FILTERED", explanation: message("ISSUE_FILTERED", { filter: filter.text }), row: filter.row }
  }
  if (row !== undefined && total === undefined) {
    yield { code: "TOTAL_MISSING", explanation: message("ISSUE_NO_TOTAL"), row: undefined }
  }
}

function* accountDoubts({ row }: Title, table: Table, { kind, account }: Subject): Iterable<Finding> {
  if (kind === "ACCOUNT" && account === null) {
    yield { code: "ACCOUNT_MISSING", explanation: message("ISSUE_NO_ACCOUNT"), row }
  }
  const stray = table.inBalance.find(
    ({ item, children }) => !item.entry.account && children.length === 0 && !isBlank(item.movement)
  )
  if (kind === "COMPANY" && stray) {
    yield {
      code: "ACCOUNT_MISSING",
      explanation: message("ISSUE_ROW_WITHOUT_ACCOUNT"),
      row: stray.item.entry.row.number
    }
  }
}

/** Only where the row proved to be an account: a contract may be called `5`. */
export function* restoredCodes(
  report: Printout,
  restored: ReadonlyArray<Entry>,
  accountRows: ReadonlySet<number>
): Iterable<Finding> {
  for (const entry of restored.filter(({ row }) => accountRows.has(row.number)).slice(0, 100)) {
    const explanation = message("ISSUE_CODE_IS_A_NUMBER", {
      cell: cellAddress(entry.row, report.header.label),
      value: entry.label,
      account: entry.account?.code ?? ""
    })
    yield { code: "ACCOUNT_CODE_IS_A_NUMBER", explanation, row: entry.row.number }
  }
}

export function* guesses(nodes: ReadonlyArray<Node>): Iterable<Finding> {
  const first = nodes.find(({ isGuessed }) => isGuessed)
  if (first === undefined) return
  yield {
    code: "TREE_GUESSED",
    explanation: message("ISSUE_TREE_GUESSED"),
    row: first.item.entry.row.number
  }
}

const rounded = (step: bigint): Finding => ({
  code: "AMOUNTS_ROUNDED",
  explanation: message("ISSUE_ROUNDED", { step: fromKopecks(step) }),
  row: undefined
})

/** `checkSums` is given the kopecks to which the report rounds. */
export const sumFindings = (
  rows: ReadonlyArray<{ readonly item: Item }>,
  { scale }: Title,
  checkSums: (step: bigint) => ReadonlyArray<Finding>
): ReadonlyArray<Finding> => {
  const step = roundingStep(rows, scale)
  const faults = checkSums(step)
  return step > 0n && checkSums(0n).length > faults.length ? [rounded(step), ...faults] : faults
}

type Heading = Omit<RecognizedDocument, "kind" | "osv_account_code" | "totals" | "totals_printed" | "lines">

export const headingOf = ({ sheet }: Printout, title: Title, findings: ReadonlyArray<Finding>): Heading => {
  const printed = { period_from: title.period?.from ?? null, period_to: title.period?.to ?? null }
  const { period_year, period_quarter, is_cumulative } = printedPeriod(printed)
  return {
    period_year,
    period_quarter,
    is_cumulative,
    ...printed,
    company_name: title.company ?? null,
    issues: findings.map(({ code, explanation, row }) => issueOf(code, explanation, { sheet, row: row ?? null }))
  }
}

export const readDocument = (report: Printout): Result.Result<RecognizedDocument, ReadFailure> =>
  Result.gen(function* () {
    const { header } = report
    const title = readTitle(report)
    const dimensions = detailDimensions(header, title)
    const table = yield* readTable(report, title, dimensions.length)
    const { total } = table
    const nodes = flatten(table.inBalance)

    const leafRows = nodes.filter(({ children }) => children.length === 0)
    const leaves = sumKopecks(leafRows.map(({ item }) => item.kopecks))
    const totals = total?.kopecks ?? leaves
    if (!Object.values(totals).every(isStorable)) {
      return yield* Result.fail(sumTooLarge(report))
    }
    const subject = subjectOf(title, nodes, table)
    const lines: Array<RecognizedLine> = []
    const layout = { report, dimensions, account: subject.account }
    appendLines(lines, table.inBalance, layout, false)
    appendLines(lines, table.offBalance, layout, true)

    const allNodes = [...nodes, ...flatten(table.offBalance)]
    const rows = total ? [...allNodes, { item: total }] : allNodes
    const checkSums = (step: bigint): ReadonlyArray<Finding> => [
      ...checkRows(rows, step),
      ...checkParents(allNodes, step),
      ...(total ? checkTotal(total, leaves, step, leafRows.length) : []),
      ...(subject.kind === "COMPANY"
        ? checkBalance(totals, total?.entry.row.number, step, total ? 1 : leafRows.length)
        : [])
    ]
    const accountRows = new Set(lines.filter(({ kind }) => kind === "ACCOUNT").map(({ row }) => row))
    const findings = [
      ...titleDoubts(title, total),
      ...accountDoubts(title, table, subject),
      ...restoredCodes(report, table.restoredCodes, accountRows),
      ...guesses(allNodes),
      ...sumFindings(rows, title, checkSums)
    ]
    return {
      kind: subject.kind,
      ...headingOf(report, title, findings),
      osv_account_code: subject.account,
      totals: amountsOf(totals),
      totals_printed: total !== undefined,
      lines
    }
  })
