import { Effect } from "effect"
import type { Group } from "../../../domain/consolidation/books.ts"
import { consolidate } from "../../../domain/consolidation/consolidate.ts"
import type { GroupFigures } from "../../../domain/consolidation/figures.ts"
import { matchIntercompany } from "../../../domain/consolidation/match.ts"
import { assess } from "../../../domain/consolidation/readiness/assess.ts"
import { listingFinder } from "../../../domain/consolidation/settlement-accounts.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { checkPerimeter } from "../../../domain/ledger/perimeter.ts"
import { revisionOf } from "../../../layers/database/revisions.ts"
import { findConsolidation } from "../read.ts"
import { readAdjustments } from "./adjustments.ts"
import { readBooks, readLinesNaming, readPerimeter } from "./books.ts"
import { readEvidence } from "./evidence.ts"
import { readSettlementLists } from "./settlement-accounts.ts"
import { readWbComparison } from "./wb-comparison.ts"

export const readGroup = Effect.fnUntraced(function* (version: Version) {
  const entities = yield* readPerimeter(version)
  // Only a cancelled version's entities can have drifted apart.
  yield* Effect.fromResult(
    checkPerimeter(entities, "One of them has changed since, so this cancelled version has no figures.")
  )
  const { chart, currency } = entities[0] ?? (yield* Effect.die(new Error("A version has an empty perimeter")))
  const group: Group = {
    chart,
    currency,
    period: yield* findConsolidation(version.consolidation_id),
    listing: listingFinder(chart, yield* readSettlementLists(chart)),
    books: yield* readBooks(version, chart, entities)
  }
  return group
})

export const readMatching = Effect.fnUntraced(function* (group: Group) {
  const entities = group.books.map(({ entity }) => entity)
  return matchIntercompany(group, yield* readLinesNaming(group.books, entities))
})

export const readLiveFigures = Effect.fnUntraced(function* (version: Version) {
  const group = yield* readGroup(version)
  const { pairs, eliminations } = yield* readMatching(group)
  const reconciliation = yield* readWbComparison(group)
  const evidence = yield* readEvidence(version, group)
  const adjustments = yield* readAdjustments(version)
  const results = {
    consolidation_name: (yield* findConsolidation(version.consolidation_id)).name,
    chart: group.chart,
    trial_balance: consolidate(group, eliminations, adjustments),
    pairs,
    eliminations,
    reconciliation,
    readiness: assess(group, { ...evidence, pairs, reconciliation: reconciliation.rows })
  }
  // A digest of the results themselves, so that it follows every input, including any that is added later.
  const figures_revision = revisionOf([results, adjustments, version.document_ids, version.dropped_entities])
  const figures: GroupFigures = { figures_revision, ...results }
  return figures
})
