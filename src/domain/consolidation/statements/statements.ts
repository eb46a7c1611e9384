import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { LegalEntityId, Uuid } from "../../ids.ts"
import { Money, zeroMoney } from "../../money.ts"
import { Rates } from "../rates/rates.ts"
import { NamedEntity } from "../version.ts"
import { EntryKind } from "./group-entry.ts"

export const StatementColumn = Schema.Struct({
  entities: Schema.Record(Schema.String, Money).annotate({ description: "By the legal entity's id." }),
  sum: Money,
  entries: Money.annotateKey({ description: "Debts within the group, group entries and adjustments." }),
  consolidated: Money
}).annotate({ identifier: "StatementColumn" })
export type StatementColumn = typeof StatementColumn.Type

const row = {
  line: Schema.String,
  name: Schema.String.annotate({ description: "In Russian, as the forms have it." }),
  is_total: Schema.Boolean
}

export const BalanceSheetRow = Schema.Struct({
  ...row,
  side: Schema.Literals(["assets", "liabilities"]),
  opening: StatementColumn,
  closing: StatementColumn
}).annotate({ identifier: "BalanceSheetRow" })
export type BalanceSheetRow = typeof BalanceSheetRow.Type

export const IncomeRow = Schema.Struct({ ...row, period: StatementColumn }).annotate({
  identifier: "IncomeRow",
  description: "Income is positive and expenses are negative."
})
export type IncomeRow = typeof IncomeRow.Type

export const CashFlowRow = Schema.Struct({ ...row, amount: Money }).annotate({
  identifier: "CashFlowRow",
  description: "Inflows are positive. The rows that are no totals add up to the last one, the change of line 1250."
})
export type CashFlowRow = typeof CashFlowRow.Type

export const Estimate = Schema.Struct({
  legal_entity_id: LegalEntityId,
  line: Schema.String,
  reason: Schema.Literals(["year_closed", "expenses_overstated", "profit_from_earnings"]).annotate({
    description:
      "year_closed: the closing of the year hides the net profit, so it is the sum of the lines. expenses_overstated: turnovers of the Kazakh chart overstate expenses, and the rest is on 2460. profit_from_earnings: a Kazakh net profit is what was posted to the retained earnings, with any correction of earlier years."
  })
}).annotate({ identifier: "Estimate" })
export type Estimate = typeof Estimate.Type

export const isProfitEstimated = ({ estimates }: { readonly estimates: ReadonlyArray<Estimate> }): boolean =>
  estimates.some(({ line }) => line === "2400")

/**
 * `profit`: what an entity's accounts leave unexplained of its net profit. `translation`: what takes its equity from
 * the rate of the day to the historical ones. `advance_vat`: VAT on an advance that was removed.
 */
export const ContributionSource = Schema.Literals([
  "account",
  "profit",
  "translation",
  "debts",
  "advance_vat",
  ...EntryKind.literals,
  "adjustment"
])
export type ContributionSource = typeof ContributionSource.Type

export const Statements = Schema.Struct({
  currency: Schema.String,
  date_from: Day,
  date_to: Day,
  entities: Schema.Array(NamedEntity),
  is_combined: Schema.Boolean.annotate({
    description: "Several of the entities have no owner in the group, so their capital is added."
  }),
  rates: Schema.Array(Rates).annotate({ description: "Of the other currencies that entities keep their books in." }),
  rates_needed: Schema.Array(Schema.String).annotate({
    description: "The currencies that lack a rate. Their entities are left out of all figures."
  }),
  trial_balances_needed: Schema.Array(LegalEntityId).annotate({
    description: "The entities that have no trial balance for all accounts yet. They are in no figure."
  }),
  estimates: Schema.Array(Estimate),
  headline: Schema.Struct({ revenue: Money, net_profit: Money, net_assets: Money, net_debt: Money, cash: Money }),
  profit_bridge: Schema.Array(
    Schema.Struct({ source: ContributionSource, legal_entity_id: Schema.NullOr(LegalEntityId), amount: Money })
  ).annotate({ description: "Each entity's net profit, then each kind of entry. They add up to the group's." }),
  balance_sheet: Schema.Array(BalanceSheetRow),
  income_statement: Schema.Array(IncomeRow),
  cash_flow: Schema.Array(CashFlowRow)
})
export type Statements = typeof Statements.Type

export const ColumnName = Schema.Literals(["opening", "closing", "period"])
export type ColumnName = typeof ColumnName.Type

/** One amount of one line that is no total, with the sign that the line shows. A figure is the sum of its contributions. */
export const Contribution = Schema.Struct({
  line: Schema.String,
  side: Schema.Literals(["assets", "liabilities", "income"]),
  column: ColumnName,
  amount: Money,
  source: ContributionSource,
  id: Schema.NullOr(Uuid).annotate({ description: "Of the group entry or the adjustment." }),
  legal_entity_id: Schema.NullOr(LegalEntityId),
  counterparty_id: Schema.NullOr(LegalEntityId),
  account_code: Schema.NullOr(Schema.String),
  item: Schema.NullOr(Schema.String),
  original: Schema.NullOr(
    Schema.Struct({ currency: Schema.String, amount: Money, rate: Schema.String, units: Schema.Int })
  ).annotate({ description: "For an account of books in another currency: its amount there, and the rate." })
}).annotate({ identifier: "Contribution" })
export type Contribution = typeof Contribution.Type

/** Whether it is part of an entity's own column. */
export const isFromBooks = ({ source }: Pick<Contribution, "source">): boolean =>
  source === "account" || source === "profit" || source === "translation"

export const outsideProfitOf = ({ income_statement }: Statements): Money =>
  income_statement.find(({ line }) => line === "2400_NCI")?.period.consolidated ?? zeroMoney

/** Whether no entity is left out of the figures, for want of its trial balance or of a rate. */
export const hasAllEntities = ({ trial_balances_needed, rates_needed }: Statements): boolean =>
  trial_balances_needed.length + rates_needed.length === 0
