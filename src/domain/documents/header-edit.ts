import { Result, Schema, Struct } from "effect"
import { DocumentId } from "../ids.ts"
import { isTypedAccountCode, normalizeAccountCode } from "../ledger/account-code.ts"
import { FIRST_YEAR, LAST_YEAR, Quarter } from "../ledger/period.ts"
import { Problem } from "../problem.ts"
import type { Document, Header } from "./document.ts"

/** Only the types are checked here; a wrong value has a code of its own. An absent field stays, null clears it. */
export const HeaderChanges = Schema.Struct({
  period_year: Schema.optionalKey(Schema.NullOr(Schema.Int)),
  period_quarter: Schema.optionalKey(Schema.NullOr(Schema.String)),
  is_cumulative: Schema.optionalKey(Schema.NullOr(Schema.Boolean)),
  osv_account_code: Schema.optionalKey(Schema.NullOr(Schema.String))
})
export type HeaderChanges = typeof HeaderChanges.Type

export class InvalidPeriodYear extends Problem<InvalidPeriodYear>()(
  "InvalidPeriodYear",
  { code: "INVALID_PERIOD_YEAR", status: 422, title: "Invalid year" },
  {}
) {}

export class InvalidPeriodQuarter extends Problem<InvalidPeriodQuarter>()(
  "InvalidPeriodQuarter",
  { code: "INVALID_PERIOD_QUARTER", status: 422, title: "Invalid quarter" },
  {}
) {}

export class IncompletePeriod extends Problem<IncompletePeriod>()(
  "IncompletePeriod",
  { code: "INCOMPLETE_PERIOD", status: 422, title: "Incomplete period" },
  {}
) {}

export class InvalidAccountCode extends Problem<InvalidAccountCode>()(
  "InvalidAccountCode",
  { code: "INVALID_ACCOUNT_CODE", status: 422, title: "Invalid account code" },
  {}
) {}

export class DuplicateAccount extends Problem<DuplicateAccount>()(
  "DuplicateAccount",
  { code: "DUPLICATE_ACCOUNT", status: 409, title: "Duplicate account" },
  { document_id: DocumentId }
) {}

type HeaderRefusal = InvalidPeriodYear | InvalidPeriodQuarter | IncompletePeriod | InvalidAccountCode

const FIELDS = ["period_year", "period_quarter", "is_cumulative", "osv_account_code"] as const

export const headerOf = (document: Header): Header => Struct.pick(document, FIELDS)

const isSameHeader = (a: Header, b: Header): boolean => FIELDS.every((field) => a[field] === b[field])

const isQuarter = Schema.is(Quarter)

/** The header that the changes lead to, or the first thing wrong with it. */
export const resultingHeader = (
  document: Header & Pick<Document, "kind" | "original_values">,
  changes: HeaderChanges
): Result.Result<Header, HeaderRefusal> => {
  const { period_year, period_quarter, is_cumulative, osv_account_code: typed } = { ...document, ...changes }
  if (period_year !== null && (period_year < FIRST_YEAR || period_year > LAST_YEAR)) {
    return Result.fail(new InvalidPeriodYear({ detail: `Give a year from ${FIRST_YEAR} to ${LAST_YEAR}.` }))
  }
  if (period_quarter !== null && !isQuarter(period_quarter)) {
    return Result.fail(new InvalidPeriodQuarter({ detail: "Give the quarter as Q1, Q2, Q3 or Q4." }))
  }
  const period = [period_year, period_quarter, is_cumulative]
  if (period.includes(null) && period.some((part) => part !== null)) {
    const detail = "A period is a year, a quarter and the cumulative flag. Set all three, or clear all three."
    return Result.fail(new IncompletePeriod({ detail }))
  }
  if (typed !== null && document.kind === "COMPANY") {
    const detail = "This trial balance covers all accounts, so it has no account code. Leave the code out."
    return Result.fail(new InvalidAccountCode({ detail }))
  }
  const osv_account_code = typed === null ? null : normalizeAccountCode(typed)
  // A company may have lettered accounts of its own, so a code that the document has or was read with is always taken.
  const ownCodes = [document.osv_account_code, document.original_values?.osv_account_code]
  const isAccepted = (code: string | null): boolean =>
    code === null || isTypedAccountCode(code) || ownCodes.includes(code)
  if (osv_account_code === undefined || !isAccepted(osv_account_code)) {
    const detail = "Give an account code such as 62, 60.01, 76.АВ or МЦ.04, or clear the field if there is no account."
    return Result.fail(new InvalidAccountCode({ detail }))
  }
  return Result.succeed({ period_year, period_quarter, is_cumulative, osv_account_code })
}

export type EditedHeader = Header & Pick<Document, "is_modified" | "original_values">

/** What a document stores once it has this header, or undefined if that is the header it has. */
export const withHeader = (document: EditedHeader, header: Header): EditedHeader | undefined => {
  if (isSameHeader(document, header)) return undefined
  const original_values = document.original_values ?? headerOf(document)
  return { ...header, original_values, is_modified: !isSameHeader(header, original_values) }
}
