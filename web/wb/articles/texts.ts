import type { Texts } from "../../language/text.ts"

export const articleTexts = {
  title: ["Profit per article", "Прибыль по артикулам"],
  withoutCost: ["Only those without a cost", "Только без себестоимости"],
  noCost: ["No cost", "Нет себест."],
  campaigns: ["Campaigns", "Кампании"],
  campaignsHint: [
    "“Campaigns” is what advertising statistics show for the article. The profit is already after the article’s share of what was really charged.",
    "«Кампании» — затраты на артикул по статистике рекламы. Из прибыли уже вычтена доля артикула в фактически списанной рекламе."
  ]
} satisfies Texts
