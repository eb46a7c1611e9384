import { Effect, Schema } from "effect"
import { Day } from "../../../../domain/calendar.ts"
import { WbAccountId } from "../../../../domain/ids.ts"
import { Decimal } from "../../../../domain/money.ts"
import type { Summary } from "../../../../domain/wb/profit/summary.ts"
import { taxesAlone, TaxRates } from "../../../../domain/wb/profit/tax.ts"
import { noSums, sumNames } from "../../../../domain/wb/sums.ts"
import { Database } from "../../../../layers/database/database.ts"
import { allRows } from "../../../../layers/database/rows.ts"
import type { Selection } from "../selection.ts"

/** An account's days within one year and under one tax setting. */
const Span = Schema.Struct({ account_id: WbAccountId, from: Day, to: Day, rates: Schema.NullOr(TaxRates) })
type Span = typeof Span.Type

export interface TaxSpan extends Span {
  /** SQL on the span's sums. */
  readonly vat: string
  readonly tax: string
}

const UNKNOWN = "NULL::numeric"

/**
 * Each tax is a weighted total of the sums. The weights are taken from the rule itself, by taxing one rouble of each
 * sum, so that the rule has one definition.
 */
const formulasOf = ({ from, rates }: Span, followsGap: boolean): Pick<TaxSpan, "vat" | "tax"> => {
  if (rates === null) return { vat: UNKNOWN, tax: UNKNOWN }
  const weights = sumNames.map((name) => ({
    name,
    ...taxesAlone({
      sums: { ...noSums, [name]: new Decimal(1) },
      rates,
      year: Number(from.slice(0, 4)),
      lacksCost: false
    })
  }))
  const total = (which: "vat" | "tax"): string => {
    const terms = weights.flatMap(({ name, [which]: weight }) =>
      weight === null || weight.isZero() ? [] : [`${name} * ${weight.toDecimalPlaces(40).toFixed()}`]
    )
    return ["0", ...terms].join(" + ")
  }
  if (rates.tax_base === "income") return { vat: total("vat"), tax: total("tax") }
  return { vat: total("vat"), tax: followsGap ? UNKNOWN : `CASE WHEN uncosted_sums = 0 THEN ${total("tax")} END` }
}

export const readTaxSpans = Effect.fnUntraced(function* (
  { accountIds, entityOf, period }: Selection,
  summary: Summary
) {
  const sql = yield* Database
  const spans = yield* allRows(
    Span,
    sql`
      WITH starts AS (
        SELECT account.id AS account_id, legal_entity_id, day FROM wb_accounts account, LATERAL (
          SELECT ${period.from}::date AS day
          UNION SELECT valid_from FROM tax_settings WHERE legal_entity_id = account.legal_entity_id
          UNION SELECT make_date(year, 1, 1)
          FROM generate_series(${Number(period.from.slice(0, 4))}::integer, ${Number(period.to.slice(0, 4))}::integer) year
        ) start
        WHERE account.id = ANY(${accountIds}::uuid[]) AND day BETWEEN ${period.from} AND ${period.to}
      )
      SELECT account_id, day AS "from",
        coalesce(lead(day) OVER (PARTITION BY account_id ORDER BY day) - 1, ${period.to}::date) AS "to", (
          SELECT jsonb_build_object('vat_rate', vat_rate::text, 'tax_base', tax_base, 'tax_rate', tax_rate::text)
          FROM tax_settings WHERE legal_entity_id = starts.legal_entity_id AND valid_from <= day
          ORDER BY valid_from DESC LIMIT 1
        ) AS rates
      FROM starts`
  )
  const entitiesWithGaps = new Set(summary.tax_gaps.map(({ account_id }) => entityOf.get(account_id ?? "")))
  return spans.map((span): TaxSpan => ({
    ...span,
    ...formulasOf(span, entitiesWithGaps.has(entityOf.get(span.account_id)))
  }))
})
