import type { LegalEntityId } from "../ids.ts"
import { amountsOf, isNothing, kopecksOf, netOf, totalOf } from "../ledger/amounts.ts"
import { compareCodes, isWithin } from "../ledger/chart.ts"
import { companyFinder } from "../ledger/company-name.ts"
import { fromKopecks } from "../money.ts"
import {
  companyRowFor,
  onBalance,
  reportFor,
  type AccountLine,
  type Books,
  type DetailLine,
  type Group
} from "./books.ts"
import { positionsOf, type Position } from "./detail.ts"
import type { Debt, Elimination, Pair } from "./intercompany.ts"
import { mirror, sumCuts, type Cut, type Mirror, type Side } from "./mirror.ts"
import { Section } from "./settlement-accounts.ts"

export interface Matching {
  readonly pairs: ReadonlyArray<Pair>
  readonly eliminations: ReadonlyArray<Elimination>
}

/** An entity's settlement accounts that no `ACCOUNT` document breaks down, by itself or with others. */
export const undetailedAccounts = ({ chart, listing }: Group, books: Books): ReadonlyArray<AccountLine> =>
  (books.company === undefined ? [] : onBalance(books.company)).filter((line) => {
    const { list = "excluded" } = listing(line.account_code) ?? {}
    if (list === "excluded" || reportFor(chart, books, line.account_code) !== undefined) return false
    const parts = books.accounts.filter((report) => isWithin(chart, report.osv_account_code, line.account_code))
    const detailed = totalOf(parts.map(({ totals }) => totals))
    return parts.length === 0 || netOf(detailed, "closing") !== netOf(kopecksOf(line), "closing")
  })

/** One entity's books within one section. */
interface Party {
  readonly id: LegalEntityId
  readonly section: Section
  readonly companyRow: (code: string) => string
  readonly positions: ReadonlyMap<LegalEntityId, ReadonlyArray<Position>>
  /** Whether a balance on that side could be in its books without Svod seeing whose it is. */
  readonly mayHide: Readonly<Record<Side, boolean>>
}

const partiesOf = (group: Group, books: Books, lines: Map<LegalEntityId, Array<DetailLine>>): ReadonlyArray<Party> => {
  const { chart, listing } = group
  const positions = [...lines].map(([id, named]) => ({
    id,
    all: positionsOf(chart, books, named).toSorted((a, b) => compareCodes(a.account_code, b.account_code))
  }))
  const codes = new Set(positions.flatMap(({ all }) => all.map(({ account_code }) => account_code)))
  const companyRows = new Map([...codes].map((code) => [code, companyRowFor(chart, books, code)]))
  const undetailed = undetailedAccounts(group, books)
  return Section.literals.map((section) => {
    const inSection = ({ account_code }: { account_code: string }): boolean => listing(account_code)?.list === section
    const isDetailed = books.accounts.some(
      ({ osv_account_code, leaves }) => inSection({ account_code: osv_account_code }) || leaves.some(inSection)
    )
    const hidden = undetailed.filter(inSection).map(kopecksOf)
    return {
      id: books.entity.id,
      section,
      companyRow: (code) => companyRows.get(code) ?? code,
      positions: new Map(positions.map(({ id, all }) => [id, all.filter(inSection)])),
      mayHide: {
        debit: !isDetailed || hidden.some((row) => row.closing_debit > 0n || row.closing_credit < 0n),
        credit: !isDetailed || hidden.some((row) => row.closing_credit > 0n || row.closing_debit < 0n)
      }
    }
  })
}

const debtOf = ({ debit, credit, eliminated }: Mirror): Debt => ({
  receivable: fromKopecks(debit),
  payable: fromKopecks(credit),
  eliminated: fromKopecks(eliminated),
  difference: fromKopecks(debit - credit)
})

const held = (party: Party, other: Party): ReadonlyArray<Position> => party.positions.get(other.id) ?? []

/** The creditor's debits against the debtor's credits. */
const claim = (creditor: Party, debtor: Party): { pairs: Array<Pair>; cuts: Record<Side, Array<Cut>> } => {
  const [ours, theirs] = [held(creditor, debtor), held(debtor, creditor)]
  const [opening, closing] = [mirror("opening", ours, theirs), mirror("closing", ours, theirs)]
  const stages = [opening, mirror("turnover", ours, theirs), closing]
  const cuts = {
    debit: stages.flatMap((stage) => stage.cuts.debit),
    credit: stages.flatMap((stage) => stage.cuts.credit)
  }
  if ([opening, closing].every(({ debit, credit }) => debit === 0n && credit === 0n)) return { pairs: [], cuts }
  const matches = closing.debit === closing.credit
  const lacking =
    (closing.debit === 0n && creditor.mayHide.debit ? creditor.id : undefined) ??
    (closing.credit === 0n && debtor.mayHide.credit ? debtor.id : undefined)
  const pair: Pair = {
    creditor_id: creditor.id,
    debtor_id: debtor.id,
    section: creditor.section,
    status: matches ? "matched" : lacking === undefined ? "mismatched" : "one_sided",
    missing_detail_id: matches ? null : (lacking ?? null),
    ...debtOf(closing),
    opening: debtOf(opening),
    lines: [...ours, ...theirs].flatMap(({ lines }) => lines)
  }
  return { pairs: [pair], cuts }
}

const eliminationsOf = (party: Party, other: Party, cuts: ReadonlyArray<Cut>): ReadonlyArray<Elimination> =>
  [...Map.groupBy(cuts, ({ account_code }) => account_code)].flatMap(([account_code, own]) => {
    const amounts = sumCuts(own)
    if (isNothing(amounts)) return []
    const lines = held(party, other).flatMap((one) => (one.account_code === account_code ? one.lines : []))
    const who = { legal_entity_id: party.id, counterparty_id: other.id, section: party.section }
    return [{ ...who, account_code: party.companyRow(account_code), amounts: amountsOf(amounts), lines }]
  })

const settle = (a: Party, b: Party): Matching => {
  const [forward, back] = [claim(a, b), claim(b, a)]
  return {
    pairs: [...forward.pairs, ...back.pairs],
    eliminations: [
      ...eliminationsOf(a, b, [...forward.cuts.debit, ...back.cuts.credit]),
      ...eliminationsOf(b, a, [...forward.cuts.credit, ...back.cuts.debit])
    ]
  }
}

/** `lines` are those of the bound `ACCOUNT` documents that may name an entity of the group. */
export const matchIntercompany = (group: Group, lines: ReadonlyArray<DetailLine>): Matching => {
  const find = companyFinder(group.books.map(({ entity }) => entity))
  const names = new Set(lines.map(({ counterparty }) => counterparty))
  const entityIds = new Map([...names].map((name) => [name, find(name ?? "")?.id]))
  const byDocument = Map.groupBy(lines, ({ document_id }) => document_id)
  const parties = group.books.flatMap((books) => {
    const named = new Map<LegalEntityId, Array<DetailLine>>()
    const own = books.accounts.flatMap(({ id }) => byDocument.get(id) ?? [])
    for (const [id, found] of Map.groupBy(own, ({ counterparty }) => entityIds.get(counterparty))) {
      if (id !== undefined && id !== books.entity.id) named.set(id, found)
    }
    return partiesOf(group, books, named)
  })
  const settled = parties.flatMap((a, index) =>
    parties
      .slice(index + 1)
      .filter((b) => a.section === b.section && held(a, b).length + held(b, a).length > 0)
      .map((b) => settle(a, b))
  )
  return {
    pairs: settled.flatMap(({ pairs }) => pairs),
    eliminations: settled.flatMap(({ eliminations }) => eliminations)
  }
}
