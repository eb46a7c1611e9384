import { Effect, Schema } from "effect"
import { checkFiguresSeen, GroupFigures } from "../../../domain/consolidation/figures.ts"
import { checkReady } from "../../../domain/consolidation/readiness/readiness.ts"
import { withoutClosed } from "../../../domain/consolidation/readiness/without-closed.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { Database } from "../../../layers/database/database.ts"
import { oneRow } from "../../../layers/database/rows.ts"
import { closedIn } from "../../access/deleted.ts"
import { readLiveFigures } from "./live-figures.ts"

/** The step before a locked version becomes `VERIFIED`: refuses while it has blockers, and else keeps its figures. */
export const freezeFigures = Effect.fnUntraced(function* (version: Version, seenRevision: string | undefined) {
  const sql = yield* Database
  const figures = yield* readLiveFigures(version)
  // Aliases, rules and imports change without the version's lock, so the very figures that are stored are compared.
  yield* Effect.fromResult(checkFiguresSeen(seenRevision, figures.figures_revision))
  yield* Effect.fromResult(checkReady(figures.readiness))
  const row = JSON.stringify({
    version_id: version.id,
    ...figures,
    entities: figures.trial_balance.perimeter.map(({ id, name }) => ({ id, name })),
    dropped_entities: version.dropped_entities
  })
  return yield* sql`INSERT INTO frozen_figures SELECT * FROM json_populate_record(NULL::frozen_figures, ${row}::json)`
})

export const readFrozen = Effect.fnUntraced(function* <Part extends keyof GroupFigures>({ id }: Version, part: Part) {
  const sql = yield* Database
  const parts: { [Name in keyof GroupFigures]: Schema.Decoder<GroupFigures[Name]> } = GroupFigures.fields
  const { content } = yield* oneRow(
    Schema.Struct({ content: Schema.Unknown }),
    sql`SELECT ${sql(part)} AS content FROM frozen_figures WHERE version_id = ${id}`
  )
  return yield* Effect.orDie(Schema.decodeUnknownEffect(parts[part])(content))
})

export const readFrozenReadiness = Effect.fnUntraced(function* (version: Version) {
  const readiness = yield* readFrozen(version, "readiness")
  return withoutClosed(readiness, yield* closedIn(readiness))
})

export const readAllFrozen = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  const figures = yield* oneRow(GroupFigures, sql`SELECT * FROM frozen_figures WHERE version_id = ${id}`)
  return { ...figures, readiness: withoutClosed(figures.readiness, yield* closedIn(figures.readiness)) }
})
