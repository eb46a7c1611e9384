import type { Document } from "../../src/domain/documents/document.ts"
import { monthOf, periodOf, yearOf, type PeriodFields } from "../../src/domain/ledger/period.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { ledgerTexts } from "./texts.ts"

export const usePeriodName = (): ((period: PeriodFields) => string) => {
  const t = useTexts(ledgerTexts)
  const { monthName } = useFormats()
  return (fields) => {
    const { period_year: year, period_quarter: quarter, is_cumulative } = fields
    if (year !== null && quarter !== null) {
      return t(is_cumulative && quarter !== "Q1" ? `through${quarter}` : quarter, { year })
    }
    const period = periodOf(fields)
    if (period === undefined) return t("noPeriod")
    const months = new Set([period.date_from, period.date_to].map((day) => monthName(monthOf(day))))
    return `${[...months].join(" – ")} ${yearOf(period.date_to)}`
  }
}

export const useDocumentName = (): ((
  document: Pick<Document, "kind" | "osv_account_code"> & { readonly is_subconto_analysis?: boolean }
) => string) => {
  const t = useTexts(ledgerTexts)
  return ({ kind, osv_account_code: code, is_subconto_analysis }) => {
    if (kind === "COMPANY") return t("companyDocument")
    return code === null
      ? t("accountlessDocument")
      : t(is_subconto_analysis ? "analysisDocument" : "accountDocument", { code })
  }
}
