import type { AuditAction, Change } from "../../../domain/audit/event.ts"
import type { Version } from "../../../domain/consolidation/version.ts"

/** Only those who see the whole perimeter see a version's events. */
export const versionEvent = (action: AuditAction, { id, legal_entity_ids }: Version): Change => ({
  action,
  section: "CONSOLIDATION",
  object_type: "version",
  object_id: id,
  legal_entity_ids
})
