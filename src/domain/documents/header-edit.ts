import { Result, Schema, Struct } from "effect"
import { Day } from "../calendar.ts"
import { DocumentId } from "../ids.ts"
import { message } from "../language/message.ts"
import { inEnglish } from "../language/wording.ts"
import { isTypedAccountCode, normalizeAccountCode } from "../ledger/account-code.ts"
import {
  changedPeriod,
  isNamedByDates,
  NO_PERIOD,
  periodFieldsOf,
  periodOf,
  printedPeriod,
  type PeriodFault,
  type PeriodFields
} from "../ledger/period.ts"
import { explained, Problem } from "../problem.ts"
import type { Document, Header, OriginalHeader } from "./document.ts"

/** Only the types are checked here; a wrong value has a code of its own. An absent field stays, null clears it. */
export const HeaderChanges = Schema.Struct({
  period_year: Schema.optionalKey(Schema.NullOr(Schema.Int)),
  period_quarter: Schema.optionalKey(Schema.NullOr(Schema.String)),
  is_cumulative: Schema.optionalKey(Schema.NullOr(Schema.Boolean)),
  date_from: Schema.optionalKey(Schema.NullOr(Day)).annotateKey({
    description: "With `date_to`, in place of a quarter: whole months of one year."
  }),
  date_to: Schema.optionalKey(Schema.NullOr(Day)),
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

export class InvalidPeriodDates extends Problem<InvalidPeriodDates>()(
  "InvalidPeriodDates",
  { code: "INVALID_PERIOD_DATES", status: 422, title: "Invalid dates" },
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

type PeriodRefusal = InvalidPeriodYear | InvalidPeriodQuarter | IncompletePeriod | InvalidPeriodDates

const REFUSALS = {
  year: InvalidPeriodYear,
  quarter: InvalidPeriodQuarter,
  incomplete: IncompletePeriod,
  dates: InvalidPeriodDates
}

const refusalOf = ({ kind, explanation, detail = inEnglish(explanation) }: PeriodFault): PeriodRefusal =>
  new REFUSALS[kind]({ detail, explanation })

const FIELDS = ["period_year", "period_quarter", "is_cumulative", "date_from", "date_to", "osv_account_code"] as const

export const headerOf = (document: Header): Header => Struct.pick(document, FIELDS)

const isSameHeader = (a: Header, b: Header): boolean => FIELDS.every((field) => a[field] === b[field])

const asOriginal = (header: Header): OriginalHeader => ({
  ...Struct.omit(headerOf(header), ["date_from", "date_to"]),
  ...(isNamedByDates(header) && periodOf(header))
})

/** The header as it was recognized. */
export const originalHeader = (document: Header & Pick<Document, "original_values">): Header => {
  const { original_values: original } = document
  if (original === null) return headerOf(document)
  return { ...Result.getOrThrow(changedPeriod(NO_PERIOD, original)), osv_account_code: original.osv_account_code }
}

type Editable = Header & Pick<Document, "kind" | "original_values" | "period_from" | "period_to">

/** An empty quarter with no word on the dates leaves a report the months that it prints, as recognition does. */
const resultingPeriod = (document: Editable, changes: HeaderChanges): Result.Result<PeriodFields, PeriodRefusal> =>
  Result.mapBoth(changedPeriod(periodFieldsOf(document), changes), {
    onFailure: refusalOf,
    onSuccess: (period) => {
      const printed = printedPeriod(document)
      const isEmptied = document.date_from !== null && period.date_from === null
      return isEmptied && changes.date_from === undefined && isNamedByDates(printed) ? printed : period
    }
  })

/** The header that the changes lead to, or the first thing wrong with it. */
export const resultingHeader = (
  document: Editable,
  changes: HeaderChanges
): Result.Result<Header, PeriodRefusal | InvalidAccountCode> => {
  const period = resultingPeriod(document, changes)
  if (Result.isFailure(period)) return Result.fail(period.failure)
  const { osv_account_code: typed } = { ...document, ...changes }
  if (typed !== null && document.kind === "COMPANY") {
    return Result.fail(new InvalidAccountCode(explained(message("HEADER_TAKES_NO_ACCOUNT"))))
  }
  const osv_account_code = typed === null ? null : normalizeAccountCode(typed)
  // A company may have lettered accounts of its own, so a code that the document has or was read with is always taken.
  const ownCodes = [document.osv_account_code, document.original_values?.osv_account_code]
  const isAccepted = (code: string | null): boolean =>
    code === null || isTypedAccountCode(code) || ownCodes.includes(code)
  if (osv_account_code === undefined || !isAccepted(osv_account_code)) {
    return Result.fail(new InvalidAccountCode(explained(message("HEADER_ACCOUNT_MALFORMED"))))
  }
  return Result.succeed({ ...period.success, osv_account_code })
}

export type EditedHeader = Header & Pick<Document, "is_modified" | "original_values">

/** What a document stores once it has this header, or undefined if that is the header it has. */
export const withHeader = (document: EditedHeader, header: Header): EditedHeader | undefined => {
  if (isSameHeader(document, header)) return undefined
  const original_values = document.original_values ?? asOriginal(document)
  return { ...header, original_values, is_modified: !isSameHeader(header, originalHeader(document)) }
}
