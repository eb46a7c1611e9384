// The Kazakh standard chart was renumbered in 2019, and some codes changed their meaning.
import { isWithin } from "../../ledger/chart.ts"
import type { AccountLine } from "../books.ts"

export interface KazakhAccounts {
  /** Retained earnings of the year, and of the years before. */
  readonly current: string
  readonly earlier: string
  /** What income and expenses are closed to. */
  readonly summary: string
  readonly dividends: string
}

export const kazakhAccounts = (isOldChart = false): KazakhAccounts =>
  isOldChart
    ? { current: "5510", earlier: "5520", summary: "5610", dividends: "3030" }
    : { current: "5610", earlier: "5620", summary: "5710", dividends: "3040" }

/** Only the printed names tell: 5500 was retained earnings and is now reserves, and 5600 was the year's summary. */
export const isOldKazakhChart = (lines: ReadonlyArray<Pick<AccountLine, "account_code" | "name">>): boolean =>
  lines.some(
    ({ account_code, name }) =>
      (isWithin("KZ", account_code, "5500") && /нераспредел|бөлінбеген/iu.test(name)) ||
      (isWithin("KZ", account_code, "5600") && name.toLowerCase().startsWith("итогов"))
  )
