import { Effect } from "effect"
import type { WbAccountId } from "../../../domain/ids.ts"
import { toMoney } from "../../../domain/money.ts"
import { IfMatch, isMatch, NO_REVISION, requireUnchanged } from "../../../domain/revision.ts"
import type { NewCost, OverwrittenCosts } from "../../../domain/wb/costs/costs.ts"
import { revisionOf } from "../../../layers/database/revisions.ts"
import { readCostsOf } from "./read.ts"

const articleAndDay = ({ nm_id, valid_from = null }: NewCost): string => `${nm_id} ${valid_from}`

const listOf = (items: OverwrittenCosts["items"]): OverwrittenCosts => {
  const revisions = items.map(({ revision }) => revision)
  return { items, revision: revisions.length > 1 ? revisionOf(revisions) : (revisions[0] ?? NO_REVISION) }
}

/**
 * A request for costs has no one object, so its If-Match names the stored costs of the same articles and days. It may
 * pass over those that keep their amount.
 */
export const requireOverwritesSeen = Effect.fnUntraced(function* (
  accountId: WbAccountId,
  given: ReadonlyArray<NewCost>
) {
  const ifMatch = yield* IfMatch
  if (ifMatch === undefined) return
  const amounts = new Map(given.map((cost) => [articleAndDay(cost), toMoney(cost.unit_cost)]))
  const stored = yield* readCostsOf(
    accountId,
    given.map(({ nm_id }) => nm_id)
  )
  const named = stored.flatMap((cost) => {
    const new_unit_cost = amounts.get(articleAndDay(cost))
    return new_unit_cost === undefined ? [] : [{ ...cost, new_unit_cost }]
  })
  const altered = named.filter((cost) => cost.new_unit_cost !== cost.unit_cost)
  if ([named, altered].some((costs) => isMatch(ifMatch, listOf(costs).revision))) return
  yield* requireUnchanged(listOf(altered.length > 0 ? altered : named))
})
