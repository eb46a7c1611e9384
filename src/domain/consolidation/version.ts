import { Result, Schema } from "effect"
import { Timestamp } from "../calendar.ts"
import { VersionNotEditable } from "../documents/confirmation.ts"
import { ConsolidationId, DocumentId, LegalEntityId, UserId, VersionId } from "../ids.ts"
import { message } from "../language/message.ts"
import { explained, Problem } from "../problem.ts"
import { Revision } from "../revision.ts"

export const VersionStatus = Schema.Literals(["DRAFT", "IN_REVIEW", "VERIFIED", "CANCELLED"]).annotate({
  identifier: "VersionStatus"
})
export type VersionStatus = typeof VersionStatus.Type

/** A working version can still change; the other two statuses are final. */
export const isWorking = (status: VersionStatus): boolean => status === "DRAFT" || status === "IN_REVIEW"

export const NamedEntity = Schema.Struct({ id: LegalEntityId, name: Schema.String }).annotate({
  identifier: "NamedEntity"
})
export type NamedEntity = typeof NamedEntity.Type

export const DroppedEntities = Schema.Array(NamedEntity).annotate({
  description:
    "The entities that drop out when this version is verified: it lacks them, and the current version or a working one since has them. Only those that you can see."
})

export const Version = Schema.Struct({
  id: VersionId,
  consolidation_id: ConsolidationId,
  number: Schema.Int,
  status: VersionStatus,
  is_current: Schema.Boolean.annotate({ description: "Whether it is the verified version with the highest number." }),
  legal_entity_ids: Schema.Array(LegalEntityId).annotate({
    description: "The part of the perimeter that you can see."
  }),
  document_ids: Schema.Array(DocumentId).annotate({ description: "The bound documents of those entities." }),
  dropped_entities: DroppedEntities,
  sees_whole_perimeter: Schema.Boolean.annotate({
    description: "If false, you can neither change the version nor read its group figures."
  }),
  contents: Schema.NullOr(Schema.Struct({ adjustments: Schema.Int, waivers: Schema.Int })).annotate({
    description: "How many of each are deleted with the version. Null unless you see its whole perimeter."
  }),
  previous_version_id: Schema.NullOr(VersionId).annotate({
    description: "The verified version that this one continues. Null if there is none, or if you cannot see it."
  }),
  is_previous_default: Schema.Boolean.annotate({
    description:
      "Nobody has chosen it: it is the current version that ends the day before and has most entities in common."
  }),
  locked_by: Schema.NullOr(UserId),
  locked_by_name: Schema.NullOr(Schema.String),
  locked_until: Schema.NullOr(Timestamp),
  created_at: Timestamp,
  verified_at: Schema.NullOr(Timestamp),
  verified_names: Schema.NullOr(
    Schema.Struct({ consolidation: Schema.String, legal_entities: Schema.Array(NamedEntity) })
  ).annotate({ description: "What its consolidation and entities were called when it was verified." }),
  revision: Revision
}).annotate({ identifier: "Version" })
export type Version = typeof Version.Type

const Perimeter = Schema.Array(LegalEntityId).check(Schema.isMinLength(1), Schema.isMaxLength(1000), Schema.isUnique())

const ChosenPrevious = Schema.optionalKey(Schema.NullOr(VersionId)).annotateKey({
  description: "A verified version that ends before this one starts, or null to continue none."
})

export const NewVersion = Schema.Struct({
  legal_entity_ids: Perimeter,
  previous_version_id: ChosenPrevious,
  copy_adjustments_from: Schema.optionalKey(VersionId).annotateKey({
    description:
      "A version of this or another consolidation, whose adjustments the new one starts with. Those of an earlier period become opening entries."
  })
})
export type NewVersion = typeof NewVersion.Type

export const VersionChanges = Schema.Struct({
  status: Schema.optionalKey(VersionStatus),
  legal_entity_ids: Schema.optionalKey(Perimeter),
  previous_version_id: ChosenPrevious,
  figures_revision: Schema.optionalKey(Schema.String).annotateKey({
    description: "With the status `VERIFIED`: that of the figures that you read. Any others are not frozen."
  })
})
export type VersionChanges = typeof VersionChanges.Type

export const versionIsFinal = ({ number, status }: Version): VersionNotEditable =>
  new VersionNotEditable(
    explained(message(status === "VERIFIED" ? "VERSION_IS_VERIFIED" : "VERSION_IS_CANCELLED", { number }))
  )

export class VersionLocked extends Problem<VersionLocked>()(
  "VersionLocked",
  { code: "VERSION_LOCKED", status: 409, title: "Version locked" },
  { locked_by: UserId, locked_until: Timestamp }
) {}

/** Refuses anyone but the holder of the version's edit lock, while there is one. */
export const checkEditLock = (version: Version, userId: UserId): Result.Result<void, VersionLocked> => {
  const { locked_by, locked_by_name, locked_until } = version
  if (locked_by === null || locked_until === null || locked_by === userId) return Result.void
  return Result.fail(
    new VersionLocked({
      locked_by,
      locked_until,
      ...explained(message("VERSION_LOCKED_BY", { name: locked_by_name ?? locked_by, until: locked_until }))
    })
  )
}
