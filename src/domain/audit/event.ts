import { Schema } from "effect"
import { Day, Timestamp, TimeZone } from "../calendar.ts"
import { UserId, Uuid, type LegalEntityId } from "../ids.ts"
import { pageQuery } from "../page.ts"
import { ObjectType, ShownName } from "./names.ts"

/** In the order of the database's `audit_action` type. */
export const AuditAction = Schema.Literals([
  "USER_CREATE",
  "USER_UPDATE",
  "USER_INVITE",
  "PASSWORD_SET",
  "TOKEN_CREATE",
  "TOKEN_REVOKE",
  "SIGN_IN",
  "SIGN_IN_FAIL",
  "SIGN_OUT",

  "WB_ACCOUNT_CREATE",
  "WB_ACCOUNT_UPDATE",
  "WB_ACCOUNT_DELETE",
  "WB_TOKEN_CHANGE",
  "WB_IMPORT_REQUEST",
  "WB_IMPORT_RETRY",
  "WB_IMPORT_CANCEL",

  "LEGAL_ENTITY_CREATE",
  "LEGAL_ENTITY_UPDATE",
  "LEGAL_ENTITY_DELETE",

  "TAX_SETTING_SET",
  "TAX_SETTING_DELETE",
  "WB_COSTS_SET",
  "WB_COST_DELETE",
  "EXPENSE_CREATE",
  "EXPENSE_UPDATE",
  "EXPENSE_DELETE",
  "EXPENSES_UPLOAD",
  "WB_REPORT_FILE_UPLOAD",
  "WB_REPORT_FILE_DELETE",
  "WB_REPORT_LIST_DELETE",
  "WB_REPORT_COLUMN_SET",
  "WB_EMPTY_WEEKS_CONFIRM",
  "WB_EMPTY_WEEKS_WITHDRAW",
  "WB_ADVANCE_USE",
  "WB_ADVANCE_REOPEN",
  "WB_FINES_SEEN",

  "FILE_UPLOAD",
  "FILE_REPLACE",
  "FILE_REPROCESS",
  "FILE_DELETE",

  "RECOGNIZED_DATA_EDIT",
  "DOCUMENT_CONFIRM",
  "DOCUMENT_REPLACE",
  "DOCUMENT_DELETE",
  "DOCUMENT_BIND",
  "DOCUMENT_UNBIND",

  "ADJUSTMENT_CREATE",
  "ADJUSTMENT_UPDATE",
  "ADJUSTMENT_DELETE",
  "WAIVER_CREATE",
  "WAIVER_DELETE",
  "SETTLEMENT_ACCOUNTS_UPDATE",
  "WB_RULES_UPDATE",
  "GROUP_ENTRY_UPDATE",
  "FILED_PROFIT_SET",
  "FILED_PROFIT_DELETE",
  "RATES_SET",
  "RATES_DELETE",
  "ACCOUNT_RULES_UPDATE",

  "CONSOLIDATION_CREATE",
  "CONSOLIDATION_UPDATE",
  "CONSOLIDATION_DELETE",

  "VERSION_CREATE",
  "VERSION_UPDATE",
  "VERSION_DELETE",
  "VERSION_UNLOCK"
])
export type AuditAction = typeof AuditAction.Type

export const AuditSection = Schema.Literals([
  "ACCESS",
  "LEGAL_ENTITIES",
  "PRIMARY_DOCUMENTS",
  "RECOGNITION",
  "CONSOLIDATION",
  "WILDBERRIES"
])
export type AuditSection = typeof AuditSection.Type

export const AuditEvent = Schema.Struct({
  id: Uuid,
  at: Timestamp,
  action: AuditAction,
  section: AuditSection,
  object_type: ObjectType,
  object_id: Uuid,
  actor_id: UserId,
  actor_name: Schema.String,
  ip: Schema.NullOr(Schema.String),
  user_agent: Schema.NullOr(Schema.String),
  before_value: Schema.NullOr(Schema.JsonObject),
  after_value: Schema.NullOr(Schema.JsonObject),
  names: Schema.Record(Schema.String, ShownName).annotate({
    description: "By id: what the object, the ids in the values and all that they belong to were called at the time."
  })
}).annotate({ identifier: "AuditEvent" })
export type AuditEvent = typeof AuditEvent.Type

/** What a use case says about its change; the actor, the time and the names are added when it is recorded. */
export interface Change {
  /** The event's id, where other rows refer to it. */
  readonly id?: string
  readonly action: AuditAction
  readonly section: AuditSection
  readonly object_type: ObjectType
  readonly object_id: string
  /** Only someone who sees all of these sees the event. With none, only administrators do. */
  readonly legal_entity_ids: ReadonlyArray<LegalEntityId>
  readonly before_value?: object
  readonly after_value?: object
}

/** One row of an uploaded list. A row that was added has no `before_value`. */
export const ChangedRow = Schema.Struct({
  before_value: Schema.NullOr(Schema.JsonObject),
  after_value: Schema.JsonObject
}).annotate({ identifier: "ChangedRow" })
export type ChangedRow = typeof ChangedRow.Type

export const auditQuery = {
  ...pageQuery,
  object_id: Schema.optionalKey(Uuid),
  action: Schema.optionalKey(AuditAction),
  actor_id: Schema.optionalKey(UserId),
  date_from: Schema.optionalKey(Day),
  date_to: Schema.optionalKey(Day),
  time_zone: Schema.optionalKey(TimeZone.annotate({ description: "Whose days the dates are; UTC if left out." }))
}
export type AuditQuery = Schema.Struct.Type<typeof auditQuery>

/** The fields that differ, before and after, or undefined when none does. */
export const changedFields = <Value extends object>(
  before: Value,
  after: Value
): { readonly before_value: object; readonly after_value: object } | undefined => {
  const old = new Map<string, unknown>(Object.entries(before))
  const changed = Object.entries(after).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(old.get(key)))
  if (changed.length === 0) return undefined
  return {
    before_value: Object.fromEntries(changed.map(([key]) => [key, old.get(key)])),
    after_value: Object.fromEntries(changed)
  }
}
