import type { LegalEntityId } from "../../ids.ts"
import { lineage } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import type { AccountRule } from "./account-rules.ts"
import { defaultRules } from "./default-rules.ts"

export type FindRule = (entityId: LegalEntityId | null, code: string, item?: string) => AccountRule | undefined

const folded = (text: string): string => text.toLowerCase().replaceAll("ё", "е")

/** The nearest account wins. Among its rules an item's beats the account's, an entity's the chart's, and a user's a default one. */
export const ruleFinder = (chart: Chart, own: ReadonlyArray<AccountRule>): FindRule => {
  const rank = ({ item, legal_entity_id }: AccountRule): number =>
    (item === null ? 2 : 0) + (legal_entity_id === null ? 1 : 0)
  const ranked = [...own, ...defaultRules[chart]].toSorted((a, b) => rank(a) - rank(b))
  const byAccount = Map.groupBy(ranked, ({ account_code }) => account_code)
  const candidates = new Map<string, ReadonlyArray<AccountRule>>()
  return (entityId, code, item) => {
    const rules = candidates.get(code) ?? lineage(chart, code).flatMap((account) => byAccount.get(account) ?? [])
    candidates.set(code, rules)
    const fitsItem = (words: string | null): boolean => words === null || folded(item ?? "").includes(folded(words))
    return rules.find((rule) => (rule.legal_entity_id ?? entityId) === entityId && fitsItem(rule.item))
  }
}
