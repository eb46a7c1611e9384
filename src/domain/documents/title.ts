// What a file says about itself, so that a person need not be asked.
import { Schema, Struct } from "effect"
import { Message } from "../language/message.ts"
import { parseCompanyName } from "../ledger/company-name.ts"
import { RecognizedDocument } from "../ledger/recognized-document.ts"
import { Chart } from "../legal-entity.ts"
import { ReadFailureCode } from "../read-failure.ts"

const TITLE_FIELDS = [
  "kind",
  "osv_account_code",
  "is_subconto_analysis",
  "company_name",
  "period_from",
  "period_to"
] as const

export const FileTitle = Schema.Struct({
  documents: Schema.Array(Schema.Struct(Struct.pick(RecognizedDocument.fields, TITLE_FIELDS))).annotate({
    description: "Those that an upload of the file would give. None if it cannot be read."
  }),
  chart: Schema.NullOr(Chart).annotate({ description: "The chart that its accounts and legal form suggest." }),
  error_code: Schema.NullOr(ReadFailureCode),
  error_message: Schema.NullOr(Schema.String),
  error_explanation: Schema.NullOr(Message)
}).annotate({ identifier: "FileTitle" })
export type FileTitle = typeof FileTitle.Type

const BELARUSIAN_FORMS = ["одо", "чуп", "чтуп", "чпуп", "уп", "сооо", "иооо", "руп"]
/** Input VAT. The Russian chart has it on 19, and no account 18. */
const BELARUSIAN_ACCOUNT = /^18(?:\.|$)/u
const KAZAKH_ACCOUNT = /^\d{4}(?:\.|$)/u

export const likelyChart = (companyName: string | null, accountCodes: ReadonlyArray<string>): Chart => {
  const { form = "" } = parseCompanyName(companyName ?? "")
  const kazakh = accountCodes.filter((code) => KAZAKH_ACCOUNT.test(code))
  if (accountCodes.length === 0 ? form === "тоо" : kazakh.length * 2 > accountCodes.length) return "KZ"
  return BELARUSIAN_FORMS.includes(form) || accountCodes.some((code) => BELARUSIAN_ACCOUNT.test(code)) ? "BY" : "RU"
}

export const titleOfDocuments = (documents: ReadonlyArray<RecognizedDocument>): FileTitle => {
  const codes = new Set(documents.flatMap(({ lines }) => lines.flatMap(({ account_code }) => account_code ?? [])))
  return {
    documents: documents.map((document) => Struct.pick(document, TITLE_FIELDS)),
    chart: likelyChart(documents[0]?.company_name ?? null, [...codes]),
    error_code: null,
    error_message: null,
    error_explanation: null
  }
}
