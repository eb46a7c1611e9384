import type { Wording } from "../../language/wording.ts"
import { monthsIn } from "../../ledger/period.ts"
import type { NameOf } from "../readiness/finding.ts"
import { isProfitEstimated, type Statements } from "../statements/statements.ts"
import type { NamedEntity } from "../version.ts"
import type { StatementsComparison } from "./comparison.ts"
import { cautionTexts } from "./texts.ts"

/** All that would make a reader take a change for what it is not. */
export const cautionsInWords = (
  { translate, formats: { list } }: Wording,
  statements: Statements,
  comparison: StatementsComparison,
  entityName: NameOf
): ReadonlyArray<string> => {
  const t = translate(cautionTexts)
  const nameOf: NameOf = (id) => comparison.removed_entities.find((entity) => entity.id === id)?.name ?? entityName(id)
  const named = (text: "added" | "removed", entities: ReadonlyArray<NamedEntity>): Array<string> =>
    entities.length > 0 ? [t(text, { names: list(entities.map(({ name }) => name)) })] : []
  const lackingRates = new Set([...statements.rates_needed, ...comparison.rates_needed])
  const lackingBooks = new Set([...statements.trial_balances_needed, ...comparison.trial_balances_needed])
  return [
    lackingBooks.size > 0 && t("lacksTrialBalances", { names: list([...lackingBooks].map(nameOf)) }),
    lackingRates.size > 0 && t("lacksRates", { currencies: list([...lackingRates]) }),
    comparison.perimeter_changed &&
      [
        t("perimeterChanged"),
        ...named("added", comparison.added_entities),
        ...named("removed", comparison.removed_entities)
      ].join(" "),
    comparison.currency_changed && t("currencyChanged", { own: statements.currency, other: comparison.currency }),
    comparison.length_changed && t("lengthChanged", { own: monthsIn(statements), other: monthsIn(comparison) }),
    comparison.status !== "VERIFIED" && t("notVerified"),
    [statements, comparison].some(isProfitEstimated) && t("estimated")
  ].filter((caution) => caution !== false)
}
