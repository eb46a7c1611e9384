import type { Unworded } from "../../language/unworded.ts"
import { zeroMoney } from "../../money.ts"
import type { ComparisonRow } from "../wb-comparison/comparison.ts"
import type { Warning } from "./finding.ts"
import { documentsOfLines } from "./pair-findings.ts"

export function* wbWarnings(row: ComparisonRow): Generator<Unworded<Warning>> {
  const { status, rule, wb, likely_causes, missing, is_only_channel } = row
  const { books, difference, lines } = row.by_counterparty ?? row
  if (status === "matched" || rule.comparison === "inform") return
  const about = { legal_entity_ids: [row.legal_entity_id], document_ids: documentsOfLines(lines), rule_name: rule.name }
  if (wb === null || books === null || difference === null) {
    const isBlocked = missing.some(({ code }) => code === "COMPANY_DOCUMENT_NEEDED")
    const hasNothingToPost = wb === zeroMoney && missing.every(({ code }) => code.endsWith("_NOT_IN_BOOKS"))
    if (isBlocked || hasNothingToPost) return
    yield { code: "WB_NOT_COMPARED", ...about, missing }
    return
  }
  if (status === "not_proven" && likely_causes.length === 0) {
    yield { code: "WB_NOT_PROVEN", ...about, wb, books, difference, is_only_channel }
    return
  }
  yield { code: "WB_DIFFERS_FROM_BOOKS", ...about, wb, books, difference, likely_causes }
}
