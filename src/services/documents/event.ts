import type { AuditAction, Change } from "../../domain/audit/event.ts"
import type { Document } from "../../domain/documents/document.ts"
import type { FileId, LegalEntityId } from "../../domain/ids.ts"

export const documentEvent = (action: AuditAction, { id, legal_entity_id }: Document): Change => ({
  action,
  section: "RECOGNITION",
  object_type: "document",
  object_id: id,
  legal_entity_ids: [legal_entity_id]
})

export const fileEvent = (action: AuditAction, id: FileId, entityId: LegalEntityId): Change => ({
  action,
  section: "PRIMARY_DOCUMENTS",
  object_type: "stored_file",
  object_id: id,
  legal_entity_ids: [entityId]
})
