import { Adjustment, type AdjustmentLine } from "../../src/domain/consolidation/adjustment.ts"
import { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { SettlementAccounts } from "../../src/domain/consolidation/settlement-accounts.ts"
import { Version } from "../../src/domain/consolidation/version.ts"
import { WbRules, type WbRule } from "../../src/domain/consolidation/wb-comparison/rule.ts"
import { useEntityName } from "../api/legal-entities.ts"
import { documentsFact } from "../documents/subjects.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { usePeriodName } from "../ledger/names.ts"
import { statusTexts } from "../ledger/statuses.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import type { Subject } from "../revisions/revised-change.ts"
import { revisionTexts } from "../revisions/texts.ts"
import { isZero } from "../ui/amount.tsx"
import { adjustmentTexts } from "./adjustments/texts.ts"
import { intercompanyTexts } from "./intercompany/texts.ts"
import { rateTexts } from "./rates/texts.ts"
import { useRuleName } from "./wb-comparison/rule-name.ts"
import { fieldTexts, comparisonTexts } from "./wb-comparison/texts.ts"

export const useConsolidationSubject = (): Subject<Consolidation> => {
  const common = useTexts(commonTexts)
  const ledger = useTexts(ledgerTexts)
  const rates = useTexts(rateTexts)
  const periodName = usePeriodName()
  return {
    schema: Consolidation,
    factsOf: (consolidation) => [
      [common("name"), consolidation.name],
      [ledger("period"), periodName(consolidation)],
      ...(consolidation.currency === null ? [] : [[rates("statementsCurrency"), consolidation.currency] as const])
    ]
  }
}

export const useVersionSubject = (): Subject<Version> => {
  const t = useTexts(revisionTexts)
  const common = useTexts(commonTexts)
  const statusName = useTexts(statusTexts)
  const entityName = useEntityName()
  const { number } = useFormats()
  return {
    schema: Version,
    factsOf: (version) => [
      [common("status"), statusName(version.status)],
      [t("entities"), version.legal_entity_ids.map(entityName).join("\n")],
      documentsFact(t("documents"), version.document_ids)
    ],
    contentsOf: ({ contents }) =>
      contents === null ? [] : (["adjustments", "waivers"] as const).map((kind) => [t(kind), number(contents[kind])])
  }
}

export const useAdjustmentSubject = (): Subject<Adjustment> => {
  const t = useTexts(revisionTexts)
  const own = useTexts(adjustmentTexts)
  const common = useTexts(commonTexts)
  const ledger = useTexts(ledgerTexts)
  const { money } = useFormats()
  const inWords = (line: AdjustmentLine): string => {
    const sides = (["debit", "credit"] as const).filter((side) => !isZero(line[side]))
    return `${line.line ?? line.account_code}: ${sides.map((side) => `${ledger(side)} ${money(line[side])}`).join(", ")}`
  }
  return {
    schema: Adjustment,
    factsOf: (adjustment) => [
      [own("description"), adjustment.description],
      [own("appliesTo"), ledger(adjustment.applies_to)],
      [own("reverses"), common(adjustment.reverses ? "yes" : "no")],
      [t("lines"), adjustment.lines.map(inWords).join("\n")]
    ]
  }
}

export const listNames = ["trade", "loans", "excluded"] as const

export const useSettlementSubject = (): Subject<SettlementAccounts> => {
  const t = useTexts(intercompanyTexts)
  return {
    schema: SettlementAccounts,
    factsOf: (lists) => listNames.map((name) => [t(name), lists[name].join(", ")])
  }
}

export const useRulesSubject = (): Subject<WbRules> => {
  const t = useTexts(comparisonTexts)
  const ledger = useTexts(ledgerTexts)
  const fieldName = useTexts(fieldTexts)
  const ruleName = useRuleName()
  const inWords = (rule: WbRule): string =>
    [
      ruleName(rule.name),
      fieldName(rule.field),
      `${ledger(rule.side)} ${rule.accounts.join(", ")}`,
      ...rule.counterparties,
      t(rule.count_by === "report" ? "byReport" : "byDay"),
      t(rule.buyouts === "include" ? "withBuyouts" : "withoutBuyouts"),
      t(rule.comparison)
    ].join("\n")
  return {
    schema: WbRules,
    factsOf: ({ rules }) => rules.map((rule, index) => [t("ruleNumber", { number: index + 1 }), inWords(rule)])
  }
}
