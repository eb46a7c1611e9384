import type { LegalEntityId } from "../../ids.ts"
import type { Unworded } from "../../language/unworded.ts"
import { isNothing, isZeroAmounts, netOf } from "../../ledger/amounts.ts"
import { isWithin } from "../../ledger/chart.ts"
import { fromKopecks, toKopecks, total } from "../../money.ts"
import { type Books, type Group, onBalance, type Perimeter, type SourceLine } from "../books.ts"
import type { Dealing, GrossBooks } from "../gross-books.ts"
import type { Pair } from "../intercompany.ts"
import { unmirroredKind } from "../settlement-accounts.ts"
import { lacksDetail } from "../undetailed.ts"
import { pointAtLeftOut } from "./advice.ts"
import type { Pending } from "./board.ts"
import type { Blocker, PairDifference, Warning } from "./finding.ts"
import { accountsWithoutDetail, leftOutDetail, reportsWanted } from "./missing-detail.ts"

export const documentsOfLines = (lines: ReadonlyArray<SourceLine>): Warning["document_ids"] => [
  ...new Set(lines.map(({ document_id }) => document_id))
]

const debtOf = ({ creditor_id, debtor_id, receivable, payable, lines }: Pair) => ({
  legal_entity_ids: [creditor_id, debtor_id],
  document_ids: documentsOfLines(lines),
  creditor_id,
  debtor_id,
  receivable,
  payable
})

export function* oneSidedPairs(
  perimeter: Perimeter,
  pairs: ReadonlyArray<Pair>,
  pending: (id: LegalEntityId) => Pending
): Generator<Unworded<Blocker>> {
  const byLacking = Map.groupBy(pairs, ({ missing_detail_id }) => missing_detail_id)
  for (const books of perimeter.books) {
    const { id: missing_detail_id } = books.entity
    const own = byLacking.get(missing_detail_id)
    if (own === undefined) continue
    const group = perimeter.seenBy(missing_detail_id)
    const codes = accountsWithoutDetail(group, books)
    const account_codes = reportsWanted(group, codes)
    const leftOut = leftOutDetail(group.chart, pending(missing_detail_id), codes)
    for (const pair of own) {
      yield {
        code: "INTERCOMPANY_ONE_SIDED",
        ...pointAtLeftOut(leftOut),
        ...debtOf(pair),
        missing_detail_id,
        account_codes
      }
    }
  }
}

const differencesOf = (pair: Pair): ReadonlyArray<PairDifference> => {
  const debt = (stage: "opening" | "closing", { receivable, payable }: Pair["opening"]): PairDifference => ({
    stage,
    legal_entity_ids: [pair.creditor_id, pair.debtor_id],
    amounts: [receivable, payable]
  })
  const turnovers = (pair.turnovers ?? []).map(({ seller_id, buyer_id, sold, bought }): PairDifference => ({
    stage: "turnover",
    legal_entity_ids: [seller_id, buyer_id],
    amounts: [sold, bought]
  }))
  return [debt("opening", pair.opening), ...turnovers, debt("closing", pair)].filter(
    ({ amounts: [ours, theirs] }) => toKopecks(ours) !== toKopecks(theirs)
  )
}

export function* differingPairs(pairs: ReadonlyArray<Pair>): Generator<Unworded<Warning>> {
  for (const pair of pairs) {
    const differences = pair.missing_detail_id === null ? differencesOf(pair) : []
    if (differences.length === 0) continue
    yield { code: "INTERCOMPANY_MISMATCH", ...debtOf(pair), difference: pair.difference, differences }
  }
}

/** Leases and reserves have no mirror in the other company's books, so the match leaves them in. */
export function* unmirroredDealings({ chart }: Group, { entity, dealings }: GrossBooks): Generator<Unworded<Warning>> {
  for (const kind of ["lease", "reserve"] as const) {
    const isOfKind = ({ account_code, amounts }: Dealing): boolean =>
      unmirroredKind(chart, account_code) === kind && !isNothing(amounts)
    for (const [counterparty_id, own] of Map.groupBy(dealings.filter(isOfKind), (one) => one.counterparty_id)) {
      const amount = fromKopecks(-total(own.map(({ amounts }) => netOf(amounts, "closing"))))
      const account_codes = [...new Set(own.map(({ account_code }) => account_code))]
      yield {
        code: "INTERCOMPANY_NEEDS_ADJUSTMENT",
        legal_entity_ids: [entity.id, counterparty_id],
        document_ids: documentsOfLines(own.flatMap(({ lines }) => lines)),
        kind,
        account_codes,
        amount
      }
    }
  }
}

/** Only subaccounts tell an investment from a loan, and dividends from capital. Profit or equity would count twice. */
const hidesCapital = ({ account_code, amounts }: Dealing): boolean =>
  account_code === "58" ? !isNothing(amounts) : account_code === "75" && amounts.turnover_credit !== 0n

/** Interest that stays in is one entity's income and the other's expense, so the group's profit is right. */
const hidesInterest = ({ account_code, amounts }: Dealing): boolean =>
  (account_code === "66" || account_code === "67") && amounts.turnover_credit !== 0n

const aboutUndivided = ({ chart }: Group, { entity, dealings }: GrossBooks, hides: (dealing: Dealing) => boolean) => {
  const undivided = chart === "RU" ? dealings.filter(hides) : []
  if (undivided.length === 0) return undefined
  return {
    legal_entity_ids: [entity.id],
    document_ids: documentsOfLines(undivided.flatMap(({ lines }) => lines)),
    account_codes: [...new Set(undivided.map(({ account_code }) => account_code))].toSorted()
  }
}

export function* undividedDealings(group: Group, books: GrossBooks): Generator<Unworded<Blocker>> {
  const about = aboutUndivided(group, books, hidesCapital)
  if (about !== undefined) yield { code: "DETAIL_WITHOUT_SUBACCOUNTS", ...about }
}

export function* undividedInterest(group: Group, books: GrossBooks): Generator<Unworded<Warning>> {
  const about = aboutUndivided(group, books, hidesInterest)
  if (about !== undefined) yield { code: "INTEREST_NOT_SEPARATED", ...about }
}

/** Investments, interest and dividends in the charts whose subaccounts Svod cannot read. */
const UNREAD = {
  belarusian: ["06", "58", "66", "67", "75"],
  oldKazakh: ["3030", "3380", "4160"]
}

/** No detail is asked for on these accounts, so one that has none may hold such dealings too. */
export function* unreadDealings(
  group: Group,
  books: Books,
  { dealings, isOldChart }: GrossBooks
): Generator<Unworded<Warning>> {
  const accounts = group.chart === "BY" ? UNREAD.belarusian : isOldChart ? UNREAD.oldKazakh : []
  if (accounts.length === 0 || group.books.length < 2) return
  const rows = books.company === undefined ? [] : onBalance(books.company)
  const undetailed = rows.filter((row) => !isZeroAmounts(row) && lacksDetail(group, books, row))
  const account_codes = accounts.filter((account) =>
    [...dealings, ...undetailed].some(({ account_code }) => isWithin(group.chart, account_code, account))
  )
  if (account_codes.length === 0) return
  yield {
    code: "ENTRIES_NOT_PROPOSED",
    legal_entity_ids: [books.entity.id],
    document_ids: books.company === undefined ? [] : [books.company.id],
    account_codes
  }
}
