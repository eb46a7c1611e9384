import { Predicate, Schema } from "effect"
import type { AuditEvent } from "../../src/domain/audit.ts"
import { Day } from "../../src/domain/calendar.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { hasText, useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { statusTexts } from "../ledger/statuses.tsx"
import { fieldTexts } from "./fields.ts"
import { auditTexts } from "./texts.ts"

/** Each recorded field of an event in words, from its old value to its new one. */
export const useChanges = ({ before_value, after_value }: AuditEvent): Array<[string, string]> => {
  const t = useTexts(auditTexts)
  const fieldName = useTexts(fieldTexts)
  const statusName = useTexts(statusTexts)
  const { day, time } = useFormats()
  const entities = useLegalEntities().data

  const nameOf = (field: string): string => (hasText(fieldTexts, field) ? fieldName(field) : field)
  const shown = (field: string, value: unknown): string => {
    if (Array.isArray(value)) return value.map((item) => shown(field, item)).join("; ") || "—"
    if (Predicate.isObject(value)) {
      return Object.entries(value)
        .map(([key, item]) => `${nameOf(key)}: ${shown(key, item)}`)
        .join(", ")
    }
    if (Predicate.isBoolean(value)) return t(value ? "yes" : "no")
    if (!Predicate.isString(value)) return value === null ? "—" : JSON.stringify(value)
    if (/_(?:at|until)$/u.test(field)) return time(value)
    if (/^(?:date_from|date_to|valid_from|week)$/u.test(field) && Schema.is(Day)(value)) return day(value)
    if (field === "status" && hasText(statusTexts, value)) return statusName(value)
    return (field.startsWith("legal_entity_id") && entities?.find(({ id }) => id === value)?.name) || value
  }
  return Object.keys({ ...before_value, ...after_value }).map((field) => [
    nameOf(field),
    [before_value?.[field], after_value?.[field]]
      .filter(Predicate.isNotUndefined)
      .map((value) => shown(field, value))
      .join(" → ")
  ])
}
