import { Schema } from "effect"
import { Day } from "../../calendar.ts"
import { message } from "../../language/message.ts"
import { Decimal, sum } from "../../money.ts"
import { Revision } from "../../revision.ts"
import { evaluate, formulas, profitOf, type Sums, ZERO } from "../sums.ts"

const Percent = Schema.String.check(
  Schema.isPattern(/^(?:\d{1,2}(?:\.\d{1,2})?|100(?:\.00?)?)$/u, {
    expected: 'a percentage from 0 to 100 as a string, such as "6" or "7.5"',
    explanation: message("NOT_A_PERCENTAGE", { decimals: 2 })
  })
)

export const TaxRates = Schema.Struct({
  vat_rate: Percent.annotate({ description: '"0" for an entity that pays no VAT' }),
  tax_base: Schema.Literals(["income", "profit"]),
  tax_rate: Percent
}).annotate({ identifier: "TaxRates" })
export type TaxRates = typeof TaxRates.Type

/** In force from its day until the entity's next setting. */
export const TaxSetting = Schema.Struct({ valid_from: Day, ...TaxRates.fields, revision: Revision }).annotate({
  identifier: "TaxSetting"
})
export type TaxSetting = typeof TaxSetting.Type

/** Days of one legal entity, within one year and under one tax setting. */
export interface Slice {
  readonly sums: Sums
  readonly lacksCost: boolean
  readonly rates: TaxRates | null
  readonly year: number
  /** An earlier week of the entity's year is a gap, so the year's profit so far is unknown. */
  readonly followsGap?: boolean
  /** Names the entity and the year. */
  readonly taxYear: string
}

/** Null where it cannot be known. */
export interface Taxes {
  readonly vat: Decimal | null
  readonly tax: Decimal | null
}

export const noTaxes: Taxes = { vat: ZERO, tax: ZERO }
export const unknownTaxes: Taxes = { vat: null, tax: null }

const add = (left: Decimal | null, right: Decimal | null): Decimal | null => left && right && left.plus(right)

export const addTaxes = (left: Taxes, right: Taxes): Taxes => ({
  vat: add(left.vat, right.vat),
  tax: add(left.tax, right.tax)
})

/** The special rates of the simplified tax are below it, and give no right to deduct VAT. */
const LOWEST_GENERAL_VAT_RATE = 10

const vatInside = (amount: Decimal, rate: string | number): Decimal =>
  amount.times(rate).dividedBy(new Decimal(100).plus(rate))

const vatInServices = (sums: Sums, year: number): Decimal => {
  const commission = evaluate(formulas.commission, (name) => sums[name])
  const services = [
    commission,
    sums.logistics,
    sums.storage,
    sums.acceptance,
    sums.advertising,
    sums.prepaid_advertising
  ]
  return vatInside(sum(services), year < 2026 ? 20 : 22)
}

/** The slice on its own: a loss gives a negative tax. */
export const taxesAlone = ({ sums, rates, year, lacksCost, followsGap }: Omit<Slice, "taxYear">): Taxes => {
  if (rates === null) return unknownTaxes
  const vatOnSales = vatInside(sums.sales, rates.vat_rate)
  const deductsVat = Number(rates.vat_rate) >= LOWEST_GENERAL_VAT_RATE
  const vat = deductsVat ? vatOnSales.minus(vatInServices(sums, year)) : vatOnSales
  if (rates.tax_base === "profit" && (lacksCost || followsGap)) return { vat, tax: null }
  const base =
    rates.tax_base === "income"
      ? sum([sums.sales, sums.compensations, sums.income_above_sales]).minus(vatOnSales)
      : profitOf(sums).minus(sums.expenses).minus(vat)
  return { vat, tax: base.times(rates.tax_rate).dividedBy(100) }
}

/**
 * Takes slices in order of time, from the start of the year. Each bears the change that it makes to the year's tax,
 * which is never below zero: a loss first returns tax accrued earlier, and the rest of it offsets later profit.
 */
export const withTaxes = <S extends Slice>(slices: ReadonlyArray<S>): Array<S & { readonly taxes: Taxes }> => {
  const accrued = new Map<string, Decimal | null>()
  return slices.map((slice) => {
    if (slice.rates === null) return { ...slice, taxes: unknownTaxes }
    const { vat, tax } = taxesAlone(slice)
    const key = `${slice.taxYear} ${slice.rates.tax_base}`
    const before = accrued.has(key) ? (accrued.get(key) ?? null) : ZERO
    const after = add(before, tax)
    accrued.set(key, after)
    return { ...slice, taxes: { vat, tax: before && after && Decimal.max(after, 0).minus(Decimal.max(before, 0)) } }
  })
}
