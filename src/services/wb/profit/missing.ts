import { Array as Arr, Effect, Schema } from "effect"
import { addDays, type DateRange, datesOfWeek, type Day, weekOf } from "../../../domain/calendar.ts"
import { LegalEntityId } from "../../../domain/ids.ts"
import { Money, toMoney } from "../../../domain/money.ts"
import type { Advances, Payment } from "../../../domain/wb/profit/advances.ts"
import { Awaited, MAX_AWAITED_OF_A_KIND, type Missing } from "../../../domain/wb/profit/missing.ts"
import type { PeriodSummary } from "../../../domain/wb/profit/summary.ts"
import { AccountWeek, type Gap } from "../../../domain/wb/reports/gap.ts"
import { BUYOUT_REPORT } from "../../../domain/wb/reports/report.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"
import { countUncountedExpenses } from "../expenses/shares.ts"
import { readCoverage } from "../reports/coverage.ts"
import type { Selection } from "./selection.ts"
import type { StoredSlice } from "./slices.ts"

// A summary is asked for often and usually lacks nothing, so each query here runs only when its sums show a need.

const isTaxedOnProfit = ({ rates }: StoredSlice): boolean => rates?.tax_base === "profit"

const startOfYear = (day: Day): Day => `${day.slice(0, 4)}-01-01`

/** Gives, for a slice, the gaps in earlier weeks of its entity's year that hide its tax. */
export const readEarlierGaps = Effect.fnUntraced(function* (
  { accountIds, entityOf, period }: Selection,
  slices: ReadonlyArray<StoredSlice>,
  ownGaps: ReadonlyArray<Gap>
) {
  const before = { from: startOfYear(period.from), to: addDays(period.from, -1) }
  const looksBack = before.from <= before.to && slices.some(isTaxedOnProfit)
  const older = looksBack ? (yield* readCoverage({ accountIds, period: before }))(before).gaps : []
  // Daily reports give a provisional week its figures.
  const gaps = [...older.filter(({ date_to }) => date_to < period.from), ...ownGaps].filter(
    ({ reason }) => reason !== "provisional"
  )
  return (slice: StoredSlice): Array<Gap> => {
    if (!isTaxedOnProfit(slice)) return []
    const [yearStart, week] = [startOfYear(slice.lastDay), weekOf(slice.lastDay)]
    const isEarlier = ({ date_to }: Gap): boolean => date_to >= yearStart && date_to < week
    return gaps.filter((gap) => entityOf.get(gap.account_id ?? "") === slice.entityId && isEarlier(gap))
  }
})

const readDetailGaps = Effect.fnUntraced(function* ({ accountIds, period }: Selection) {
  const sql = yield* Database
  return yield* allRows(
    AccountWeek,
    sql`
      SELECT account_id, min(day) AS date_from, max(day) AS date_to FROM wb_account_days
      WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to}
        AND lines_without_price + lines_without_acquiring + lines_without_deliveries > 0
      GROUP BY account_id ORDER BY account_id`
  )
})

/** Campaigns are charged every day, but a report deducts their charges together, usually on Sunday. */
const readUndeductedAdvertising = Effect.fnUntraced(function* ({ accountIds, period }: Selection, from: Day) {
  const sql = yield* Database
  const { amount } = yield* oneRow(
    Schema.Struct({ amount: Schema.NullOr(Money) }),
    sql`
      SELECT nullif(round(sum(amount), 2), 0) AS amount FROM wb_advert_charges charge
      WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${from} AND ${period.to} AND payment_type = 'Баланс'
        AND EXISTS (
          SELECT FROM wb_reports
          WHERE account_id = charge.account_id AND date_from = charge.day AND is_daily AND is_counted
            AND report_type IS DISTINCT FROM ${BUYOUT_REPORT}::integer)
        AND NOT EXISTS (
          SELECT FROM wb_account_days
          WHERE account_id = charge.account_id AND advertising > media_advertising
            AND day BETWEEN charge.day AND date_trunc('week', charge.day::timestamp)::date + 6)`
  )
  return amount
})

const readPartlyChosen = Effect.fnUntraced(function* ({ accountIds }: Selection, entityIds: Array<LegalEntityId>) {
  if (entityIds.length === 0) return []
  const sql = yield* Database
  const entities = yield* allRows(
    Schema.Struct({ id: LegalEntityId }),
    sql`
      SELECT DISTINCT legal_entity_id AS id FROM wb_accounts
      WHERE legal_entity_id = ANY(${entityIds}::uuid[]) AND id <> ALL(${accountIds}::uuid[]) ORDER BY 1`
  )
  return entities.map(({ id }) => id)
})

const readAwaitedCosts = Effect.fnUntraced(function* (accountIds: ReadonlyArray<string>, { from, to }: DateRange) {
  const sql = yield* Database
  return yield* allRows(
    Awaited,
    sql`
      SELECT 'unit_cost' AS kind, account_id, nm_id::text, coalesce(vendor_code, '') AS vendor_code, day AS date
      FROM (
        SELECT account_id, day FROM wb_account_days
        WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${from} AND ${to} AND lacks_cost
        ORDER BY day, account_id LIMIT 1
      ) first, LATERAL (
        SELECT DISTINCT nm_id FROM wb_article_days sums
        WHERE sums.account_id = first.account_id AND sums.day = first.day AND lacks_cost
        ORDER BY nm_id LIMIT ${MAX_AWAITED_OF_A_KIND}
      ) lacking
      LEFT JOIN LATERAL (
        SELECT vendor_code FROM wb_articles WHERE account_id = first.account_id AND nm_id = lacking.nm_id
      ) names ON true`
  )
})

interface Evidence {
  readonly summary: PeriodSummary
  /** Those of the range. */
  readonly slices: ReadonlyArray<StoredSlice>
  /** Those of the year's earlier days. */
  readonly earlier: ReadonlyArray<StoredSlice>
  readonly taxGaps: ReadonlyArray<Gap>
  readonly advances: Advances
}

const awaitedWeeks = ({ summary: { lines, gaps, unreported_from }, taxGaps }: Evidence): Array<Awaited> => {
  const current = unreported_from === null ? [] : [{ account_id: null, ...datesOfWeek(unreported_from) }]
  const weeks = lines === 0 ? [...taxGaps, ...gaps, ...current] : taxGaps
  return [...new Set(weeks)].map(({ account_id, date_from, date_to }) => ({
    kind: "week",
    account_id,
    date_from,
    date_to
  }))
}

const awaitedRates = ({ slices }: Evidence): Array<Awaited> =>
  Arr.dedupeWith(
    slices.filter(({ rates }) => rates === null),
    (a, b) => a.entityId === b.entityId
  ).map(({ entityId, firstDay }) => ({ kind: "tax_settings", legal_entity_id: entityId, date: firstDay }))

const readAwaited = Effect.fnUntraced(function* ({ accountIds, entityOf, period }: Selection, evidence: Evidence) {
  const taxYears = new Set(evidence.slices.filter(isTaxedOnProfit).map(({ taxYear }) => taxYear))
  const hidingTax = evidence.earlier.filter((slice) => isTaxedOnProfit(slice) && taxYears.has(slice.taxYear))
  const lacking = [...evidence.slices, ...hidingTax].find(({ lacksCost }) => lacksCost)
  const costs =
    lacking === undefined
      ? []
      : yield* readAwaitedCosts(
          accountIds.filter((id) => entityOf.get(id) === lacking.entityId),
          { from: lacking.firstDay, to: period.to }
        )
  return [costs, awaitedWeeks(evidence), awaitedRates(evidence)].flatMap((all) => all.slice(0, MAX_AWAITED_OF_A_KIND))
})

const shown = (payment: Payment) => ({ ...payment, amount: toMoney(payment.amount) })

export const readMissing = Effect.fnUntraced(function* (selection: Selection, evidence: Evidence) {
  const { summary, slices, advances } = evidence
  const { from, to } = selection.period
  const { provisional_from } = summary
  const lacksDetails = slices.some(({ sums }) => !sums.lines_without_details.isZero())
  const taxedOnProfit = Arr.dedupe(slices.filter(isTaxedOnProfit).map(({ entityId }) => entityId))
  const missing: Missing = {
    detail_gaps: lacksDetails ? yield* readDetailGaps(selection) : [],
    open_advances: advances.open.filter(({ date }) => date <= to).map(shown),
    unmatched_refunds: advances.unmatchedRefunds.filter(({ date }) => date >= from && date <= to).map(shown),
    undeducted_advertising:
      provisional_from === null ? null : yield* readUndeductedAdvertising(selection, provisional_from),
    uncounted_expenses: yield* countUncountedExpenses([...selection.entityOf.values()], selection.period),
    is_taxed_on_profit: taxedOnProfit.length > 0,
    tax_gaps: evidence.taxGaps,
    partly_chosen_entities: yield* readPartlyChosen(selection, taxedOnProfit),
    net_profit_waits_for: summary.net_profit === null ? yield* readAwaited(selection, evidence) : []
  }
  return missing
})
