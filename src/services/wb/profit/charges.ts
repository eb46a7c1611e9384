import { Array as Arr, Effect, Schema } from "effect"
import type { DateRange } from "../../../domain/calendar.ts"
import { Decimal } from "../../../domain/money.ts"
import { pageOfList } from "../../../domain/page.ts"
import { DeductionKind } from "../../../domain/wb/line.ts"
import {
  type Charge,
  ChargeFigure,
  type Charges,
  chargesOfPeriods,
  type ChargesQuery,
  ChargeTotals,
  reasonOf
} from "../../../domain/wb/profit/charges.ts"
import { type Grouping, splitPeriod } from "../../../domain/wb/profit/range.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { readCoverage } from "../reports/coverage.ts"
import { select, selectCompared, type Selection } from "./selection.ts"

const WordingSum = Schema.Struct({
  period: Schema.Int,
  figure: ChargeFigure,
  wording: Schema.String,
  kind: DeductionKind,
  amount: Schema.String,
  lines: Schema.Int
})

const WORDINGS_AT_A_TIME = 500

/** Some deductions name a review or a document on every line, so a year can have very many wordings. */
export const forEachWording = Effect.fnUntraced(function* (
  { accountIds, period }: Selection,
  periods: ReadonlyArray<DateRange>,
  visit: (sum: typeof WordingSum.Type, reason: string) => void
) {
  const sql = yield* Database
  const rows = yield* sql`
    SELECT width_bucket(day, ${periods.map(({ from }) => from)}::date[]) - 1 AS period, figure, wording,
           deduction_kind AS kind, sum(amount) AS amount, sum(lines)::integer AS lines
    FROM wb_charge_days
    WHERE account_id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to}
    GROUP BY 1, 2, 3, 4`
  for (const batch of Arr.chunksOf(rows, WORDINGS_AT_A_TIME)) {
    for (const sum of yield* allRows(WordingSum, Effect.succeed(batch))) visit(sum, reasonOf(sum.wording))
    yield* Effect.yieldNow
  }
})

const readCharges = Effect.fnUntraced(function* (selection: Selection, grouping?: Grouping) {
  const { period } = selection
  const periods = grouping === undefined ? [period] : yield* Effect.fromResult(splitPeriod(period, grouping))
  const whole = new ChargeTotals()
  const parts = periods.map(() => new ChargeTotals())
  yield* forEachWording(selection, periods, (sum, reason) => {
    const charge = { ...sum, reason, amount: new Decimal(sum.amount) }
    whole.add(charge)
    parts[sum.period]?.add(charge)
  })
  const coverage = yield* readCoverage(selection)
  const described = (dates: DateRange, items: Array<Charge>) => ({
    date_from: dates.from,
    date_to: dates.to,
    items,
    ...coverage(dates)
  })
  return {
    ...described(period, chargesOfPeriods([whole]).flat()),
    ...(grouping && { periods: Arr.zipWith(periods, chargesOfPeriods(parts), described) })
  }
})

export const listCharges = Effect.fn("Profit.charges")(function* (query: ChargesQuery) {
  const selection = yield* select(query)
  const other = yield* selectCompared(query, selection)
  const own = yield* readCharges(selection, query.group_by)
  const charges: Charges = {
    currency: selection.currency,
    ...own,
    ...pageOfList(own.items, { limit: 1000, ...query }),
    ...(other && { compared: yield* readCharges(other) })
  }
  return charges
}, snapshot)
