import { Effect } from "effect"
import { requireEditor } from "../../domain/access/actor.ts"
import {
  chosenPeriod,
  decisionForLonger,
  extendsPeriod,
  nextName,
  type NextPeriod
} from "../../domain/consolidation/next-period.ts"
import type { Version } from "../../domain/consolidation/version.ts"
import type { VersionId } from "../../domain/ids.ts"
import type { Period } from "../../domain/ledger/period.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { createConsolidation } from "./change.ts"
import { findConsolidation } from "./read.ts"
import { readDecisions, storeDecisions } from "./statements/decisions.ts"
import { copyOpeningRates } from "./statements/rates.ts"
import { createVersion } from "./versions/change.ts"
import { versionEvent } from "./versions/event.ts"
import { choosePrevious } from "./versions/previous.ts"
import { findVersion, findWholeVersion } from "./versions/read.ts"

const inWords = ({ date_from, date_to }: Period): string => `${date_from} – ${date_to}`

/** Undefined leaves it to the default, which will find a version that is not yet verified once it is. */
const versionToContinue = (source: Version, isLonger: boolean): VersionId | null | undefined => {
  if (!isLonger) return source.status === "VERIFIED" ? source.id : undefined
  return source.previous_version_id ?? (source.is_previous_default ? undefined : null)
}

/** A default that is right stays a default, so that it follows a later correction of the earlier period. */
const continueFrom = Effect.fnUntraced(function* (version: Version, previous_version_id: VersionId | null | undefined) {
  if (previous_version_id === undefined || previous_version_id === version.previous_version_id) return
  yield* choosePrevious(version, previous_version_id)
  yield* recordChange({
    ...versionEvent("VERSION_UPDATE", version),
    before_value: { previous_version_id: version.previous_version_id },
    after_value: { previous_version_id }
  })
})

export const startNextPeriod = Effect.fn("Consolidations.startNextPeriod")(function* (
  id: VersionId,
  input: NextPeriod
) {
  const source = yield* findWholeVersion(id)
  yield* requireEditor
  const earlier = yield* findConsolidation(source.consolidation_id)
  const period = yield* Effect.fromResult(chosenPeriod(earlier, input))
  const isLonger = extendsPeriod(period, earlier)

  const name = input.name ?? nextName(earlier.name, inWords(earlier), inWords(period))
  const consolidation = yield* createConsolidation({ name, currency: earlier.currency, ...period })
  const version = yield* createVersion(consolidation.id, {
    legal_entity_ids: source.legal_entity_ids,
    // A period that follows gets both adjustments and decisions from the version that it continues.
    ...(isLonger && { copy_adjustments_from: source.id })
  })
  if (isLonger) {
    yield* storeDecisions(version, (yield* readDecisions(source)).map(decisionForLonger))
    yield* copyOpeningRates(source, version)
  }
  yield* continueFrom(version, versionToContinue(source, isLonger))
  return yield* findVersion(version.id)
}, transaction)
