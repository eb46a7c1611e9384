import type { Wording } from "../language/wording.ts"
import { STATEMENT_LINES_ROW } from "./adjustment.ts"
import { DIFFERENCE_ROW } from "./intercompany.ts"
import { trialBalanceTerms } from "./texts.ts"
import type { TrialBalanceRow } from "./trial-balance.ts"

/** An account has the name that 1C prints. The rows that Svod adds are named in the reader's language. */
export const rowName = ({ translate }: Wording, row: TrialBalanceRow): string => {
  const t = translate(trialBalanceTerms)
  if (row.is_no_subaccount) return t("noSubaccount")
  if (row.account_code === STATEMENT_LINES_ROW) return t("statementLinesRow")
  return row.account_code === DIFFERENCE_ROW ? t("differenceRow") : row.name
}
