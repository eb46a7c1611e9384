// How far the statements are free of what the group's entities do with each other.
import type { LegalEntityId } from "../../ids.ts"
import type { Wording } from "../../language/wording.ts"
import type { Finding, NameOf } from "../readiness/finding.ts"
import type { Readiness } from "../readiness/readiness.ts"
import { type GroupEntry, lacksStockProfit } from "./group-entry.ts"
import { statementNoteTexts } from "./texts.ts"

type Findings = Pick<Readiness, "blockers" | "warnings" | "waived">

const LACKS_OF_DETAIL: ReadonlySet<Finding["code"]> = new Set([
  "ACCOUNT_DOCUMENT_MISSING",
  "ACCOUNT_REPORT_FILTERED",
  "DETAIL_WITHOUT_SUBACCOUNTS",
  "INTEREST_NOT_SEPARATED"
])

const LEFT_IN = ["INTERCOMPANY_NEEDS_ADJUSTMENT", "ENTRIES_NOT_PROPOSED"] as const

const lacking = (finding: Finding): ReadonlyArray<LegalEntityId> => {
  if (finding.code === "INTERCOMPANY_ONE_SIDED") return [finding.missing_detail_id]
  return LACKS_OF_DETAIL.has(finding.code) ? finding.legal_entity_ids : []
}

/** A waiver lets the version be verified, and the detail is missing all the same. */
export const entitiesLackingDetail = ({ blockers, warnings, waived }: Findings): ReadonlyArray<LegalEntityId> => [
  ...new Set([...blockers, ...waived.map(({ blocker }) => blocker), ...warnings].flatMap((finding) => lacking(finding)))
]

/** Says that everything is removed only where nothing casts doubt on it. */
export const removalInWords = (
  { translate }: Wording,
  findings: Findings,
  entries: ReadonlyArray<GroupEntry>,
  entityName: NameOf
): ReadonlyArray<string> => {
  const t = translate(statementNoteTexts)
  const remaining = [
    ...(entries.some(({ status }) => status === "rejected") ? [t("rejectedEntries")] : []),
    // A proposed entry is in the figures already, though only an accepted one is warned of.
    ...(entries.some((entry) => entry.status !== "rejected" && lacksStockProfit(entry)) ? [t("stockProfit")] : []),
    ...LEFT_IN.filter((left) => findings.warnings.some(({ code }) => code === left)).map((code) => t(code))
  ]
  const names = entitiesLackingDetail(findings).map((id) => entityName(id))
  if (names.length > 0) return [t("lackOfDetail", { names: names.join(", ") }), ...remaining]
  return remaining.length > 0 ? [t("debtsRemoved"), ...remaining] : [t("allRemoved")]
}
