import type { Texts } from "../../language/text.ts"

export const articleTexts = {
  title: ["Profit per article", "Прибыль по артикулам"],
  withoutCost: ["Only those without a cost", "Только без себестоимости"],
  noCost: ["No cost", "Нет себест."],
  campaigns: ["Campaigns", "Кампании"],
  campaignsHint: [
    "“Campaigns” is what advertising statistics show for the article. It is not subtracted here, since advertising is charged to the account as a whole.",
    "«Кампании» — затраты на артикул по статистике рекламы. Здесь они не вычитаются: реклама списывается с кабинета в целом."
  ]
} satisfies Texts
