import { WbAccount } from "../../src/domain/wb/account.ts"
import { OverwrittenCosts, UnitCost } from "../../src/domain/wb/costs/costs.ts"
import { Import } from "../../src/domain/wb/imports/import.ts"
import { TaxSetting } from "../../src/domain/wb/profit/tax.ts"
import { Report } from "../../src/domain/wb/reports/report.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import type { Subject } from "../revisions/revised-change.ts"
import { revisionTexts } from "../revisions/texts.ts"
import { accountTexts } from "./accounts/texts.ts"
import { titleOf } from "./article-name.tsx"
import { costTexts } from "./costs/texts.ts"
import { importTexts } from "./imports/texts.ts"
import { columnTexts } from "./reports/texts.ts"
import { useScope } from "./scope.ts"
import { taxTexts } from "./tax/texts.ts"
import { wildberriesTexts } from "./texts.ts"

export const useAccountSubject = (): Subject<WbAccount> => {
  const t = useTexts(accountTexts)
  const common = useTexts(commonTexts)
  const kindName = useTexts(revisionTexts)
  const { number, time } = useFormats()
  return {
    schema: WbAccount,
    factsOf: ({ name, token_type, token_categories, token_expires_at }) => [
      [common("name"), name],
      [t("token"), t(token_type ?? "none")],
      [t("categories"), token_categories.map((category) => t(category)).join(", ")],
      [t("expires"), token_expires_at === null ? "" : time(token_expires_at)]
    ],
    contentsOf: ({ contents }) =>
      (["reports", "uploaded_files", "unit_costs", "expenses"] as const).map((kind) => [
        kindName(kind),
        number(contents[kind])
      ])
  }
}

export const useImportSubject = (): Subject<Import> => {
  const t = useTexts(importTexts)
  const common = useTexts(commonTexts)
  return { schema: Import, factsOf: ({ work }) => [[common("status"), t(work.status)]] }
}

export const useReportSubject = (): Subject<Report> => {
  const t = useTexts(revisionTexts)
  const common = useTexts(commonTexts)
  const meaningName = useTexts(columnTexts)
  const { money, number } = useFormats()
  return {
    schema: Report,
    factsOf: (report) => [
      [t("lines"), number(report.lines)],
      [t("payout"), money(report.payout)],
      [t("counted"), common(report.is_counted ? "yes" : "no")],
      ...report.unknown_columns.map(({ header, meaning }) => [header, meaning ? meaningName(meaning) : ""] as const)
    ]
  }
}

export const useRatesSubject = (): Subject<TaxSetting> => {
  const t = useTexts(taxTexts)
  const shared = useTexts(wildberriesTexts)
  const { day, percent } = useFormats()
  return {
    schema: TaxSetting,
    factsOf: ({ valid_from, vat_rate, tax_base, tax_rate }) => [
      [shared("validFrom"), day(valid_from)],
      [t("vat"), percent(vat_rate)],
      [t("tax"), t(`${tax_base}Tax`, { rate: percent(tax_rate) })]
    ]
  }
}

export const useCostSubject = (): Subject<UnitCost> => {
  const t = useTexts(costTexts)
  const { money } = useFormats()
  return { schema: UnitCost, factsOf: ({ unit_cost }) => [[t("unitCost"), money(unit_cost)]] }
}

/** The stored costs that a save would overwrite. `withNew` also gives the amount that each would get. */
export const useCostsSubject = ({ withNew }: { withNew: boolean }): Subject<OverwrittenCosts> => {
  const t = useTexts(revisionTexts)
  const own = useTexts(costTexts)
  const { day, money } = useFormats()
  const scope = useScope()
  const nameOf = (cost: UnitCost): string => {
    const article = [...new Set([titleOf(cost), cost.nm_id, cost.barcode])].filter(Boolean).join(" · ")
    const account = cost.account_id === scope.account.id ? "" : `${scope.nameOf(cost.account_id)}: `
    return `${account}${article}, ${cost.valid_from === null ? t("fromTheStart") : own("from", { day: day(cost.valid_from) })}`
  }
  return {
    schema: OverwrittenCosts,
    factsOf: ({ items }) =>
      items.map((cost) => [nameOf(cost), money(cost.unit_cost) + (withNew ? ` → ${money(cost.new_unit_cost)}` : "")])
  }
}
