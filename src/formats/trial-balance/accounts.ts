import { Result } from "effect"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { isCodeTurnedDate, mayContain, readAccountLabel } from "./account-label.ts"
import type { Entry } from "./entries.ts"
import { badCell } from "./items.ts"
import { hasFigures, type Report } from "./reports.ts"

/** Keeps the code only on rows that can be accounts of this report: a contract may be called `15`, and a bank `ВТБ`. */
export const dropForeignCodes = (entries: ReadonlyArray<Entry>, reportAccount: string | undefined): void => {
  const total = entries.findIndex(({ role }) => role === "total")
  const fits = (code: string, at: number): boolean => {
    if (reportAccount !== undefined)
      return code === reportAccount || mayContain(reportAccount, code) || mayContain(code, reportAccount)
    if (/\d/u.test(code)) return true
    const isCapitals = entries[at]?.label.startsWith(code) ?? false
    return (
      mayContain(code, entries[at + 1]?.account?.code ?? "") ||
      (isCapitals && total >= 0 && at > total && entries[at]?.row.level === 0)
    )
  }
  entries.forEach((entry, at) => {
    if (entry.account !== undefined && !fits(entry.account.code, at)) entry.account = undefined
  })
}

/**
 * A spreadsheet that opens text takes `01` for 1 and `10.10` for 10.1. Such codes get their zeros back, as far as the
 * codes around them show, and are returned so that a person can check them. One that became a date is lost.
 */
export const restoreNumericCodes = (
  report: Report,
  entries: ReadonlyArray<Entry>,
  reportAccount: string | undefined
): Result.Result<ReadonlyArray<Entry>, ReadFailure> => {
  const column = report.header.label
  const hasTwoDigitParts = entries.some(({ label }) => /^\d+[.,]0\d/u.test(label))
  const restored: Array<Entry> = []
  let isAfterTotal = false
  for (const entry of entries) {
    const cell = entry.row.cells[column]
    isAfterTotal ||= entry.role === "total"
    // Only codes up to 31 read as days. In a report on a later account, a date is the name of a detail.
    const mayBeCode = !isAfterTotal && Number.parseInt(reportAccount ?? "0") <= 31 && entry.row.level === 0
    if (mayBeCode && (cell instanceof Date || isCodeTurnedDate(entry.label)) && hasFigures(entry.row, report.header)) {
      return Result.fail(
        badCell(report, entry.row, column, `holds the date «${entry.label}» where an account's code was`)
      )
    }
    if (typeof cell !== "number" || !/^\d(?:\.\d+)?$|^\d+\.\d$|^\d\d$/u.test(entry.label)) continue
    const [whole = "", part] = entry.label.split(".")
    const first = whole.padStart(whole === "0" || (isAfterTotal && hasTwoDigitParts) ? 3 : 2, "0")
    const code = part === undefined ? first : `${first}.${hasTwoDigitParts ? part.padEnd(2, "0") : part}`
    if (code === entry.label || (entry.row.level > 0 && part === undefined)) continue
    entry.account = readAccountLabel(code)
    restored.push(entry)
  }
  return Result.succeed(restored)
}
