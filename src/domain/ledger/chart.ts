import { Schema } from "effect"
import { message } from "../language/message.ts"
import type { Chart } from "../legal-entity.ts"
import { isTypedAccountCode, normalizeAccountCode } from "./account-code.ts"

/** An account code as a person types it. Only for requests: what was stored under an earlier rule must still be read. */
export const TypedAccountCode = Schema.String.check(
  Schema.makeFilter(isTypedAccountCode, {
    expected: 'an account code, such as "62.01"',
    explanation: message("NOT_AN_ACCOUNT_CODE")
  })
)

export const storedCode = (typed: string): string => normalizeAccountCode(typed) ?? typed

/** `60.01` is in `60`. In the Kazakh chart `1274` is in `1270`, and that in `1200`. */
export const parentCode = (chart: Chart, code: string): string | null => {
  if (code.includes(".")) return code.slice(0, code.lastIndexOf("."))
  if (chart !== "KZ" || !/^\d{4}$/u.test(code) || code.endsWith("00")) return null
  return code.endsWith("0") ? `${code.slice(0, 2)}00` : `${code.slice(0, 3)}0`
}

/** The code and the accounts above it, nearest first. */
export const lineage = (chart: Chart, code: string): ReadonlyArray<string> => {
  const parent = parentCode(chart, code)
  return parent === null ? [code] : [code, ...lineage(chart, parent)]
}

/** Whether `code` is a subaccount of `account`, at any depth: `60.01.1` is below `60`, and `601` is not. */
export const isBelow = (chart: Chart, code: string, account: string): boolean => {
  const parent = parentCode(chart, code)
  return parent !== null && isWithin(chart, parent, account)
}

/** The account itself, or one below it. */
export const isWithin = (chart: Chart, code: string, account: string): boolean =>
  code === account || isBelow(chart, code, account)

/** The code of the row for amounts posted to an account itself, beside its subaccounts. No real code has a hyphen. */
export const noSubaccountCode = (code: string): string => `${code}.-`

const natural = new Intl.Collator("ru", { numeric: true })

/** `10.2` comes before `10.10`, and `01` before `1`. */
export const compareCodes = (a: string, b: string): number => natural.compare(a, b) || Number(a > b) - Number(a < b)
