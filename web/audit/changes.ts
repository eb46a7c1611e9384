import { Equal, Predicate, Schema } from "effect"
import { automation } from "../../src/domain/access/actor.ts"
import type { AuditEvent } from "../../src/domain/audit/event.ts"
import { namingFields } from "../../src/domain/audit/names.ts"
import { Day } from "../../src/domain/calendar.ts"
import { Uuid } from "../../src/domain/ids.ts"
import { hasText } from "../../src/domain/language/text.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useLanguage } from "../language/language.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { fieldTexts, unshownFields } from "./fields.ts"
import { auditTexts } from "./texts.ts"
import { lineageOf, useCodeWords, useObjectName } from "./wording.ts"

const NOTHING = "—"

const fieldOrder = Object.keys(fieldTexts)

const fieldsToShow = (values: object): Array<string> =>
  Object.keys(values)
    .filter((field) => !unshownFields.includes(field))
    .toSorted((a, b) => fieldOrder.indexOf(a) - fieldOrder.indexOf(b))

const useFieldName = (): ((field: string) => string) => {
  const t = useTexts(fieldTexts)
  return (field) => (hasText(fieldTexts, field) ? t(field) : field)
}

/** Words for a recorded value. A list is cut after `maxItems`. */
const useValueWords = ({ names }: AuditEvent, maxItems: number): ((field: string, value: unknown) => string) => {
  const t = useTexts(auditTexts)
  const common = useTexts(commonTexts)
  const fieldName = useFieldName()
  const codeWords = useCodeWords()
  const objectName = useObjectName()
  const language = useLanguage()
  const { day, time, money, number, fileSize } = useFormats()

  const text = (field: string, value: string): string => {
    if (/_(?:ids?|by|from)$/u.test(field) && Schema.is(Uuid)(value)) {
      if (value === automation.id) return common("automation")
      const [own, ...owners] = lineageOf(names, value).map(([, name]) => objectName(name))
      if (own === undefined) return t("closed")
      return owners.length > 0 ? `${own} (${owners.join(", ")})` : own
    }
    if (/_(?:at|until)$/u.test(field)) return time(value)
    if (/^(?:date_from|date_to|valid_from|week|paid_on|used_up_on)$/u.test(field) && Schema.is(Day)(value))
      return day(value)
    if (/^(?:debit|credit|payout|unit_cost|amount|net_assets_at_entry|\w+_profit)$/u.test(field)) return money(value)
    if (/^(?:\w+_rate|share|opening|average|closing)$/u.test(field)) return number(value)
    if (field === "currency") return new Intl.DisplayNames(language, { type: "currency" }).of(value) ?? value
    return codeWords(field, value) ?? value
  }
  const words = (field: string, value: unknown): string => {
    if (Array.isArray(value)) {
      const items = value.slice(0, maxItems).map((item) => words(field, item))
      if (value.length > maxItems) items.push(t("andMore", { count: value.length - maxItems }))
      return items.join("; ") || NOTHING
    }
    if (Predicate.isObject(value)) {
      const isRuleName = (key: string): boolean => field === "rules" && key === "name"
      return fieldsToShow(value)
        .map((key) => `${fieldName(key)}: ${words(isRuleName(key) ? "rule_name" : key, value[key])}`)
        .join(", ")
    }
    if (Predicate.isBoolean(value)) return t(value ? "yes" : "no")
    if (Predicate.isNumber(value)) return field === "size" ? fileSize(value) : String(value)
    return Predicate.isString(value) && value !== "" ? text(field, value) : NOTHING
  }
  return words
}

interface FieldChange {
  readonly field: string
  readonly name: string
  readonly value: string
}

/** Each recorded field of an event in words, from its old value to its new one. */
export const useChanges = (event: AuditEvent, maxItems = Infinity): Array<FieldChange> => {
  const fieldName = useFieldName()
  const words = useValueWords(event, maxItems)
  const { before_value, after_value } = event
  return fieldsToShow({ ...before_value, ...after_value }).map((field) => {
    const values = [before_value?.[field], after_value?.[field]].filter(Predicate.isNotUndefined)
    const distinct = Equal.equals(values[0], values[1]) ? values.slice(1) : values
    return { field, name: fieldName(field), value: distinct.map((value) => words(field, value)).join(" → ") }
  })
}

/** The same in one line, without empty fields and those that only repeat the object's name. */
export const useSummary = (event: AuditEvent): string => {
  const object: Readonly<Record<string, unknown>> = event.names[event.object_id] ?? {}
  const naming: ReadonlyArray<string> = namingFields[event.object_type]
  const repeatsName = (field: string): boolean =>
    naming.includes(field) &&
    [event.before_value, event.after_value].every(
      (values) => values?.[field] === undefined || values[field] === object[field]
    )
  return useChanges(event, 10)
    .filter(({ field, value }) => value !== NOTHING && !repeatsName(field))
    .map(({ name, value }) => `${name}: ${value}`)
    .join(" · ")
}
