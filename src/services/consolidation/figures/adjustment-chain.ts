import { Effect, Schema, Struct } from "effect"
import { Day } from "../../../domain/calendar.ts"
import { Adjustment, AdjustmentId } from "../../../domain/consolidation/adjustment.ts"
import type { PeriodAdjustments } from "../../../domain/consolidation/carry-forward.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { VersionId } from "../../../domain/ids.ts"
import { datesOfPeriod } from "../../../domain/ledger/period.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow } from "../../../layers/database/revisions.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { datesOfVersion } from "../versions/previous.ts"

const TracedRow = revisedRow(
  Schema.Struct({ ...Adjustment.fields, origin_id: AdjustmentId }),
  Struct.omit(["origin_id"])
)

const Link = Schema.Struct({ id: VersionId, date_from: Day, date_to: Day })

/** A version's own adjustments, and those of the versions that it continues, latest first. */
export const readAdjustmentChain = Effect.fnUntraced(function* (version: Version, previousId: VersionId | null) {
  const sql = yield* Database
  // Each link ends before the next one starts, so the chain has an end.
  const links = yield* allRows(
    Link,
    sql`
      WITH RECURSIVE chain AS (
        SELECT ${previousId}::uuid AS id, 1 AS depth
        UNION ALL
        SELECT previous_version_id, depth + 1 FROM chain JOIN versions USING (id))
      SELECT v.id, c.date_from, c.date_to
      FROM chain JOIN versions v USING (id) JOIN consolidations c ON c.id = v.consolidation_id ORDER BY depth`
  )
  const rows = yield* allRows(
    TracedRow,
    sql`
      SELECT *, coalesce(copy_of, id) AS origin_id FROM adjustments
      WHERE version_id = ANY(${[version, ...links].map(({ id }) => id)}::uuid[]) ORDER BY seq`
  )
  const byVersion = Map.groupBy(rows, ({ version_id }) => version_id)
  const own: PeriodAdjustments = { dates: yield* datesOfVersion(version), adjustments: byVersion.get(version.id) ?? [] }
  const earlier = links.map((link) => ({ dates: datesOfPeriod(link), adjustments: byVersion.get(link.id) ?? [] }))
  return { own, earlier }
})
