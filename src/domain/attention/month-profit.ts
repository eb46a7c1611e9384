import type { Day } from "../calendar.ts"
import type { WbAccountId } from "../ids.ts"
import type { Summary } from "../wb/profit/summary.ts"
import { warningsOf, warningsOn } from "../wb/profit/warnings.ts"
import { wbAddress } from "./addresses.ts"
import type { MonthProfit } from "./attention.ts"

/** `lastReportDays` are those of the accounts in the summary. One that has no report this month shows as a gap. */
export const monthProfitOf = (
  summary: Summary,
  lastReportDays: ReadonlyArray<Day | null>,
  account: { readonly id: WbAccountId; readonly name: string } | undefined
): MonthProfit => {
  const { date_from, date_to } = summary
  const reached = lastReportDays
    .flatMap((day) => (day === null || day < date_from ? [] : [day < date_to ? day : date_to]))
    .toSorted()
  const isCounted = reached.length > 0 && (summary.lines > 0 || summary.profit !== null)
  const known = <A>(figure: A | undefined): A | null => (isCounted ? (figure ?? null) : null)
  const warnings = warningsOf(summary)
  return {
    account_id: account?.id ?? null,
    account: account?.name ?? null,
    currency: summary.currency,
    date_from,
    date_to,
    counted_through: known(reached.at(-1)),
    all_counted_through: known(reached[0]),
    sales: known(summary.sales),
    payout: known(summary.payout),
    profit: known(summary.profit),
    profit_with_known_costs: known(summary.profit_with_known_costs),
    articles_without_cost: summary.articles_without_cost,
    has_gaps: warnings.includes("gaps"),
    is_provisional: warnings.includes("provisional"),
    is_unconfirmed: warnings.includes("unconfirmed"),
    may_lack_charges: warningsOn(summary, "profit").some((name) => name !== "withoutCost"),
    url: wbAddress("", { ...(account && { account: account.id }), from: date_from, to: date_to })
  }
}
