import { Effect } from "effect"
import { IfMatch, isMatch, NO_REVISION, requireUnchanged } from "../../../domain/revision.ts"
import type { OverwrittenCosts } from "../../../domain/wb/costs/costs.ts"
import { revisionOf } from "../../../layers/database/revisions.ts"

const listOf = (items: OverwrittenCosts["items"]): OverwrittenCosts => {
  const revisions = items.map(({ revision }) => revision)
  return { items, revision: revisions.length > 1 ? revisionOf(revisions) : (revisions[0] ?? NO_REVISION) }
}

/**
 * A request for costs has no one object, so its If-Match names the stored costs of the same articles and days. It may
 * pass over those that keep their amount.
 */
export const requireOverwritesSeen = Effect.fnUntraced(function* (named: OverwrittenCosts["items"]) {
  const ifMatch = yield* IfMatch
  if (ifMatch === undefined) return
  const altered = named.filter((cost) => cost.new_unit_cost !== cost.unit_cost)
  if ([named, altered].some((costs) => isMatch(ifMatch, listOf(costs).revision))) return
  yield* requireUnchanged(listOf(altered.length > 0 ? altered : named))
})
