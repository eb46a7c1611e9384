import type { LegalEntityId, VersionId } from "../../ids.ts"
import { datesOfPeriod, type Period } from "../../ledger/period.ts"
import type { Chart } from "../../legal-entity.ts"
import { fromKopecks, type Money, total } from "../../money.ts"
import type { GrossBooks } from "../gross-books.ts"
import type { AccountRule } from "./account-rules.ts"
import { type ActingAdjustment, adjustmentBatches } from "./adjustment-postings.ts"
import { cashFlow } from "./cash-flow.ts"
import { debtBatches } from "./debts.ts"
import { depreciationOf } from "./depreciation.ts"
import { describeEntry, entryId } from "./describe-entry.ts"
import { ruleFinder } from "./find-rule.ts"
import type { Decision, GroupEntry } from "./group-entry.ts"
import { applyIncomeEntries } from "./income-entries.ts"
import type { LineCode } from "./lines.ts"
import { type OwnStatements, ownStatements, totalWithin } from "./own-statements.ts"
import { applyInvestments } from "./ownership.ts"
import { type Batch, LineSums, type Posting } from "./postings.ts"
import { dealingFinder, entityOf, type Proposal, propose } from "./proposals.ts"
import { contributionsOf, headlineOf, profitBridge, statementRows } from "./rows.ts"
import type { Contribution, Statements } from "./statements.ts"

export type { ActingAdjustment }

export interface CloseInputs {
  readonly versionId: VersionId
  readonly chart: Chart
  readonly currency: string
  readonly period: Period
  readonly books: ReadonlyArray<GrossBooks>
  /** The users' own rules. The chart's default ones always stand behind them. */
  readonly rules: ReadonlyArray<AccountRule>
  readonly decisions: ReadonlyArray<Decision>
  /** Those of the version that this one continues. */
  readonly previousDecisions: ReadonlyArray<Decision>
  readonly adjustments: ReadonlyArray<ActingAdjustment>
  /** Net profit from the filed statement, for an entity whose year is closed. */
  readonly filedProfits: Readonly<Partial<Record<LegalEntityId, Money>>>
}

/** What closing has noticed, for readiness to put into words. */
export interface CloseFacts {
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
}

const DIVIDEND_ACCOUNTS = { RU: ["75.02"], BY: ["75"], KZ: ["3040"] }

const unexplainedEarnings = (chart: Chart, { books, sums }: OwnStatements): bigint => {
  const undivided = books.rows.filter(({ account_code }) => chart === "RU" && account_code === "75")
  const movement = sums.of("1370", "closing") - sums.of("1370", "opening") - sums.of("2400", "period")
  const dividends = totalWithin(chart, books.rows, ...DIVIDEND_ACCOUNTS[chart]).turnover_credit
  // An undivided 75 is also credited when capital is paid in, so it explains the movement only if it equals it.
  return undivided.some(({ amounts }) => amounts.turnover_credit === -movement) ? 0n : movement + dividends
}

/** From the entities' gross books to the group's statements. */
export const closeGroup = (inputs: CloseInputs): Close => {
  const { versionId, chart, period, books, decisions, previousDecisions } = inputs
  const setting = { chart, period, findRule: ruleFinder(chart, inputs.rules) }
  const group = books.map((own) => ownStatements(setting, own, inputs.filedProfits[own.entity.id]))
  const dealingsOn = dealingFinder(chart, group)
  // An entity with no trial balance yet has nothing in the lines, so nothing of its own can be taken out of them.
  const inFigures = group.filter((own) => own.books.rows.length > 0)
  const proposals = propose({ chart, group: inFigures, dealingsOn, decisions, previousDecisions })
  const applied = proposals.filter(({ status }) => status !== "rejected")

  const ofEntities = group.flatMap(({ batches }) => batches)
  const consolidated = new LineSums().addAll(ofEntities)
  const income = applyIncomeEntries(chart, applied, consolidated)
  const ownership = applyInvestments(group, applied, setting.findRule)
  const booksInFigures = inFigures.map((own) => own.books)
  const debts = debtBatches(setting, booksInFigures)
  const adjustments = adjustmentBatches(setting, booksInFigures, inputs.adjustments)
  for (const postings of ownership.postings.values()) consolidated.add(postings)
  consolidated.addAll(debts).addAll(adjustments)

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
      estimates: group.flatMap((own) => {
        const line = own.estimate === "year_closed" ? "2400" : "2460"
        return own.estimate === undefined ? [] : [{ legal_entity_id: entityOf(own), line, reason: own.estimate }]
      }),
      headline: headlineOf(consolidated),
      profit_bridge: profitBridge(group, [...applied.map(batchOf), ...adjustments]),
      ...statementRows(group, consolidated),
      cash_flow: cashFlow(consolidated, total(books.map((own) => depreciationOf(setting, own))), () => 0n)
    },
    entries: () => proposals.map(describe),
    contributions: () => [...ofEntities, ...debts, ...applied.map(withOrigin), ...adjustments].flatMap(contributionsOf),
    facts: () => ({
      unmapped: group.flatMap((own) =>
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
      unexplainedEarnings: group.flatMap((own) => {
        const amount = unexplainedEarnings(chart, own)
        return amount === 0n ? [] : [{ legal_entity_id: entityOf(own), amount: fromKopecks(amount) }]
      })
    })
  }
}
