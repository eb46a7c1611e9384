import type { Document, Header } from "../../src/domain/documents/document.ts"
import { useTexts } from "../language/texts.ts"
import { ledgerTexts } from "./texts.ts"

export const usePeriodName = (): ((period: Omit<Header, "osv_account_code">) => string) => {
  const t = useTexts(ledgerTexts)
  return ({ period_year: year, period_quarter: quarter, is_cumulative }) => {
    if (year === null || quarter === null) return t("noPeriod")
    return t(is_cumulative && quarter !== "Q1" ? `through${quarter}` : quarter, { year })
  }
}

export const useDocumentName = (): ((document: Pick<Document, "kind" | "osv_account_code">) => string) => {
  const t = useTexts(ledgerTexts)
  return ({ kind, osv_account_code: code }) => {
    if (kind === "COMPANY") return t("companyDocument")
    return code === null ? t("accountlessDocument") : t("accountDocument", { code })
  }
}
