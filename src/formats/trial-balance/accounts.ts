import { Result } from "effect"
import { message } from "../../domain/language/message.ts"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { heldIn } from "../spreadsheet/cell-fault.ts"
import { isCodeTurnedDate, readAccountLabel } from "./account-label.ts"
import { hasNumbers } from "./amount-columns.ts"
import { mayContain } from "./code-nesting.ts"
import type { Entry } from "./entries.ts"
import { badCell } from "./items.ts"
import type { Printout } from "./printouts.ts"

/** Keeps the code only on rows that can be accounts of this report: a contract may be called `15`, and a bank `ВТБ`. */
export const dropForeignCodes = (entries: ReadonlyArray<Entry>, reportAccount: string | undefined): void => {
  const total = entries.findIndex(({ role }) => role === "total")
  const fits = (code: string, { label, row }: Entry, at: number): boolean => {
    if (reportAccount !== undefined)
      return code === reportAccount || mayContain(reportAccount, code) || mayContain(code, reportAccount)
    const isOffBalance = total >= 0 && at > total && row.level === 0 && label.toUpperCase().startsWith(code)
    return /\d/u.test(code) || isOffBalance || mayContain(code, entries[at + 1]?.account?.code ?? "")
  }
  entries.forEach((entry, at) => {
    if (entry.account !== undefined && !fits(entry.account.code, entry, at)) entry.account = undefined
  })
}

/**
 * A spreadsheet that opens text takes `01` for 1 and `10.10` for 10.1. Such codes get their zeros back, as far as the
 * codes around them show, and are returned so that a person can check them.
 */
export const restoreNumericCodes = ({ header }: Printout, entries: ReadonlyArray<Entry>): ReadonlyArray<Entry> => {
  const hasTwoDigitAccounts = entries.some(({ label }) => /^\d\d(?:$|[.,]\d)/u.test(label))
  const hasTwoDigitParts = entries.some(({ label }) => /^\d+[.,]0\d/u.test(label))
  const total = entries.findIndex(({ role }) => role === "total")
  return entries.filter((entry, at) => {
    const [, whole, part] = /^(\d\d?)(?:[.,](\d\d?))?$/u.exec(entry.label) ?? []
    if (whole === undefined || !hasTwoDigitAccounts || (part === undefined && entry.row.level > 0)) return false
    const isNumber = typeof entry.row.cells[header.label] === "number"
    const isAfterTotal = total >= 0 && at > total
    const isOffBalance = isAfterTotal && (isNumber || whole.length === 1)
    const first = whole.padStart(whole === "0" || isOffBalance ? 3 : 2, "0")
    const second = isNumber && hasTwoDigitParts ? part?.padEnd(2, "0") : part
    if (first === whole && second === part) return false
    entry.account = readAccountLabel(second === undefined ? first : `${first}.${second}`)
    return true
  })
}

/** `10.01` and `10.1` both become 10 January, so the code is lost. Past account 31, a date is a detail's name. */
export const refuseCodesTurnedDates = (
  report: Printout,
  entries: ReadonlyArray<Entry>,
  reportAccount: string | undefined
): Result.Result<void, ReadFailure> => {
  const { label: column, amounts } = report.header
  const mayReadAsDay = Number.parseInt(reportAccount ?? "0") <= 31
  const lost = entries.find(
    ({ row, label }) =>
      mayReadAsDay &&
      row.level === 0 &&
      (row.cells[column] instanceof Date || isCodeTurnedDate(label)) &&
      hasNumbers(row, amounts)
  )
  return lost
    ? Result.fail(badCell(report, lost.row, column, message("CELL_DATE_FOR_ACCOUNT", heldIn(lost.label))))
    : Result.void
}
