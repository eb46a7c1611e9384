import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { LegalEntityId, WbAccountId } from "../../ids.ts"
import { Money } from "../../money.ts"
import { AccountWeek, Gap } from "../reports/gap.ts"
import { Advance } from "./advances.ts"

export const MAX_AWAITED_OF_A_KIND = 10

/** One thing without which there is no net profit. */
export const Awaited = Schema.Union([
  Schema.Struct({
    kind: Schema.Literal("unit_cost"),
    account_id: WbAccountId,
    nm_id: Schema.String,
    vendor_code: Schema.String,
    date: Day.annotateKey({ description: "A day on which it lacks a cost. It may precede the range." })
  }),
  Schema.Struct({ kind: Schema.Literal("week"), ...AccountWeek.fields }),
  Schema.Struct({
    kind: Schema.Literal("tax_settings"),
    legal_entity_id: LegalEntityId,
    date: Day.annotateKey({ description: "The first day that has figures and no rates" })
  })
]).annotate({ identifier: "WbAwaited" })
export type Awaited = typeof Awaited.Type

/** What a summary's figures lack, apart from the reports of its own dates. */
export const Missing = Schema.Struct({
  detail_gaps: Schema.Array(AccountWeek).annotate({
    description: "For each account, the first and last day whose lines lack the seller's price, acquiring or deliveries"
  }),
  open_advances: Schema.Array(Advance).annotate({
    description:
      "Paid by date_to, and neither refunded nor marked as used up, so what is spent of them is not in the profit"
  }),
  unmatched_refunds: Schema.Array(Advance).annotate({
    description: "Refunds in the range that no stored advance covers, so what was spent of it is not in the profit"
  }),
  undeducted_advertising: Schema.NullOr(Money).annotate({
    description:
      "What campaigns charged to «Баланс» on provisional days and no report has deducted yet, so it is not in the profit. Null if there is none."
  }),
  uncounted_expenses: Schema.Int.annotate({
    description:
      "How many expenses of these dates are in no figure, since no account of their entity is in its currency"
  }),
  is_taxed_on_profit: Schema.Boolean.annotate({
    description: "Some of the tax is on profit, and so lacks whatever the profit lacks"
  }),
  tax_gaps: Schema.Array(Gap).annotate({
    description: "Gaps since 1 January that leave a tax on profit unknown"
  }),
  partly_chosen_entities: Schema.Array(LegalEntityId).annotate({
    description: "They pay tax on profit and have other accounts too, so their accounts' taxes do not add up"
  }),
  net_profit_waits_for: Schema.Array(Awaited).annotate({
    description: `Why net_profit is null: up to ${MAX_AWAITED_OF_A_KIND} of each kind. Empty if it is known.`
  })
})
export type Missing = typeof Missing.Type
