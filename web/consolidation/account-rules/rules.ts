import { isIncomeLine } from "../../../src/domain/consolidation/statements/lines.ts"
import { AccountRules, type ShownRule } from "../../../src/domain/consolidation/statements/own-rules.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import type { Subject } from "../../revisions/revised-change.ts"
import { postableLine } from "../statements/figures.ts"
import { useLineName } from "../statements/names.ts"

export type Rule = typeof ShownRule.Type

export type Side = "debit_line" | "credit_line"

export const sides: ReadonlyArray<Side> = ["debit_line", "credit_line"]

/** A chart has one rule for each of these. */
export const keyOf = ({ account_code, legal_entity_id, item }: Omit<Rule, Side>): string =>
  JSON.stringify([account_code, legal_entity_id, item?.toLowerCase()])

/** What the other side most likely takes, once one side has this line. */
export const otherSideOf = (chosen: string): string => {
  const line = postableLine(chosen)
  if (line === undefined) return ""
  if (isIncomeLine(line)) return "1370"
  return { "1230": "1520", "1520": "1230" }[String(line)] ?? line
}

export const useRuleName = (): ((rule: Rule) => string) => {
  const entityName = useEntityName()
  return ({ account_code, item, legal_entity_id }) =>
    [account_code, item, legal_entity_id && entityName(legal_entity_id)].filter(Boolean).join(" · ")
}

export const useAccountRulesSubject = (): Subject<AccountRules> => {
  const ruleName = useRuleName()
  const lineName = useLineName()
  return {
    schema: AccountRules,
    factsOf: ({ rules }) => rules.map((rule) => [ruleName(rule), sides.map((side) => lineName(rule[side])).join("\n")])
  }
}
