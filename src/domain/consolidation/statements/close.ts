import type { LegalEntityId, VersionId } from "../../ids.ts"
import type { Period } from "../../ledger/period.ts"
import type { Chart } from "../../legal-entity.ts"
import type { Money } from "../../money.ts"
import type { GrossBooks } from "../gross-books.ts"
import type { AccountRule } from "./account-rules.ts"
import type { Decision, GroupEntry } from "./group-entry.ts"
import type { LineCode } from "./lines.ts"
import type { Contribution, Statements } from "./statements.ts"

/** An adjustment as it acts in this version: a carried one is an opening entry, and a reversal has the sides swapped. */
export interface ActingAdjustment {
  readonly id: string
  readonly applies_to: "opening" | "turnover"
  readonly lines: ReadonlyArray<
    { readonly debit: Money; readonly credit: Money } & (
      | { readonly line: LineCode }
      | { readonly account_code: string }
    )
  >
}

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
  /** Investments that were there at only one end of the period. */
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
