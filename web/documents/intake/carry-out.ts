import { Effect } from "effect"
import type { Version } from "../../../src/domain/consolidation/version.ts"
import type { FileDestination } from "../../../src/domain/documents/file.ts"
import type { ConsolidationId, LegalEntityId } from "../../../src/domain/ids.ts"
import { isSameCompanyName } from "../../../src/domain/ledger/company-name.ts"
import type { Period } from "../../../src/domain/ledger/period.ts"
import { api } from "../../api/client.ts"
import { ifMatch } from "../../revisions/revised-change.ts"
import type { Destination } from "./destinations.ts"
import type { Owner } from "./owners.ts"
import { ownersOf, type Batch } from "./plan.ts"

/** Renamed, a company keeps its printed name as an alias, or its own files would be taken for another's. */
const addCompany = ({ key: printed, name, chart }: Owner) =>
  api.legalEntities.create({
    payload: { name: name.trim(), chart, aliases: isSameCompanyName(printed, name) ? [] : [printed] }
  })

const prepareVersion = Effect.fnUntraced(function* (
  id: ConsolidationId,
  { version, startsVersion }: Destination,
  joining: ReadonlyArray<LegalEntityId>
) {
  const legal_entity_ids = [...(version?.legal_entity_ids ?? []), ...joining]
  if (startsVersion) {
    const payload = { legal_entity_ids, ...(version && { copy_adjustments_from: version.id }) }
    return yield* api.versions.create({ params: { id }, payload })
  }
  if (version === undefined || joining.length === 0) return version
  return yield* api.versions.update({
    headers: ifMatch(version),
    params: { id: version.id },
    payload: { legal_entity_ids }
  })
})

export interface Prepared {
  readonly uploads: ReadonlyArray<readonly [File, FileDestination]>
  /** For each place that files go to, its version, if it has one. */
  readonly versions: ReadonlyArray<Version | undefined>
}

/** Adds the companies, consolidations and versions that the files need. No file is sent until all of them stand. */
export const prepareUploads = (
  batches: ReadonlyArray<Batch>,
  periodName: (period: Period) => string
): Effect.Effect<Prepared, unknown> =>
  Effect.gen(function* () {
    const ids = new Map<string, LegalEntityId>()
    for (const owner of ownersOf(batches.flatMap(({ files }) => files))) {
      ids.set(owner.key, owner.id ?? (yield* addCompany(owner)).id)
    }
    const uploads: Array<readonly [File, FileDestination]> = []
    const versions: Array<Version | undefined> = []
    for (const together of Map.groupBy(batches, ({ choice }) => choice).values()) {
      const destination = together[0]?.destination
      let consolidation_id: ConsolidationId | undefined
      if (destination === undefined) versions.push(undefined)
      else {
        const { consolidation, joining } = destination
        consolidation_id =
          "id" in consolidation
            ? consolidation.id
            : (yield* api.consolidations.create({ payload: { name: periodName(consolidation), ...consolidation } })).id
        versions.push(
          yield* prepareVersion(
            consolidation_id,
            destination,
            joining.flatMap(({ key }) => ids.get(key) ?? [])
          )
        )
      }
      for (const { file, owner } of together.flatMap(({ files }) => files)) {
        const legal_entity_id = ids.get(owner?.key ?? "")
        if (legal_entity_id) uploads.push([file, { legal_entity_id, ...(consolidation_id && { consolidation_id }) }])
      }
    }
    return { uploads, versions }
  })
