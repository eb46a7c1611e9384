import { Option, Struct } from "effect"
import type { DocumentId, LegalEntityId, VersionId } from "../ids.ts"
import type { Chart } from "../legal-entity.ts"
import type { Money } from "../money.ts"
import { chartOfAccount, type VersionAccounts, hasAccount } from "./adjustment-accounts.ts"
import type { Adjustment, AdjustmentLine } from "./adjustment.ts"
import { documentsOf, headerOf, type CompanyReport, type Group, type Perimeter } from "./books.ts"
import { isSamePart, partsOf, type ChartPart } from "./chart-parts.ts"
import { consolidate } from "./consolidate.ts"
import { eliminationsOf, pairsOf, removedByRow, settlementsOf } from "./debts.ts"
import type { ResultName, Results } from "./figures.ts"
import { grossBooksOf, type Details } from "./gross-books-of.ts"
import type { GrossBooks } from "./gross-books.ts"
import type { Rates } from "./rates/rates.ts"
import { inCurrency } from "./rates/translator.ts"
import { assess } from "./readiness/assess.ts"
import type { Pending } from "./readiness/board.ts"
import type { Waiver } from "./readiness/waiver.ts"
import { listingFinder, type SettlementLists } from "./settlement-accounts.ts"
import type { AccountRule } from "./statements/account-rules.ts"
import { closeGroup, type ActingAdjustment, type Close } from "./statements/close.ts"
import { defaultRules } from "./statements/default-rules.ts"
import type { FiledProfit } from "./statements/filed-profit.ts"
import { ruleFinder } from "./statements/find-rule.ts"
import type { Decision } from "./statements/group-entry.ts"
import type { HistoricalAmount } from "./statements/made-from.ts"
import { decidedOn } from "./statements/review.ts"
import type { Statements } from "./statements/statements.ts"
import type { NamedEntity } from "./version.ts"
import { compareWithBooks, type WbData } from "./wb-comparison/compare.ts"

/** The verified version that another one continues. One from before there were statements has none, and no decisions. */
export interface PreviousVersion {
  readonly id: VersionId
  readonly statements: Statements | null
  readonly decisions: ReadonlyArray<Decision>
  readonly historicalAmounts: ReadonlyArray<HistoricalAmount>
}

/** What users have set for one chart of accounts. */
export interface ChartSettings {
  readonly chart: Chart
  readonly settlementLists: SettlementLists
  readonly accountRules: ReadonlyArray<AccountRule>
}

/** All that a version's figures depend on. Keep it data that JSON can hold: `figures_revision` is its digest. */
export interface VersionInputs extends Pick<Group, "period" | "books"> {
  readonly versionId: VersionId
  /** Of the statements. */
  readonly currency: string
  readonly rates: ReadonlyArray<Rates>
  readonly consolidationName: string
  readonly documentIds: ReadonlyArray<DocumentId>
  readonly droppedEntities: ReadonlyArray<NamedEntity>
  readonly charts: ReadonlyArray<ChartSettings>
  readonly details: Details
  readonly adjustments: ReadonlyArray<Adjustment>
  readonly carriedAdjustments: ReadonlyArray<Adjustment>
  readonly decisions: ReadonlyArray<Decision>
  readonly filedProfits: ReadonlyArray<FiledProfit>
  readonly previousVersion: PreviousVersion | null
  readonly waivers: ReadonlyArray<Waiver>
  /** The confirmed `COMPANY` documents of the period before, oldest first. */
  readonly previous: ReadonlyArray<CompanyReport>
  readonly pending: Readonly<Partial<Record<LegalEntityId, Pending>>>
  readonly wb: WbData
}

/** The inputs less the documents' lines, which never change and so are told apart by their documents. */
export const revisionState = (inputs: VersionInputs): object => ({
  ...Struct.omit(inputs, ["details"]),
  books: inputs.books.map((books) => [books.entity, documentsOf(books).map(headerOf)]),
  previous: inputs.previous.map(headerOf),
  previousVersion: inputs.previousVersion?.id,
  wb: { ...Struct.omit(inputs.wb, ["details"]), rules: [...inputs.wb.rules] }
})

/** Each result is worked out when it is first asked for, so a route pays only for what it shows. */
export type LazyResults = { readonly [Name in ResultName]: () => Results[Name] }

const once = <A extends object>(compute: () => A): (() => A) => {
  let value: A | undefined
  return () => (value ??= compute())
}

const NOTHING_PENDING: Pending = { waiting: [], leftOut: [], files: [] }

const perimeterOf = ({ period, books, charts }: VersionInputs): Perimeter => {
  const groups = new Map(
    charts.flatMap(({ chart, settlementLists }) => {
      const listing = listingFinder(chart, settlementLists)
      return books
        .filter(({ entity }) => entity.chart === chart)
        .map(({ entity: { id, currency } }): [LegalEntityId, Group] => [
          id,
          { chart, currency, period, books, listing }
        ])
    })
  )
  return { books, seenBy: (id) => Option.getOrThrow(Option.fromUndefinedOr(groups.get(id))) }
}

const grossBooksIn = (inputs: VersionInputs): ReadonlyArray<GrossBooks> =>
  grossBooksOf(perimeterOf(inputs), inputs.details)

const allAdjustments = (inputs: VersionInputs): ReadonlyArray<Adjustment> => [
  ...inputs.carriedAdjustments,
  ...inputs.adjustments
]

const acting = ({ id, applies_to, lines }: Adjustment): ActingAdjustment => ({
  id,
  applies_to,
  lines: lines.map(({ line, account_code = "", ...amounts }) =>
    line === undefined ? { account_code, ...amounts } : { line, ...amounts }
  )
})

const profitsByEntity = ({ filedProfits }: VersionInputs): Readonly<Record<string, Money>> =>
  Object.fromEntries(filedProfits.map(({ legal_entity_id, net_profit }) => [legal_entity_id, net_profit]))

export const closeOf = (inputs: VersionInputs, books = grossBooksIn(inputs)): Close =>
  closeGroup({
    ...Struct.pick(inputs, ["versionId", "currency", "rates", "period", "decisions"]),
    books,
    rules: Object.fromEntries(inputs.charts.map(({ chart, accountRules }) => [chart, accountRules])),
    historicalAmounts: inputs.previousVersion?.historicalAmounts ?? [],
    previousDecisions: inputs.previousVersion?.decisions ?? [],
    adjustments: allAdjustments(inputs).map(acting),
    filedProfits: profitsByEntity(inputs)
  })

/** For a code in an adjustment, the accounts of the chart that it is read in. */
export const accountsOf = (inputs: VersionInputs): ((code: string) => VersionAccounts) => {
  const grossBooks = grossBooksIn(inputs)
  const ruleIn = (chart: Chart, code: string) =>
    ruleFinder(chart, inputs.charts.find((one) => one.chart === chart)?.accountRules ?? [])(null, code)
  const isAmbiguous = (code: string): boolean => {
    const charts = new Set(grossBooks.filter((books) => hasAccount(books, code)).map(({ entity }) => entity.chart))
    const rules = [...charts].map((chart) => ruleIn(chart, code))
    return new Set(rules.map((rule) => `${rule?.debit_line} ${rule?.credit_line}`)).size > 1
  }
  return (account) => {
    const chart = chartOfAccount(grossBooks, account) ?? "RU"
    const isInChart = ({ entity }: Pick<GrossBooks, "entity">): boolean => entity.chart === chart
    const printed = inputs.books.filter(isInChart).flatMap(({ company }) => company?.accountLines ?? [])
    return {
      chart,
      deepest: new Set(
        grossBooks.filter(isInChart).flatMap(({ rows }) => rows.map(({ account_code }) => account_code))
      ),
      offBalance: new Set(printed.filter((line) => line.is_off_balance).map(({ account_code }) => account_code)),
      hasRule: (code) => ruleIn(chart, code) !== undefined,
      isAmbiguous
    }
  }
}

/** Adjustments are in the statements' currency. An account of another chart stands as a line of the statements does. */
const adjustmentsIn = (
  part: ChartPart,
  inputs: VersionInputs,
  books: ReadonlyArray<GrossBooks>
): ReadonlyArray<Adjustment> => {
  if (part.currency !== inputs.currency) return []
  const isOwn = ({ account_code }: AdjustmentLine): boolean =>
    account_code !== undefined && chartOfAccount(books, account_code) === part.chart
  return allAdjustments(inputs).map((adjustment) => ({
    ...adjustment,
    lines: adjustment.lines.map((line) => (isOwn(line) ? line : Struct.omit(line, ["account_code"])))
  }))
}

/** From a version's inputs to all its results. */
export const workOut = (inputs: VersionInputs): LazyResults => {
  const perimeter = perimeterOf(inputs)
  const grossBooks = once(() => grossBooksOf(perimeter, inputs.details))
  const translatedBooks = once(() => inCurrency(inputs.currency, inputs.rates, grossBooks()))
  const parts = once(() =>
    partsOf(inputs.books.map(({ entity }) => entity)).map((part) => {
      const isInPart = ({ entity }: Pick<GrossBooks, "entity">): boolean => isSamePart(entity, part)
      const gross = grossBooks().filter(isInPart)
      const group = { ...part, period: inputs.period, books: inputs.books.filter(isInPart) }
      return { group, gross, settlements: settlementsOf(gross) }
    })
  )
  const pairs = once(() => pairsOf(perimeter, settlementsOf(translatedBooks())))
  const close = once(() => closeOf(inputs, grossBooks()))
  const entries = once(() => close().entries())
  const comparison = once(() => compareWithBooks(perimeter, inputs.wb))
  return {
    trial_balance: once(() =>
      parts().map(({ group, gross, settlements }) =>
        consolidate(group, gross, removedByRow(settlements), adjustmentsIn(group, inputs, grossBooks()))
      )
    ),
    pairs,
    eliminations: once(() => parts().flatMap(({ settlements }) => eliminationsOf(perimeter, settlements))),
    carried_adjustments: () => inputs.carriedAdjustments,
    group_entries: entries,
    statements: () => close().statements,
    contributions: () => close().contributions(),
    made_from: () => ({
      charts: inputs.charts.map(({ chart, accountRules, settlementLists }) => ({
        chart,
        account_rules: accountRules,
        default_account_rules: defaultRules[chart],
        settlement_accounts: settlementLists
      })),
      historical_amounts: close().historicalAmounts,
      filed_profits: profitsByEntity(inputs),
      decisions: entries().map(decidedOn)
    }),
    wb_comparison: comparison,
    readiness: once(() =>
      assess(perimeter, {
        pairs: pairs(),
        grossBooks: grossBooks(),
        translatedBooks: translatedBooks(),
        close: { ...close(), entries },
        previousVersion: inputs.previousVersion,
        comparison: comparison().rows,
        waivers: inputs.waivers,
        previous: new Map(inputs.previous.map((report) => [report.legal_entity_id, report])),
        pending: (id) => inputs.pending[id] ?? NOTHING_PENDING
      })
    )
  }
}
