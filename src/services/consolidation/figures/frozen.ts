import { Array as Arr, Effect, Schema } from "effect"
import { FiguresHeading, type GroupFigures, type ResultName } from "../../../domain/consolidation/figures.ts"
import { FormatNumber, freeze, thaw } from "../../../domain/consolidation/frozen/formats.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows, oneRow } from "../../../layers/database/rows.ts"

/** Far below the 16 MB that the driver accepts in one row. The table checks it too. */
const PART_BYTES = 256 * 1024

const Part = Schema.Struct({ format: FormatNumber, content: Schema.Uint8Array })

export const storeFrozen = Effect.fnUntraced(function* (version: Version, figures: GroupFigures) {
  const sql = yield* Database
  const entities = figures.statements?.entities ?? []
  yield* sql`
    INSERT INTO frozen_figures (version_id, figures_revision, consolidation_name, chart, currency, entities, dropped_entities)
    VALUES (${version.id}, ${figures.figures_revision}, ${figures.consolidation_name}, ${figures.trial_balance[0]?.chart}, ${figures.currency},
            ${JSON.stringify(entities)}::jsonb, ${JSON.stringify(version.dropped_entities)}::jsonb)`
  for (const { name, format, json } of freeze(figures)) {
    const bytes = Buffer.from(json)
    for (let start = 0; start < bytes.length; start += PART_BYTES) {
      yield* sql`
        INSERT INTO frozen_parts (version_id, result, position, format, content)
        VALUES (${version.id}, ${name}, ${start / PART_BYTES}, ${format}, ${bytes.subarray(start, start + PART_BYTES)})`
    }
  }
})

export const readFrozenHeading = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  return yield* oneRow(
    FiguresHeading,
    sql`SELECT figures_revision, consolidation_name, currency FROM frozen_figures WHERE version_id = ${id}`
  )
})

export const readFrozenJson = Effect.fnUntraced(function* ({ id }: Pick<Version, "id">, name: ResultName) {
  const sql = yield* Database
  const parts = yield* allRows(
    Part,
    sql`SELECT format, content FROM frozen_parts WHERE version_id = ${id} AND result = ${name} ORDER BY position`
  )
  if (!Arr.isReadonlyArrayNonEmpty(parts)) {
    const anyPart = sql`SELECT format FROM frozen_parts WHERE version_id = ${id} LIMIT 1`
    return { name, format: (yield* oneRow(Schema.Struct({ format: FormatNumber }), anyPart)).format, json: "null" }
  }
  // A part may end in the middle of a letter, so the bytes are joined before they become text.
  return { name, format: parts[0].format, json: Buffer.concat(parts.map(({ content }) => content)).toString() }
})

export const readFrozenResult = Effect.fnUntraced(function* <Name extends ResultName>(
  version: Pick<Version, "id">,
  name: Name
) {
  const { format, json } = yield* readFrozenJson(version, name)
  return thaw(format, name, json)
})
