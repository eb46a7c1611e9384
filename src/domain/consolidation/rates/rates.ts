// The exchange rates of a version: so much of its own currency for `units` of another.
import { Schema } from "effect"
import { LegalEntityId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { Currency, type LegalEntity } from "../../legal-entity.ts"
import { Decimal } from "../../money.ts"
import { Revision } from "../../revision.ts"

const RATE_DECIMALS = 10

export const Rate = Schema.String.check(
  Schema.isPattern(/^\d{1,9}(?:\.\d{1,10})?$/u, {
    expected: 'a rate as a string, such as "16.8412"',
    explanation: message("NOT_A_RATE")
  })
).annotate({ identifier: "Rate" })

export const Units = Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 1_000_000 })).annotate({
  description: "How many of the currency a rate is for: 100 for tenge."
})

export const RateName = Schema.Literals(["opening", "average", "closing"])
export type RateName = typeof RateName.Type

export const NewRates = Schema.Struct({
  units: Units,
  opening: Schema.optionalKey(Schema.NullOr(Rate)).annotateKey({
    description: "On the day before the period. If left out, the previous version's closing rate."
  }),
  average: Schema.optionalKey(Schema.NullOr(Rate)),
  closing: Schema.optionalKey(Schema.NullOr(Rate))
})
export type NewRates = typeof NewRates.Type

export const StoredRates = Schema.Struct({
  currency: Currency,
  units: Units,
  opening: Schema.NullOr(Schema.String),
  average: Schema.NullOr(Schema.String),
  closing: Schema.NullOr(Schema.String),
  file_name: Schema.NullOr(Schema.String).annotate({ description: "The table that they were worked out from." })
})
export type StoredRates = typeof StoredRates.Type

export const Rates = Schema.Struct({
  ...StoredRates.fields,
  quoted_in: Currency.annotateKey({ description: "The currency of the version's statements." }),
  previous_closing: Schema.NullOr(Schema.String).annotate({
    description:
      "That of the previous version, if it ends the day before, for these `units`. It is `opening` unless another is set."
  }),
  is_stored: Schema.Boolean.annotate({ description: "False until rates are set for this version." }),
  legal_entity_ids: Schema.Array(LegalEntityId).annotate({ description: "Those that keep their books in it." })
}).annotate({ identifier: "Rates" })
export type Rates = typeof Rates.Type

export const RevisedRates = Schema.Struct({ ...Rates.fields, revision: Revision }).annotate({
  identifier: "VersionRates"
})
export type RevisedRates = typeof RevisedRates.Type

type UnitsByCurrency = Partial<Record<string, number>>

const QUOTED_SINGLY: UnitsByCurrency = { USD: 1, EUR: 1, GBP: 1, CHF: 1 }

/** As the central bank of the statements' currency quotes the others. */
const USUAL_UNITS: Partial<Record<string, UnitsByCurrency>> = {
  RUB: { BYN: 1, CNY: 1, AED: 1, KZT: 100, KGS: 100, AMD: 100, UZS: 10_000 },
  BYN: { RUB: 100, KZT: 1000 },
  KZT: { RUB: 1, BYN: 1 }
}

/** Undefined where it is not known: many currencies are quoted per 10 or 100. */
export const usualUnits = (currency: string, quotedIn: string): number | undefined =>
  QUOTED_SINGLY[currency] ?? USUAL_UNITS[quotedIn]?.[currency]

export const lackingRates = (rates: Pick<Rates, RateName>): ReadonlyArray<RateName> =>
  RateName.literals.filter((name) => new Decimal(rates[name] ?? 0).isZero())

/** With four decimals as banks print them, and more only where the rate has them. */
export const rateText = (rate: Decimal): string => {
  const rounded = rate.toDecimalPlaces(RATE_DECIMALS)
  return rounded.toFixed(Math.max(4, rounded.decimalPlaces()))
}

const forUnits = (rate: string, units: number, wanted: number): string =>
  rateText(new Decimal(rate).times(wanted).dividedBy(units))

/** A currency seldom doubles in a year. A rate that was typed for other units, or upside down, does. */
export const areFarApart = (rates: Pick<Rates, RateName>): boolean => {
  const given = RateName.literals.map((name) => new Decimal(rates[name] ?? 0)).filter((rate) => !rate.isZero())
  return given.some((rate) => given.some((other) => rate.greaterThan(other.times(2))))
}

/** The opening rate that was set for the version itself, and not taken from the previous one. */
export const ownOpening = ({ opening, previous_closing, units }: Rates, wanted = units): string | null =>
  opening === null || opening === previous_closing ? null : forUnits(opening, units, wanted)

export interface RateInputs {
  readonly currency: string
  readonly entities: ReadonlyArray<Pick<LegalEntity, "id" | "currency">>
  readonly stored: ReadonlyArray<StoredRates>
  /** Those of the previous version, if it ends the day before this one starts. */
  readonly previous: ReadonlyArray<Rates>
}

export const ratesOf = (currency: string, inputs: RateInputs): Rates => {
  const stored = inputs.stored.find((rates) => rates.currency === currency)
  const before = inputs.previous.find((rates) => rates.currency === currency)
  const units = stored?.units ?? before?.units ?? usualUnits(currency, inputs.currency) ?? 1
  const previous_closing = before?.closing ? forUnits(before.closing, before.units, units) : null
  return {
    currency,
    units,
    opening: stored?.opening ?? previous_closing,
    average: stored?.average ?? null,
    closing: stored?.closing ?? null,
    file_name: stored?.file_name ?? null,
    quoted_in: inputs.currency,
    previous_closing,
    is_stored: stored !== undefined,
    legal_entity_ids: inputs.entities.flatMap((entity) => (entity.currency === currency ? entity.id : []))
  }
}

/** For each other currency that an entity keeps its books in, or that has rates stored. */
export const allRates = (inputs: RateInputs): ReadonlyArray<Rates> =>
  [...new Set([...inputs.entities, ...inputs.stored].map(({ currency }) => currency))]
    .filter((currency) => currency !== inputs.currency)
    .toSorted()
    .map((currency) => ratesOf(currency, inputs))
