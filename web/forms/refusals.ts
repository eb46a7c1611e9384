import type { Message } from "../../src/domain/language/message.ts"
import { problemOf } from "../problems/problem.ts"

/** A refused value: where it stands in the request, and why it was refused. */
export interface Refusal extends Message {
  readonly path: string
}

/** Problems that are about one value, though they do not give its path. */
const pathOfCode: Partial<Record<string, string>> = {
  EMAIL_TAKEN: "email",
  WRONG_PASSWORD: "current_password",
  WB_TOKEN_REFUSED: "token",
  WB_OTHER_SELLER: "token",
  WB_SELLER_CONNECTED: "token",
  INVALID_PERIOD_YEAR: "period_year",
  INVALID_PERIOD_QUARTER: "period_quarter",
  INVALID_PERIOD_DATES: "date_to",
  INVALID_ACCOUNT_CODE: "osv_account_code",
  DUPLICATE_ACCOUNT: "osv_account_code",
  SHARES_EXCEED_WHOLE: "share",
  FILE_TOO_LARGE: "file",
  PAYLOAD_TOO_LARGE: "file",
  NOT_A_WB_REPORT: "file",
  INVALID_REPORT_FILE: "file",
  SEVERAL_WEEKS: "file"
}

export const refusalsIn = (error: unknown): ReadonlyArray<Refusal> => {
  if (error === null || error === undefined) return []
  const { code, explanation, errors = [] } = problemOf(error)
  const path = pathOfCode[code]
  return path === undefined ? errors : [{ path, ...explanation }]
}

/** A list's field answers for its items, such as `aliases.2`, and a row's fields for the row, such as `lines.0`. */
export const isAbout = (refusal: Refusal, path: string): boolean =>
  `${refusal.path}.`.startsWith(`${path}.`) || (/\.\d+$/u.test(refusal.path) && path.startsWith(`${refusal.path}.`))
