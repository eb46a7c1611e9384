// What recognition found never changes. These rules say which findings a person has put right since.
import type { Company } from "../ledger/company-name.ts"
import { printedPeriod, type Period } from "../ledger/period.ts"
import type { Document, Header } from "./document.ts"
import { counterpartyCheck } from "./recognition/checks.ts"

/** Whether the issue asked for a part of the header, which is now set. */
export const isIssueSettled = (code: string, header: Header): boolean => {
  if (code === "PERIOD_MISSING" || code === "PERIOD_NOT_A_QUARTER") return header.date_from !== null
  if (code === "ACCOUNT_MISSING" || code === "DUPLICATE_ACCOUNT") return header.osv_account_code !== null
  return false
}

/** Release 0.1 and its recognizers also warn of whole months, which need nothing from anyone. */
export const issuesToShow = (document: Document): Document["issues"] =>
  document.issues.filter(({ code }) => code !== "PERIOD_NOT_A_QUARTER" || printedPeriod(document).date_from === null)

/** Whether the printed company has since become the entity's name or one of its aliases. */
export const isCompanySettled = (document: Document, entity: Company): boolean =>
  document.counterparty_check === "MISMATCH" && counterpartyCheck(document, entity) === "OK"

/** Whether the header has since been given the consolidation's period. */
export const isPeriodSettled = (document: Document, consolidation: Period): boolean =>
  document.period_check === "MISMATCH" &&
  document.date_from === consolidation.date_from &&
  document.date_to === consolidation.date_to
