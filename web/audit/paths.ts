import type { AuditEvent } from "../../src/domain/audit/event.ts"
import { sundayOf } from "../../src/domain/calendar.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { useWbAccounts } from "../wb/accounts/queries.ts"

const accountTab = ({ action }: AuditEvent): string => {
  if (action.startsWith("WB_COST")) return "costs"
  return ["WB_REPORT_", "WB_EMPTY_WEEKS_", "WB_ADVANCE_"].some((start) => action.startsWith(start))
    ? "reports"
    : "accounts"
}

/** The screen that shows an object of the event today, unless it is gone or closed to the reader. */
const pathOf = (event: AuditEvent, id: string | null | undefined): string | undefined => {
  const object = id ? event.names[id] : undefined
  if (!id || !object?.can_open) return undefined
  switch (object.type) {
    case "user":
      return event.action.startsWith("TOKEN_") ? `/users/${id}/tokens` : "/users"
    case "legal_entity":
      return "/legal-entities"
    case "consolidation":
      return `/consolidations/${id}`
    case "version":
      return `/consolidations/${object.consolidation_id}/versions/${object.number}`
    case "adjustment": {
      const version = pathOf(event, object.version_id)
      return version && `${version}/adjustments`
    }
    case "waiver":
      return pathOf(event, object.version_id)
    case "stored_file":
      return `/files/${id}`
    case "document":
      return documentPath(id)
    case "wb_account":
      return `/wildberries/${accountTab(event)}?account=${id}`
    case "wb_import":
      return `/wildberries/imports?account=${object.account_id}`
    case "wb_report": {
      const week = object.week ? `&from=${object.week}&to=${sundayOf(object.week)}` : ""
      return `/wildberries/reports?account=${object.account_id}${week}`
    }
    case "chart":
    case "unknown_user":
      return undefined
  }
}

export const usePaths = (event: AuditEvent): ((id: string) => string | undefined) => {
  // An entity's tax rates are shown under its Wildberries accounts.
  const isAboutTax = event.action.startsWith("TAX_")
  const account = useWbAccounts(isAboutTax).data?.find(({ legal_entity_id }) => legal_entity_id === event.object_id)
  return (id) => (isAboutTax && account ? `/wildberries/tax?account=${account.id}` : pathOf(event, id))
}
