// One version's statements beside another's.
import { Record, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { ConsolidationId, LegalEntityId, VersionId } from "../../ids.ts"
import { monthsIn } from "../../ledger/period.ts"
import { fromKopecks, Money, toKopecks, zeroMoney } from "../../money.ts"
import { VersionStatements } from "../figures.ts"
import { cashFlowLines } from "../statements/cash-flow.ts"
import { definitionOf, lineCodes, shownCode } from "../statements/lines.ts"
import { Estimate, type Statements } from "../statements/statements.ts"
import { NamedEntity, VersionStatus } from "../version.ts"

export const CompareWith = VersionId.annotate({ description: "Another version, of this consolidation or any other." })

export const ComparedFigure = Schema.Struct({
  amount: Money,
  other: Money,
  change: Schema.NullOr(Money).annotate({ description: "`amount` less `other`. Null if the currencies differ." })
}).annotate({ identifier: "ComparedFigure" })
export type ComparedFigure = typeof ComparedFigure.Type

/** What the other version's figures are those of. */
export const ComparedVersion = Schema.Struct({
  version_id: VersionId,
  consolidation_id: ConsolidationId,
  consolidation_name: Schema.String,
  number: Schema.Int,
  status: VersionStatus
})
export type ComparedVersion = typeof ComparedVersion.Type

const row = { line: Schema.String, name: Schema.String, is_total: Schema.Boolean }

export const StatementsComparison = Schema.Struct({
  ...ComparedVersion.fields,
  currency: Schema.String,
  date_from: Day,
  date_to: Day,
  estimates: Schema.Array(Estimate),
  rates_needed: Schema.Array(Schema.String).annotate({ description: "Its entities in these currencies are left out." }),
  trial_balances_needed: Schema.Array(LegalEntityId).annotate({
    description: "These of its entities are left out too."
  }),
  perimeter_changed: Schema.Boolean,
  added_entities: Schema.Array(NamedEntity).annotate({ description: "Those that only this version has." }),
  removed_entities: Schema.Array(NamedEntity).annotate({ description: "Those that only the other one has." }),
  currency_changed: Schema.Boolean,
  length_changed: Schema.Boolean.annotate({ description: "The periods have different numbers of months." }),
  headline: Schema.Struct({
    revenue: ComparedFigure,
    net_profit: ComparedFigure,
    net_assets: ComparedFigure,
    net_debt: ComparedFigure,
    cash: ComparedFigure
  }),
  balance_sheet: Schema.Array(
    Schema.Struct({
      ...row,
      side: Schema.Literals(["assets", "liabilities"]),
      opening: ComparedFigure,
      closing: ComparedFigure
    })
  ),
  income_statement: Schema.Array(Schema.Struct({ ...row, period: ComparedFigure })),
  cash_flow: Schema.Array(Schema.Struct({ ...row, period: ComparedFigure }))
}).annotate({
  identifier: "StatementsComparison",
  description: "Describes the other version, and has each line that either of the two has."
})
export type StatementsComparison = typeof StatementsComparison.Type

export const ComparedStatements = Schema.Struct({
  ...VersionStatements.fields,
  comparison: Schema.optionalKey(StatementsComparison).annotateKey({ description: "Only with `compare_with`." })
}).annotate({ identifier: "Statements" })

export const comparedFigure = (amount: Money, other: Money, isOneCurrency: boolean): ComparedFigure => ({
  amount,
  other,
  change: isOneCurrency ? fromKopecks(toKopecks(amount) - toKopecks(other)) : null
})

/** The entities of one list that another lacks. */
export const entitiesBeyond = (
  own: ReadonlyArray<NamedEntity>,
  other: ReadonlyArray<NamedEntity>
): ReadonlyArray<NamedEntity> => own.filter(({ id }) => !other.some((entity) => entity.id === id))

interface Row {
  readonly line: string
  readonly name: string
  readonly is_total: boolean
  readonly side?: string
}

const keyOf = ({ line, side = "income" }: Pick<Row, "line" | "side">): string => `${line} ${side}`

const LINE_ORDER = [
  ...lineCodes.map((code) => keyOf({ line: shownCode(code), side: definitionOf(code).part })),
  ...cashFlowLines.map((line) => keyOf({ line }))
]

/** Each line that either version has, in the order of the forms, with that version's row if it has one. */
const paired = <R extends Row>(own: ReadonlyArray<R>, other: ReadonlyArray<R>) => {
  const byKey = (rows: ReadonlyArray<R>) => new Map(rows.map((each) => [keyOf(each), each]))
  const [ownRows, otherRows] = [byKey(own), byKey(other)]
  return [...byKey([...other, ...own])]
    .toSorted(([a], [b]) => LINE_ORDER.indexOf(a) - LINE_ORDER.indexOf(b))
    .map(([key, either]) => ({ either, own: ownRows.get(key), other: otherRows.get(key) }))
}

const headingOf = ({ line, name, is_total }: Row): Omit<Row, "side"> => ({ line, name, is_total })

export const compareStatements = (
  own: Statements,
  other: Statements,
  version: ComparedVersion
): StatementsComparison => {
  const isOneCurrency = own.currency === other.currency
  const figure = (amount = zeroMoney, otherAmount = zeroMoney): ComparedFigure =>
    comparedFigure(amount, otherAmount, isOneCurrency)
  const added_entities = entitiesBeyond(own.entities, other.entities)
  const removed_entities = entitiesBeyond(other.entities, own.entities)
  const { currency, date_from, date_to, estimates, rates_needed, trial_balances_needed } = other
  return {
    ...version,
    currency,
    date_from,
    date_to,
    estimates,
    rates_needed,
    trial_balances_needed,
    perimeter_changed: added_entities.length + removed_entities.length > 0,
    added_entities,
    removed_entities,
    currency_changed: !isOneCurrency,
    length_changed: monthsIn(own) !== monthsIn(other),
    headline: Record.map(own.headline, (amount, name) => figure(amount, other.headline[name])),
    balance_sheet: paired(own.balance_sheet, other.balance_sheet).map((rows) => ({
      ...headingOf(rows.either),
      side: rows.either.side,
      opening: figure(rows.own?.opening.consolidated, rows.other?.opening.consolidated),
      closing: figure(rows.own?.closing.consolidated, rows.other?.closing.consolidated)
    })),
    income_statement: paired(own.income_statement, other.income_statement).map((rows) => ({
      ...headingOf(rows.either),
      period: figure(rows.own?.period.consolidated, rows.other?.period.consolidated)
    })),
    cash_flow: paired(own.cash_flow, other.cash_flow).map((rows) => ({
      ...headingOf(rows.either),
      period: figure(rows.own?.amount, rows.other?.amount)
    }))
  }
}
