// The version that another one continues.
import { Effect, Schema } from "effect"
import type { Version } from "../../../domain/consolidation/version.ts"
import { Forbidden, invalidField } from "../../../domain/errors.ts"
import { VersionId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { datesOfPeriod } from "../../../domain/ledger/period.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { visibleEntity } from "../../access/visibility.ts"
import { findConsolidation } from "../read.ts"
import { requireSameCurrency } from "./currency.ts"
import { findWholeVersion } from "./read.ts"

export const datesOfVersion = Effect.fnUntraced(function* ({ consolidation_id }: Version) {
  return datesOfPeriod(yield* findConsolidation(consolidation_id))
})

/** Unlike the version's own field, this is the same for every reader. */
const findPrevious = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  return yield* oneRow(
    Schema.Struct({ id: Schema.NullOr(VersionId), isHidden: Schema.Boolean }),
    sql`
      SELECT id, EXISTS (SELECT FROM version_entities
                         WHERE version_id = id AND NOT ${yield* visibleEntity("legal_entity_id")}) AS "isHidden"
      FROM previous_version(${id}::uuid) id`
  )
})

/**
 * Whoever chose a previous version, or verified with it, had access to it and made it a part of this one. Nobody has
 * done so for the default, so its figures stay closed to those who lack one of its entities.
 */
export const readPreviousId = Effect.fnUntraced(function* (version: Version) {
  const { id, isHidden } = yield* findPrevious(version)
  if (!isHidden || !version.is_previous_default || version.status === "VERIFIED") return id
  return yield* new Forbidden({
    detail:
      "This version continues one with legal entities that you cannot see. Ask an administrator, or set its previous_version_id to another or to null.",
    explanation: message("NEEDS_ALL_OF_PREVIOUS")
  })
})

const storeChoice = Effect.fnUntraced(function* ({ id }: Version, previousId: VersionId | null) {
  const sql = yield* Database
  yield* sql`UPDATE versions SET previous_version_id = ${previousId}, is_previous_default = false WHERE id = ${id}`
})

export const choosePrevious = Effect.fnUntraced(function* (version: Version, previousId: VersionId | null) {
  if (previousId !== null) {
    const previous = yield* findWholeVersion(previousId)
    if (previous.status !== "VERIFIED") {
      return yield* invalidField("previous_version_id", message("PREVIOUS_NOT_VERIFIED"))
    }
    const { to } = yield* datesOfVersion(previous)
    if (to >= (yield* datesOfVersion(version)).from) {
      return yield* invalidField("previous_version_id", message("PREVIOUS_NOT_EARLIER", { to }))
    }
    yield* requireSameCurrency("previous_version_id", previous, version)
  }
  return yield* storeChoice(version, previousId)
})

/** Someone who consolidates a part of a group does not start from the whole group's figures. */
export const dropHiddenDefault = Effect.fnUntraced(function* (version: Version) {
  if ((yield* findPrevious(version)).isHidden) yield* storeChoice(version, null)
})
