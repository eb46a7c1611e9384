import { Schema, Struct } from "effect"
import { LegalEntityId, Uuid } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { LedgerMoney } from "../../ledger/amounts.ts"
import { Money, toKopecks } from "../../money.ts"
import { SourceLine } from "../books.ts"

export const EntryKind = Schema.Literals(["sales", "interest", "dividends", "investment"])
export type EntryKind = typeof EntryKind.Type

export const EntryStatus = Schema.Literals(["proposed", "accepted", "rejected"])
export type EntryStatus = typeof EntryStatus.Type

const Percent = Schema.String.check(
  Schema.isPattern(/^(?:100(?:\.0{1,6})?|\d{1,2}(?:\.\d{1,6})?)$/u, {
    expected: 'a percentage from "0" to "100"',
    explanation: message("NOT_A_PERCENTAGE", { decimals: 6 })
  })
)

const settable = {
  amount: LedgerMoney,
  vat_rate: Percent,
  income_line: Schema.Literals(["2110", "2340"]),
  expense_line: Schema.Literals(["2120", "2210", "2220"]),
  opening_stock_profit: LedgerMoney,
  closing_stock_profit: LedgerMoney,
  share: Percent,
  net_assets_at_entry: LedgerMoney
}

/** What a person has set on an entry. The rest follows the books. */
export const TypedFields = Schema.Struct(Struct.map(settable, Schema.optionalKey))
export type TypedFields = typeof TypedFields.Type

export const fieldsOfKind: Readonly<Record<EntryKind, ReadonlyArray<keyof TypedFields>>> = {
  sales: ["amount", "vat_rate", "income_line", "expense_line", "opening_stock_profit", "closing_stock_profit"],
  interest: ["amount"],
  dividends: ["amount"],
  investment: ["amount", "share", "net_assets_at_entry"]
}

const parties = {
  kind: EntryKind,
  legal_entity_id: LegalEntityId.annotateKey({ description: "The seller, the lender or the owner." }),
  counterparty_id: LegalEntityId
}

/** What a version stores of an entry. */
export const Decision = Schema.Struct({
  ...parties,
  status: EntryStatus,
  /** The entry's `basis` when the status was set. With another, the entry is proposed again. */
  basis: Schema.String,
  typed: TypedFields
})
export type Decision = typeof Decision.Type

export const GroupEntry = Schema.Struct({
  id: Uuid,
  ...parties,
  status: EntryStatus,
  ...Struct.map(settable, Schema.NullOr),
  amount: Money,
  proposed_amount: Money.annotateKey({ description: "The amount that the books give." }),
  typed: Schema.Array(Schema.String).annotate({
    description: "The fields that a person has set, here or in the previous version."
  }),
  needs: Schema.NullOr(Schema.Literals(["vat_rate", "share"])).annotate({
    description: "The field that must be typed before the entry can be accepted."
  }),
  basis: Schema.String.annotate({ description: "Changes when its source figures do." }),
  hints: Schema.NullOr(
    Schema.Struct({
      seller_turnover: Money.annotateKey({ description: "With VAT." }),
      buyer_turnover: Schema.NullOr(Money),
      buyer_stock: Money,
      seller_margin: Schema.NullOr(Schema.String).annotate({ description: "Gross profit as a percentage of revenue." })
    })
  ).annotate({ description: "For sales." }),
  lines: Schema.Array(
    Schema.Struct({ line: Schema.String, column: Schema.Literals(["opening", "closing", "period"]), amount: Money })
  ).annotate({ description: "What it adds to each line of the statements. A rejected entry has none." }),
  source_lines: Schema.Array(SourceLine)
})
export type GroupEntry = typeof GroupEntry.Type

/** Goods were sold now or were in stock before, the buyer does have stock, and nobody has said how much is unsold. */
export const lacksStockProfit = ({ amount, opening_stock_profit, hints, typed, expense_line }: GroupEntry): boolean =>
  hints !== null &&
  toKopecks(hints.buyer_stock) > 0n &&
  [amount, opening_stock_profit].some((goods) => goods !== null && toKopecks(goods) !== 0n) &&
  expense_line === "2120" &&
  !typed.includes("closing_stock_profit")
