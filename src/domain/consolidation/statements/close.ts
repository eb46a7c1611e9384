import type { LegalEntityId, VersionId } from "../../ids.ts"
import { datesOfPeriod, type Period } from "../../ledger/period.ts"
import type { Chart } from "../../legal-entity.ts"
import { fromKopecks, type Money, total } from "../../money.ts"
import type { GrossBooks } from "../gross-books.ts"
import { lackingRates, type Rates } from "../rates/rates.ts"
import { translatorOf } from "../rates/translator.ts"
import type { AccountRule } from "./account-rules.ts"
import { type ActingAdjustment, adjustmentBatches } from "./adjustment-postings.ts"
import { cashFlow } from "./cash-flow.ts"
import { debtBatches } from "./debts.ts"
import { oldKazakhRules } from "./default-rules.ts"
import { depreciationOf } from "./depreciation.ts"
import { describeEntry, entryId } from "./describe-entry.ts"
import { ruleFinder } from "./find-rule.ts"
import type { Decision, GroupEntry } from "./group-entry.ts"
import { applyIncomeEntries } from "./income-entries.ts"
import { kazakhAccounts } from "./kazakh-editions.ts"
import type { LineCode } from "./lines.ts"
import type { HistoricalAmount } from "./made-from.ts"
import { type OwnStatements, ownStatements, totalWithin } from "./own-statements.ts"
import { applyInvestments } from "./ownership.ts"
import { type Batch, LineSums, type Posting } from "./postings.ts"
import { dealingFinder, entityOf, type Proposal, propose } from "./proposals.ts"
import { contributionsOf, headlineOf, profitBridge, statementRows } from "./rows.ts"
import type { Contribution, Statements } from "./statements.ts"
import { effectOfRates, translate } from "./translation.ts"

export type { ActingAdjustment }

export interface CloseInputs {
  readonly versionId: VersionId
  readonly currency: string
  readonly rates: ReadonlyArray<Rates>
  /** What the previous version has left at historical rates. */
  readonly historicalAmounts: ReadonlyArray<HistoricalAmount>
  readonly period: Period
  /** Each in its own chart and currency. */
  readonly books: ReadonlyArray<GrossBooks>
  /** The users' own rules. The chart's default ones always stand behind them. */
  readonly rules: Readonly<Partial<Record<Chart, ReadonlyArray<AccountRule>>>>
  readonly decisions: ReadonlyArray<Decision>
  /** Those of the version that this one continues. */
  readonly previousDecisions: ReadonlyArray<Decision>
  readonly adjustments: ReadonlyArray<ActingAdjustment>
  /** Net profit from the filed statement, for an entity whose year is closed. */
  readonly filedProfits: Readonly<Partial<Record<LegalEntityId, Money>>>
}

/** What closing has noticed, for readiness to put into words. */
export interface CloseFacts {
  /** At the end of the period. Here and in `unexplainedEarnings` an amount is in the currency of the books. */
  readonly netAssets: ReadonlyMap<LegalEntityId, bigint>
  readonly unmapped: ReadonlyArray<{ readonly legal_entity_id: LegalEntityId; readonly account_code: string }>
  /** Entries that would have turned a line's sign, with what went to 2460 instead. */
  readonly excesses: ReadonlyArray<{ readonly entry: GroupEntry; readonly line: LineCode; readonly amount: Money }>
  /** Investments that were bought or sold during the period, in whole or in part. */
  readonly changedOwnership: ReadonlyArray<GroupEntry>
  /** Entities that own each other. Their investments in each other are not applied. */
  readonly circle: ReadonlyArray<LegalEntityId>
  /** Entities of which the group's companies together would own more than all. */
  readonly overOwned: ReadonlyArray<LegalEntityId>
  /** By how much an entity's 1370 moved other than by its profit less its dividends. None is zero. */
  readonly unexplainedEarnings: ReadonlyArray<{ readonly legal_entity_id: LegalEntityId; readonly amount: Money }>
}

export interface Close {
  readonly statements: Statements
  readonly entries: () => ReadonlyArray<GroupEntry>
  readonly contributions: () => ReadonlyArray<Contribution>
  readonly facts: () => CloseFacts
  readonly historicalAmounts: ReadonlyArray<HistoricalAmount>
}

const ESTIMATED_LINES = { year_closed: "2400", profit_from_earnings: "2400", expenses_overstated: "2460" }

const unexplainedEarnings = ({ setting: { chart }, books, sums }: OwnStatements): bigint => {
  const dividendAccounts = { RU: ["75.02"], BY: ["75"], KZ: [kazakhAccounts(books.isOldChart).dividends, "4040"] }
  const undivided = books.rows.filter(({ account_code }) => chart === "RU" && account_code === "75")
  const movement = sums.of("1370", "closing") - sums.of("1370", "opening") - sums.of("2400", "period")
  const dividends = totalWithin(chart, books.rows, ...dividendAccounts[chart]).turnover_credit
  // An undivided 75 is also credited when capital is paid in, so it explains the movement only if it equals it.
  return undivided.some(({ amounts }) => amounts.turnover_credit === -movement) ? 0n : movement + dividends
}

/** An entity whose currency lacks a rate stands as one with no trial balance yet: in none of the figures. */
const inGroupCurrency = (own: OwnStatements, { currency, rates, historicalAmounts }: CloseInputs): OwnStatements => {
  const { entity } = own.books
  // With no books there is nothing for the carried capital to stand on.
  if (entity.currency === currency || own.books.rows.length === 0) return own
  const at = translatorOf(rates.find((one) => one.currency === entity.currency))
  return at === undefined
    ? ownStatements(own.setting, { entity, rows: [], items: [], dealings: [] }, undefined)
    : translate(own, at, historicalAmounts)
}

const mapped = ({ books, period, rules, filedProfits }: CloseInputs): ReadonlyArray<OwnStatements> =>
  books.map((own) => {
    const { id, chart } = own.entity
    const findRule = ruleFinder(chart, [...(rules[chart] ?? []), ...(own.isOldChart ? oldKazakhRules : [])])
    return ownStatements({ chart, period, findRule }, own, filedProfits[id])
  })

/** From the entities' gross books to the group's statements. */
export const closeGroup = (inputs: CloseInputs): Close => {
  const { versionId, period, books, decisions, previousDecisions } = inputs
  const inOwnCurrencies = mapped(inputs)
  const group = inOwnCurrencies.map((own) => inGroupCurrency(own, inputs))
  const rates = inputs.rates.filter(({ legal_entity_ids }) => legal_entity_ids.length > 0)
  const ratesByEntity = new Map(rates.flatMap((one) => one.legal_entity_ids.map((id) => [id, one] as const)))
  const dealingsOn = dealingFinder(group)
  // An entity with no trial balance yet has nothing in the lines, so nothing of its own can be taken out of them.
  const inFigures = group.filter((own) => own.books.rows.length > 0)
  const proposals = propose({ group: inFigures, dealingsOn, decisions, previousDecisions })
  const applied = proposals.filter(({ status }) => status !== "rejected")

  const ofEntities = group.flatMap(({ batches }) => batches)
  const consolidated = new LineSums().addAll(ofEntities)
  const income = applyIncomeEntries(applied, consolidated)
  const ownership = applyInvestments(group, applied)
  const debts = debtBatches(inFigures)
  const adjustments = adjustmentBatches(group, inputs.adjustments)
  for (const postings of ownership.postings.values()) consolidated.add(postings)
  consolidated.addAll(debts).addAll(adjustments)
  const ofRates = new LineSums()
    .add(group.flatMap(effectOfRates))
    .add(ownership.revaluations)
    .add(adjustments.flatMap(({ postings }) => postings.filter(({ line }) => line === "FX")))

  const postingsOf = (proposal: Proposal): ReadonlyArray<Posting> =>
    (proposal.kind === "investment" ? ownership : income).postings.get(proposal) ?? []
  const describe = (proposal: Proposal): GroupEntry =>
    describeEntry(versionId, proposal, postingsOf(proposal), dealingsOn)
  const batchOf = (proposal: Proposal): Batch => ({ source: proposal.kind, postings: postingsOf(proposal) })
  const withOrigin = (proposal: Proposal): Batch => ({
    ...batchOf(proposal),
    id: entryId(versionId, proposal),
    legal_entity_id: entityOf(proposal.own),
    counterparty_id: entityOf(proposal.other)
  })
  const { from, to } = datesOfPeriod(period)
  return {
    statements: {
      currency: inputs.currency,
      date_from: from,
      date_to: to,
      entities: books.map(({ entity: { id, name } }) => ({ id, name })),
      is_combined: group.filter((own) => !ownership.owned.has(own)).length > 1,
      rates,
      rates_needed: rates.flatMap((one) => (lackingRates(one).length > 0 ? one.currency : [])),
      trial_balances_needed: books.flatMap(({ entity, lacksTrialBalance }) => (lacksTrialBalance ? entity.id : [])),
      estimates: group.flatMap((own) =>
        own.estimates.map((reason) => ({ legal_entity_id: entityOf(own), line: ESTIMATED_LINES[reason], reason }))
      ),
      headline: headlineOf(consolidated),
      profit_bridge: profitBridge(group, [...applied.map(batchOf), ...adjustments]),
      ...statementRows(group, consolidated),
      cash_flow: cashFlow(consolidated, total(group.map(depreciationOf)), ofRates)
    },
    entries: () => proposals.map(describe),
    contributions: () =>
      [...ofEntities, ...debts, ...applied.map(withOrigin), ...adjustments].flatMap((batch) =>
        contributionsOf(batch, batch.legal_entity_id && ratesByEntity.get(batch.legal_entity_id))
      ),
    historicalAmounts: group.flatMap(({ translation }) => translation?.toCarry ?? []),
    facts: () => ({
      netAssets: new Map(inOwnCurrencies.map((own) => [entityOf(own), own.sums.of("1300", "closing")])),
      unmapped: inOwnCurrencies.flatMap((own) =>
        own.unmapped.map((account_code) => ({ legal_entity_id: entityOf(own), account_code }))
      ),
      excesses: income.excesses.map(({ proposal, line, amount }) => ({
        entry: describe(proposal),
        line,
        amount: fromKopecks(amount)
      })),
      changedOwnership: applied.filter((one) => one.kind === "investment" && one.hasChangedHands).map(describe),
      circle: ownership.circle.map(entityOf),
      overOwned: ownership.overOwned.map(entityOf),
      unexplainedEarnings: inOwnCurrencies.flatMap((own) => {
        const amount = unexplainedEarnings(own)
        return amount === 0n ? [] : [{ legal_entity_id: entityOf(own), amount: fromKopecks(amount) }]
      })
    })
  }
}
