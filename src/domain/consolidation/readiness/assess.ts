import type { LegalEntityId, VersionId } from "../../ids.ts"
import type { Unworded } from "../../language/unworded.ts"
import { kopecksOf } from "../../ledger/amounts.ts"
import { datesOfPeriod } from "../../ledger/period.ts"
import type { Books, CompanyReport, Group, Perimeter } from "../books.ts"
import type { GrossBooks, GrossRow } from "../gross-books.ts"
import type { Pair } from "../intercompany.ts"
import type { Close } from "../statements/close.ts"
import { hasAllEntities, type Statements } from "../statements/statements.ts"
import type { ComparisonRow } from "../wb-comparison/comparison.ts"
import { apiMessages } from "./api-message.ts"
import { documentBlockers } from "./blockers.ts"
import { boardRow, type Pending } from "./board.ts"
import { documentWarnings } from "./document-warnings.ts"
import type { About, Blocker, Warning } from "./finding.ts"
import { missingDetail } from "./missing-detail.ts"
import {
  differingPairs,
  oneSidedPairs,
  undividedDealings,
  undividedInterest,
  unmirroredDealings,
  unreadDealings
} from "./pair-findings.ts"
import type { Readiness } from "./readiness.ts"
import {
  closingBlockers,
  closingWarnings,
  distantRates,
  neededRates,
  openingLines,
  undividedAccounts,
  unenteredStockProfits,
  unreviewedEntries
} from "./statement-findings.ts"
import { unclosedBooks } from "./unclosed-books.ts"
import { applyWaivers, type Waiver } from "./waiver.ts"
import { wbWarnings } from "./wb-warnings.ts"

export interface Evidence {
  readonly grossBooks: ReadonlyArray<GrossBooks>
  /** The same in the currency of the statements, less those that lack a rate. */
  readonly translatedBooks: ReadonlyArray<GrossBooks>
  readonly pairs: ReadonlyArray<Pair>
  readonly close: Close
  readonly comparison: ReadonlyArray<ComparisonRow>
  readonly waivers: ReadonlyArray<Waiver>
  /** Each entity's confirmed `COMPANY` document for the period before. */
  readonly previous: ReadonlyMap<LegalEntityId, CompanyReport>
  readonly previousVersion: { readonly id: VersionId; readonly statements: Statements | null } | null
  readonly pending: (entityId: LegalEntityId) => Pending
}

const aboutBooks = (id: LegalEntityId, books: Books | undefined): About => ({
  legal_entity_ids: [id],
  document_ids: books?.company === undefined ? [] : [books.company.id]
})

/** The auxiliary account 000 looks like an off-balance one, and may have been read as such. */
const offBalanceRows = ({ company }: Books): ReadonlyArray<GrossRow> =>
  (company?.leaves ?? [])
    .filter(({ is_off_balance }) => is_off_balance)
    .map((line) => ({ account_code: line.account_code, amounts: kopecksOf(line) }))

interface Findings {
  readonly blockers: ReadonlyArray<Unworded<Blocker>>
  readonly warnings: ReadonlyArray<Unworded<Warning>>
}

const findingsOfEntity = (group: Group, books: Books, evidence: Evidence, netAssets: bigint): Findings => {
  const { chart, period } = group
  const { entity } = books
  const pending = evidence.pending(entity.id)
  const about = aboutBooks(entity.id, books)
  const gross = evidence.grossBooks.find((one) => one.entity.id === entity.id)
  const rows = gross?.rows ?? []
  const translated = evidence.translatedBooks.find((one) => one.entity.id === entity.id)
  const startsTheYear = datesOfPeriod(period).from.endsWith("-01-01")
  return {
    blockers: [
      ...documentBlockers(period, books, pending),
      ...undividedAccounts(chart, rows, about),
      ...missingDetail(group, books, pending),
      ...(gross === undefined ? [] : undividedDealings(group, gross))
    ],
    warnings: [
      ...documentWarnings(group, books, evidence.previous.get(entity.id)),
      ...unclosedBooks({ chart, rows: [...rows, ...offBalanceRows(books)], startsTheYear }, netAssets, about),
      ...(translated === undefined ? [] : unmirroredDealings(group, translated)),
      ...(gross === undefined ? [] : [...undividedInterest(group, gross), ...unreadDealings(group, books, gross)])
    ]
  }
}

export const assess = (perimeter: Perimeter, evidence: Evidence): Readiness => {
  const { pairs, close, comparison, previousVersion, pending } = evidence
  const booksById = new Map(perimeter.books.map((books) => [books.entity.id, books]))
  const withMessage = apiMessages(perimeter.books, { from: close.statements.date_from, to: close.statements.date_to })
  const about = (id: LegalEntityId): About => aboutBooks(id, booksById.get(id))
  const facts = close.facts()
  const entries = close.entries()
  const entities = perimeter.books.map((books) => {
    const { id } = books.entity
    return { books, ...findingsOfEntity(perimeter.seenBy(id), books, evidence, facts.netAssets.get(id) ?? 0n) }
  })
  // Until every entity has its books and its rates, the opening column is bound to differ.
  const hasAllBooks = hasAllEntities(close.statements)
  const { blockers, waived } = applyWaivers(
    evidence.waivers,
    [
      ...entities.flatMap((entity) => entity.blockers),
      ...neededRates(close.statements),
      ...oneSidedPairs(perimeter, pairs, pending),
      ...closingBlockers(facts, about),
      ...unreviewedEntries(entries)
    ].map(withMessage)
  )
  return {
    ready: blockers.length === 0,
    board: entities.map((entity) => boardRow(entity.books, pending(entity.books.entity.id), entity.blockers)),
    blockers,
    warnings: [
      ...entities.flatMap((entity) => entity.warnings),
      ...differingPairs(pairs),
      ...distantRates(close.statements),
      ...unenteredStockProfits(entries),
      ...closingWarnings(facts, about),
      ...(hasAllBooks && previousVersion?.statements
        ? openingLines(close.statements, previousVersion.id, previousVersion.statements)
        : []),
      ...comparison.flatMap((row) => [...wbWarnings(row)])
    ].map(withMessage),
    waived
  }
}
