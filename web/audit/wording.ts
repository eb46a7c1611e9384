import { Predicate, Schema } from "effect"
import { automation, visitor } from "../../src/domain/access/actor.ts"
import type { AuditEvent } from "../../src/domain/audit/event.ts"
import type { ShownName } from "../../src/domain/audit/names.ts"
import { Day, sundayOf } from "../../src/domain/calendar.ts"
import { hasText } from "../../src/domain/language/text.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { useDocumentName, usePeriodName } from "../ledger/names.ts"
import { codeTexts } from "./codes.ts"
import { auditTexts, namelessTexts } from "./texts.ts"

export const useActorName = (): ((event: AuditEvent) => string) => {
  const t = useTexts(auditTexts)
  const common = useTexts(commonTexts)
  return ({ actor_id, actor_name }) => {
    if (actor_id === automation.id) return common("automation")
    return actor_id === visitor.id ? t("visitor") : actor_name
  }
}

/** Gives undefined for anything but a code of that field. */
export const useCodeWords = (): ((field: string, code: string | null | undefined) => string | undefined) => {
  const words = useTexts(codeTexts)
  return (field, code) => (hasText(codeTexts, `${field}/${code}`) ? words(`${field}/${code}`) : undefined)
}

const joined = (...parts: ReadonlyArray<string | false | null | undefined>): string =>
  parts.filter(Predicate.isString).join(", ")

/** An object's own name in words, without what it belongs to. */
export const useObjectName = (): ((name: ShownName) => string) => {
  const t = useTexts(auditTexts)
  const nameless = useTexts(namelessTexts)
  const codeWords = useCodeWords()
  const documentName = useDocumentName()
  const periodName = usePeriodName()
  const { days } = useFormats()

  const wordsFor = (object: ShownName): string | null | undefined => {
    const { name, kind, osv_account_code = null, date_from, date_to, week, report_id } = object
    const { period_year = null, period_quarter = null, is_cumulative = null } = object
    switch (object.type) {
      case "user":
        return object.email ? `${name} (${object.email})` : name
      case "chart":
        return t("chart", { country: codeWords("chart", object.chart) ?? "" })
      case "version":
        return object.number ? t("version", { number: object.number }) : undefined
      case "adjustment":
        return object.description
      case "waiver":
        return codeWords("code", object.code)
      case "document":
        if (kind !== "COMPANY" && kind !== "ACCOUNT") return undefined
        return joined(
          documentName({ kind, osv_account_code }),
          periodName({
            period_year,
            period_quarter,
            is_cumulative,
            date_from: date_from ?? null,
            date_to: date_to ?? null
          })
        )
      case "wb_import":
        return name ?? joined(codeWords("kind", kind), date_from && date_to && days(date_from, date_to))
      case "wb_report":
        return joined(
          report_id ? t("report", { number: report_id }) : nameless("wb_report"),
          Schema.is(Day)(week) && days(week, sundayOf(week))
        )
      default:
        return name
    }
  }
  return (object) => wordsFor(object) || nameless(object.type)
}

/** An object and all that it belongs to, innermost first. */
export const lineageOf = (names: AuditEvent["names"], id: string | null | undefined): Array<[string, ShownName]> => {
  const name = id ? names[id] : undefined
  if (!id || name === undefined) return []
  const { version_id, consolidation_id, file_id, account_id, legal_entity_id } = name
  const owners = [version_id, consolidation_id, file_id, account_id, legal_entity_id]
  return [...new Map([[id, name], ...owners.flatMap((owner) => lineageOf(names, owner))])]
}
