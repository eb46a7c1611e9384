import { Struct } from "effect"
import type { DocumentId, LegalEntityId, VersionId } from "../ids.ts"
import type { Money } from "../money.ts"
import type { VersionAccounts } from "./adjustment-accounts.ts"
import type { Adjustment } from "./adjustment.ts"
import { documentsOf, headerOf, type CompanyReport, type Group } from "./books.ts"
import { consolidate } from "./consolidate.ts"
import { eliminationsOf, pairsOf, removedByRow, settlementsOf } from "./debts.ts"
import type { ResultName, Results } from "./figures.ts"
import { grossBooksOf, type Details } from "./gross-books-of.ts"
import type { GrossBooks } from "./gross-books.ts"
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
import { decidedOn } from "./statements/review.ts"
import type { Statements } from "./statements/statements.ts"
import type { NamedEntity } from "./version.ts"
import { compareWithBooks, type WbData } from "./wb-comparison/compare.ts"

/** The verified version that another one continues. One from before there were statements has none, and no decisions. */
export interface PreviousVersion {
  readonly id: VersionId
  readonly statements: Statements | null
  readonly decisions: ReadonlyArray<Decision>
}

/** All that a version's figures depend on. Keep it data that JSON can hold: `figures_revision` is its digest. */
export interface VersionInputs extends Omit<Group, "listing"> {
  readonly versionId: VersionId
  readonly consolidationName: string
  readonly documentIds: ReadonlyArray<DocumentId>
  readonly droppedEntities: ReadonlyArray<NamedEntity>
  readonly settlementLists: SettlementLists
  readonly details: Details
  readonly adjustments: ReadonlyArray<Adjustment>
  readonly carriedAdjustments: ReadonlyArray<Adjustment>
  readonly accountRules: ReadonlyArray<AccountRule>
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

const groupOf = ({ chart, currency, period, books, settlementLists }: VersionInputs): Group => ({
  chart,
  currency,
  period,
  books,
  listing: listingFinder(chart, settlementLists)
})

const grossBooksIn = (inputs: VersionInputs): ReadonlyArray<GrossBooks> => grossBooksOf(groupOf(inputs), inputs.details)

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
    ...Struct.pick(inputs, ["versionId", "chart", "currency", "period", "decisions"]),
    books,
    rules: inputs.accountRules,
    previousDecisions: inputs.previousVersion?.decisions ?? [],
    adjustments: allAdjustments(inputs).map(acting),
    filedProfits: profitsByEntity(inputs)
  })

export const accountsOf = (inputs: VersionInputs): VersionAccounts => {
  const findRule = ruleFinder(inputs.chart, inputs.accountRules)
  const printed = inputs.books.flatMap(({ company }) => company?.accountLines ?? [])
  return {
    chart: inputs.chart,
    deepest: new Set(grossBooksIn(inputs).flatMap(({ rows }) => rows.map(({ account_code }) => account_code))),
    offBalance: new Set(printed.filter((line) => line.is_off_balance).map(({ account_code }) => account_code)),
    hasRule: (code) => findRule(null, code) !== undefined
  }
}

/** From a version's inputs to all its results. */
export const workOut = (inputs: VersionInputs): LazyResults => {
  const group = groupOf(inputs)
  const grossBooks = once(() => grossBooksOf(group, inputs.details))
  const settlements = once(() => settlementsOf(grossBooks()))
  const pairs = once(() => pairsOf(group, settlements()))
  const close = once(() => closeOf(inputs, grossBooks()))
  const entries = once(() => close().entries())
  const comparison = once(() => compareWithBooks(group, inputs.wb))
  return {
    trial_balance: once(() => consolidate(group, grossBooks(), removedByRow(settlements()), allAdjustments(inputs))),
    pairs,
    eliminations: once(() => eliminationsOf(group, settlements())),
    carried_adjustments: () => inputs.carriedAdjustments,
    group_entries: entries,
    statements: () => close().statements,
    contributions: () => close().contributions(),
    made_from: () => ({
      account_rules: inputs.accountRules,
      default_account_rules: defaultRules[inputs.chart],
      settlement_accounts: inputs.settlementLists,
      filed_profits: profitsByEntity(inputs),
      decisions: entries().map(decidedOn)
    }),
    wb_comparison: comparison,
    readiness: once(() =>
      assess(group, {
        pairs: pairs(),
        grossBooks: grossBooks(),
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
