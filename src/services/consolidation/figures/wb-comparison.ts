import { Effect } from "effect"
import type { Group } from "../../../domain/consolidation/books.ts"
import type { WbData } from "../../../domain/consolidation/wb-comparison/compare.ts"
import { ruleCounterparties } from "../../../domain/consolidation/wb-comparison/ledger-side.ts"
import { defaultWbRules } from "../../../domain/consolidation/wb-comparison/rule.ts"
import { datesOfPeriod } from "../../../domain/ledger/period.ts"
import { readWbSide } from "../../wb/for-books.ts"
import { readLinesNaming } from "./books.ts"
import { readWbRules } from "./wb-rules.ts"

export const readWbData = Effect.fnUntraced(function* (group: Pick<Group, "books" | "period">) {
  const entityIds = group.books.map(({ entity }) => entity.id)
  const side = yield* readWbSide(entityIds, datesOfPeriod(group.period))
  const sellers = group.books.filter(({ entity }) => side.shops.some((shop) => shop.legal_entity_id === entity.id))
  const sets = yield* Effect.forEach(sellers, ({ entity }) => readWbRules(entity))
  // The default rules name Wildberries for a seller whose own rules do not.
  const rules = [...sets.flatMap((set) => set.rules), ...sellers.flatMap(({ entity }) => defaultWbRules[entity.chart])]
  const data: WbData = {
    ...side,
    rules: new Map(
      sets.map(({ legal_entity_id, rules, is_only_channel }) => [legal_entity_id, { rules, is_only_channel }])
    ),
    details: yield* readLinesNaming(sellers, rules.flatMap(ruleCounterparties))
  }
  return data
})
