import type { LegalEntityId } from "../ids.ts"
import { type Kopecks, netOf, noKopecks, plus, sumKopecks } from "../ledger/amounts.ts"
import { magnitude, toKopecks } from "../money.ts"
import { linesOnAccounts, type Adjustment } from "./adjustment.ts"
import type { GrossRow } from "./gross-books.ts"

/** A row's column groups, of which the others are sums. */
export interface RowFigures {
  readonly entities: ReadonlyMap<LegalEntityId, Kopecks>
  readonly eliminations: Kopecks
  readonly adjustments: Kopecks
}

export const sumOfEntities = ({ entities }: Pick<RowFigures, "entities">): Kopecks => sumKopecks([...entities.values()])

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
  readonly rows: ReadonlyArray<readonly [LegalEntityId, ReadonlyArray<GrossRow>]>
  readonly removed: ReadonlyMap<string, Kopecks>
  readonly adjustments: ReadonlyArray<Adjustment>
}

/** What stands directly on each account code. */
export const figuresByCode = ({ rows, removed, adjustments }: Entries): ReadonlyMap<string, RowFigures> => {
  const held = new Map<string, Map<LegalEntityId, Kopecks>>()
  for (const [entityId, own] of rows) {
    for (const { account_code, amounts } of own) {
      const entities = held.get(account_code) ?? new Map<LegalEntityId, Kopecks>()
      held.set(account_code, entities)
      addTo(entities, entityId, amounts)
    }
  }
  const entered = new Map<string, Kopecks>()
  for (const { applies_to, lines } of adjustments) {
    for (const { account_code, debit, credit } of linesOnAccounts(lines)) {
      const amounts = { [`${applies_to}_debit`]: toKopecks(debit), [`${applies_to}_credit`]: toKopecks(credit) }
      addTo(entered, account_code, { ...noKopecks, ...amounts })
    }
  }
  const figuresOf = (code: string): RowFigures => {
    const entities = held.get(code) ?? new Map<LegalEntityId, Kopecks>()
    const eliminations = removed.get(code) ?? noKopecks
    const before = plus(sumOfEntities({ entities }), eliminations)
    return { entities, eliminations, adjustments: withClosing(entered.get(code) ?? noKopecks, before) }
  }
  const codes = new Set([...held.keys(), ...removed.keys(), ...entered.keys()])
  return new Map([...codes].map((code) => [code, figuresOf(code)]))
}

export const addFigures = (parts: ReadonlyArray<RowFigures>): RowFigures => {
  const entities = new Map<LegalEntityId, Kopecks>()
  for (const part of parts) for (const [id, amounts] of part.entities) addTo(entities, id, amounts)
  return {
    entities,
    eliminations: sumKopecks(parts.map(({ eliminations }) => eliminations)),
    adjustments: sumKopecks(parts.map(({ adjustments }) => adjustments))
  }
}
