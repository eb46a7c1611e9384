import { Anchor } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { FigureCard, FigureCards } from "../figure-cards.tsx"
import { useScope } from "../scope.ts"
import { figureTexts } from "../texts.ts"
import { Completeness } from "./completeness.tsx"
import { FigureMark } from "./figure-mark.tsx"
import { profitName } from "./summary.ts"
import { profitTexts } from "./texts.ts"

export const Headline = ({ summary }: { summary: Summary }): ReactNode => {
  const t = useTexts(profitTexts)
  const figureName = useTexts(figureTexts)
  const { number, share } = useFormats()
  const { linkTo } = useScope()
  const { units_sold, units_returned, profit, margin, vat, net_profit } = summary

  const card = (name: "sales" | "payout" | "profit" | "profit_with_known_costs" | "net_profit", note: ReactNode) => (
    <FigureCard
      name={figureName(name)}
      value={summary[name]}
      currency={summary.currency}
      mark={<FigureMark summary={summary} figure={name} />}
    >
      {summary.complete || summary[name] === null ? note : <Completeness gaps={summary.gaps} />}
    </FigureCard>
  )
  const profitNote =
    margin === null || profit === null ? t("profitNote") : t("marginNote", { margin: share(profit, summary.sales) })
  const netProfitNeeds = summary.net_profit_waits_for[0]?.kind === "week" ? "needsWeeks" : "needsCosts"
  const toRates = (
    <Anchor component={Link} to={linkTo("tax")} inherit>
      {t("needsRates")}
    </Anchor>
  )
  return (
    <FigureCards>
      {card("sales", t("units", { sold: number(units_sold), returned: number(units_returned) }))}
      {card("payout", t("payoutNote"))}
      {card(profitName(summary), profit === null ? t("overstated") : profitNote)}
      {card("net_profit", vat === null ? toRates : t(net_profit === null ? netProfitNeeds : "estimate"))}
    </FigureCards>
  )
}
