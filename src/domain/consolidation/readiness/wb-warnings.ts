import { zeroMoney } from "../../money.ts"
import type { ComparisonRow } from "../wb-comparison/comparison.ts"
import { buildDetail } from "./advice.ts"
import type { NameOf, Warning } from "./finding.ts"
import { documentsOfLines } from "./pair-findings.ts"

const ASK_ABOUT_CHANNELS =
  "Is Wildberries its only sales channel? Answer once, with is_only_channel in PATCH /legal-entities/{id}/wb-rules."

export function* wbWarnings(row: ComparisonRow, name: NameOf): Generator<Warning> {
  const { status, rule, wb, likely_causes, missing, is_only_channel } = row
  const { books, difference, lines } = row.by_counterparty ?? row
  if (status === "matched" || rule.comparison === "inform") return
  const entity = name(row.legal_entity_id)
  const about = { legal_entity_ids: [row.legal_entity_id], document_ids: documentsOfLines(lines), rule_name: rule.name }
  if (wb === null || books === null || difference === null) {
    const isBlocked = missing.some(({ code }) => code === "COMPANY_DOCUMENT_NEEDED")
    const hasNothingToPost = wb === zeroMoney && missing.every(({ code }) => code.endsWith("_NOT_IN_BOOKS"))
    if (isBlocked || hasNothingToPost) return
    const lack = `${rule.name}: the books of ${entity} could not be compared with Wildberries.`
    const message = [lack, ...missing.map((one) => one.message)].join(" ")
    yield { code: "WB_NOT_COMPARED", message, ...about, missing }
    return
  }
  const comparison = `${rule.name}: Wildberries gives ${wb} and the books of ${entity} give ${books}.`
  if (status === "not_proven" && likely_causes.length === 0) {
    const next = is_only_channel === null ? ASK_ABOUT_CHANNELS : buildDetail("62 and 76")
    const message = `${comparison} Other sales could hide a missed week. ${next}`
    yield { code: "WB_NOT_PROVEN", message, ...about, wb, books, difference, is_only_channel }
    return
  }
  const next = likely_causes[0]?.message ?? "Compare the reports with «Карточка счета» in 1C, week by week."
  yield {
    code: "WB_DIFFERS_FROM_BOOKS",
    message: `${comparison} ${next}`,
    ...about,
    wb,
    books,
    difference,
    likely_causes
  }
}
