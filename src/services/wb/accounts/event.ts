import type { AuditAction, Change } from "../../../domain/audit/event.ts"
import type { AccountRow } from "./read.ts"

export const accountEvent = (action: AuditAction, { id, legal_entity_id }: AccountRow): Change => ({
  action,
  section: "WILDBERRIES",
  object_type: "wb_account",
  object_id: id,
  legal_entity_ids: [legal_entity_id]
})
