import { Effect } from "effect"
import { monthProfitOf } from "../../domain/attention/month-profit.ts"
import type { Day } from "../../domain/calendar.ts"
import { select } from "../wb/profit/selection.ts"
import { readSummary } from "../wb/profit/summary.ts"
import type { Account } from "./accounts.ts"

const MAX_ACCOUNTS_APART = 5

/** Gives nothing where the amounts are in several currencies. */
const readProfit = Effect.fnUntraced(
  function* (today: Day, accounts: ReadonlyArray<Account>, only?: Account) {
    const month = { date_from: `${today.slice(0, 7)}-01`, date_to: today }
    const summary = yield* readSummary(yield* select({ ...month, ...(only && { account_id: only.id }) }))
    const lastReportDays = accounts.map(({ last_report_day }) => last_report_day)
    return [monthProfitOf(summary, lastReportDays, only)]
  },
  Effect.catchTag("MixedCurrencies", () => Effect.succeed([])),
  Effect.catchTag(["NotFound", "ValidationError"], Effect.die)
)

/** Accounts are added up only where the profit screen can show the same sum. */
export const readMonthProfit = Effect.fnUntraced(function* (accounts: ReadonlyArray<Account>, today: Day) {
  const hasOneCurrency = new Set(accounts.map(({ entity_currency }) => entity_currency)).size === 1
  const together = hasOneCurrency ? yield* readProfit(today, accounts) : []
  if (together.length > 0) return { month_profit: together, more_accounts: 0 }
  const latestFirst = accounts.toSorted((a, b) => (b.last_report_day ?? "").localeCompare(a.last_report_day ?? ""))
  const apart = yield* Effect.forEach(latestFirst.slice(0, MAX_ACCOUNTS_APART), (one) => readProfit(today, [one], one))
  const month_profit = apart.flat()
  return { month_profit, more_accounts: accounts.length - month_profit.length }
})
