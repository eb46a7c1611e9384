import { Record, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { WbAccountId } from "../../ids.ts"
import type { Caption } from "../../language/language.ts"
import type { Wording } from "../../language/wording.ts"
import { Money } from "../../money.ts"
import type { FigureName } from "../figures.ts"

/** The costs that articles bear in shares, each with the kind of import that says whose they are. */
export const sharedBy = {
  advertising: "adverts",
  prepaid_advertising: "adverts",
  storage: "storage",
  acceptance: "acceptance"
} as const

export const sharedCostNames = Record.keys(sharedBy)

export const SharedCost = Schema.Literals(sharedCostNames)
export type SharedCost = typeof SharedCost.Type

export const Unshared = Schema.Struct({
  account_id: WbAccountId,
  figure: SharedCost,
  amount: Money,
  date_from: Day,
  date_to: Day,
  reason: Schema.Literals(["not_imported", "no_detail"]).annotate({
    description:
      "`not_imported`: an import of `import_kind` for these weeks shares it out. `no_detail`: that import has run, and Wildberries names no article."
  }),
  import_kind: Schema.Literals(["adverts", "storage", "acceptance"])
}).annotate({ identifier: "Unshared", description: 'An amount on row "0" that the articles\' profits lack' })
export type Unshared = typeof Unshared.Type

/** The articles' figures that are in doubt while some of this cost is unshared. */
export const figuresLacking = (cost: SharedCost): Array<FigureName> => [
  cost,
  ...(sharedBy[cost] === "adverts" ? ["advertising_share" as const] : []),
  ...(cost === "prepaid_advertising" ? [] : ["payout" as const]),
  "profit_with_known_costs",
  "profit",
  "margin",
  "net_profit"
]

/** Each follows the figure's name and its amount. */
const unsharedCaptions = {
  not_imported: {
    en: "is not in the articles' profits yet. Import it by article for these dates to share it out.",
    ru: "пока не входит в прибыль артикулов. Чтобы распределить сумму, импортируйте детализацию за эти даты."
  },
  no_detail: {
    en: "is not in the articles' profits, since Wildberries names no article for it.",
    ru: "не входит в прибыль артикулов: Wildberries не указывает, к каким артикулам относится сумма."
  }
} satisfies Record<Unshared["reason"], Caption>

const sharedCostCaptions = {
  advertising: { en: "Advertising", ru: "Реклама" },
  prepaid_advertising: { en: "Prepaid advertising", ru: "Реклама со счёта" },
  storage: { en: "Storage", ru: "Хранение" },
  acceptance: { en: "Acceptance", ru: "Приёмка" }
} satisfies Record<SharedCost, Caption>

/** Name the account where several are shown. */
export const unsharedInWords = (
  { language, formats }: Wording,
  { figure, amount, date_from, date_to, reason }: Unshared,
  accountName?: string
): string => {
  const particulars = [accountName ?? [], formats.money(amount), formats.days(date_from, date_to)].flat().join(", ")
  return `${sharedCostCaptions[figure][language]} (${particulars}) ${unsharedCaptions[reason][language]}`
}
