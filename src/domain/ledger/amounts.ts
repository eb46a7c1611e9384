import { Schema } from "effect"
import { Decimal, Money, sum, toMoney } from "../money.ts"

/** What a `numeric(18,2)` column holds. */
export const LedgerMoney = Money.check(
  Schema.isPattern(/^-?\d{1,16}\./u, { expected: "an amount with at most 16 digits before the point" })
)

const amountsOf = <S extends Schema.Top>(amount: S) =>
  Schema.Struct({
    opening_debit: amount,
    opening_credit: amount,
    turnover_debit: amount,
    turnover_credit: amount,
    closing_debit: amount,
    closing_credit: amount
  })

/** The six amounts of a trial balance row. */
export const Amounts = amountsOf(Money).annotate({ identifier: "Amounts" })
export type Amounts = typeof Amounts.Type

/** The same, small enough to be stored. */
export const StorableAmounts = amountsOf(LedgerMoney)

/** In the order in which a trial balance prints them. */
export const amountFields = [
  "opening_debit",
  "opening_credit",
  "turnover_debit",
  "turnover_credit",
  "closing_debit",
  "closing_credit"
] as const
export type AmountField = (typeof amountFields)[number]

export const byAmountField = <A>(value: (field: AmountField) => A): Record<AmountField, A> => ({
  opening_debit: value("opening_debit"),
  opening_credit: value("opening_credit"),
  turnover_debit: value("turnover_debit"),
  turnover_credit: value("turnover_credit"),
  closing_debit: value("closing_debit"),
  closing_credit: value("closing_credit")
})

export const makeAmounts = (amount: (field: AmountField) => Decimal | string): Amounts =>
  byAmountField((field) => toMoney(amount(field)))

export const zeroAmounts: Amounts = makeAmounts(() => "0")

export const sumAmounts = (rows: ReadonlyArray<Amounts>): Amounts =>
  makeAmounts((field) => sum(rows.map((row) => row[field])))

export const isZeroAmounts = (amounts: Amounts): boolean =>
  amountFields.every((field) => new Decimal(amounts[field]).isZero())

export type Stage = "opening" | "turnover" | "closing"

/** Debit minus credit. */
export const net = (amounts: Amounts, stage: Stage): Decimal =>
  new Decimal(amounts[`${stage}_debit`]).minus(amounts[`${stage}_credit`])

/** 1C nets balances inside a parent, so only turnovers can be compared column by column. */
export const amountsAgree = (a: Amounts, b: Amounts): boolean =>
  new Decimal(a.turnover_debit).eq(b.turnover_debit) &&
  new Decimal(a.turnover_credit).eq(b.turnover_credit) &&
  net(a, "opening").eq(net(b, "opening")) &&
  net(a, "closing").eq(net(b, "closing"))
