import type { LegalEntityId } from "../ids.ts"
import { type Kopecks, kopecksOf, netOf, noKopecks, plus, sumKopecks } from "../ledger/amounts.ts"
import { magnitude, toKopecks } from "../money.ts"
import { linesOnAccounts, type Adjustment } from "./adjustment.ts"
import type { AccountLine } from "./books.ts"
import type { Elimination } from "./intercompany.ts"

/** A row's column groups, of which the others are sums. */
export interface AccountAmounts {
  readonly entities: ReadonlyMap<LegalEntityId, Kopecks>
  readonly eliminations: Kopecks
  readonly remainder: Kopecks
  readonly adjustments: Kopecks
}

export const sumOfEntities = ({ entities }: Pick<AccountAmounts, "entities">): Kopecks =>
  sumKopecks([...entities.values()])

/** Balances and turnovers are each cut by the smaller side, so the cuts of a pair that differs may not add up. */
const remainderOf = (cuts: Kopecks): Kopecks => {
  const gap = netOf(cuts, "closing") - netOf(cuts, "opening") - netOf(cuts, "turnover")
  return gap < 0n ? { ...noKopecks, turnover_debit: gap } : { ...noKopecks, turnover_credit: -gap }
}

/** The change in the closing balance first uses up what stands on the other side, as a posting would. */
const withClosing = (entered: Kopecks, before: Kopecks): Kopecks => {
  const change = netOf(entered, "opening") + netOf(entered, "turnover")
  const standing = change < 0n ? before.closing_debit : before.closing_credit
  const size = magnitude(change)
  const used = standing < 0n ? 0n : standing < size ? standing : size
  return change < 0n
    ? { ...entered, closing_debit: -used, closing_credit: size - used }
    : { ...entered, closing_debit: size - used, closing_credit: -used }
}

const addTo = <Key>(sums: Map<Key, Kopecks>, key: Key, amounts: Kopecks): void => {
  const before = sums.get(key)
  sums.set(key, before === undefined ? amounts : plus(before, amounts))
}

export interface Entries {
  readonly leaves: ReadonlyArray<readonly [LegalEntityId, ReadonlyArray<AccountLine>]>
  readonly eliminations: ReadonlyArray<Elimination>
  readonly adjustments: ReadonlyArray<Adjustment>
}

/** What stands directly on each account code. */
export const figuresByCode = ({ leaves, eliminations, adjustments }: Entries): ReadonlyMap<string, AccountAmounts> => {
  const printed = new Map<string, Map<LegalEntityId, Kopecks>>()
  for (const [entityId, lines] of leaves) {
    for (const line of lines) {
      const entities = printed.get(line.account_code) ?? new Map<LegalEntityId, Kopecks>()
      printed.set(line.account_code, entities)
      addTo(entities, entityId, kopecksOf(line))
    }
  }
  const cut = new Map<string, Kopecks>()
  for (const { account_code, amounts } of eliminations) addTo(cut, account_code, kopecksOf(amounts))
  const entered = new Map<string, Kopecks>()
  for (const { applies_to, lines } of adjustments) {
    for (const { account_code, debit, credit } of linesOnAccounts(lines)) {
      const amounts = { [`${applies_to}_debit`]: toKopecks(debit), [`${applies_to}_credit`]: toKopecks(credit) }
      addTo(entered, account_code, { ...noKopecks, ...amounts })
    }
  }
  const figuresOf = (code: string): AccountAmounts => {
    const entities = printed.get(code) ?? new Map<LegalEntityId, Kopecks>()
    const cuts = cut.get(code) ?? noKopecks
    const remainder = remainderOf(cuts)
    const before = plus(sumOfEntities({ entities }), cuts)
    const adjusted = withClosing(entered.get(code) ?? noKopecks, before)
    return { entities, eliminations: plus(cuts, remainder), remainder, adjustments: adjusted }
  }
  const codes = new Set([...printed.keys(), ...cut.keys(), ...entered.keys()])
  return new Map([...codes].map((code) => [code, figuresOf(code)]))
}

export const addFigures = (parts: ReadonlyArray<AccountAmounts>): AccountAmounts => {
  const entities = new Map<LegalEntityId, Kopecks>()
  for (const part of parts) for (const [id, amounts] of part.entities) addTo(entities, id, amounts)
  const column = (name: Exclude<keyof AccountAmounts, "entities">): Kopecks =>
    sumKopecks(parts.map((part) => part[name]))
  return {
    entities,
    eliminations: column("eliminations"),
    remainder: column("remainder"),
    adjustments: column("adjustments")
  }
}
