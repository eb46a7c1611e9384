import type { ReactNode } from "react"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { awaitsShare } from "../articles/unshared.tsx"
import { FigureCard, FigureCards } from "../figure-cards.tsx"
import { figureTexts } from "../texts.ts"
import { AwaitedLinks } from "./awaited.tsx"
import { Change } from "./change.tsx"
import { Completeness } from "./completeness.tsx"
import { difference } from "./drivers.ts"
import { type Doubts, FigureMark } from "./figure-mark.tsx"
import { profitName } from "./summary.ts"
import { changeTexts, profitTexts } from "./texts.ts"

interface Props extends Doubts {
  figures: Figures
  /** Only of a period that can be compared without a word of warning. */
  before: Figures | undefined
  /** The last card. */
  children?: ReactNode
}

const ratioNotes = {
  wb_share: "wbShareNote",
  buyout_rate: "buyoutNote",
  advertising_share: "advertisingShareNote"
} as const

export const Headline = ({ figures, before, children, ...doubts }: Props): ReactNode => {
  const t = useTexts(profitTexts)
  const changes = useTexts(changeTexts)
  const figureName = useTexts(figureTexts)
  const { number, share } = useFormats()
  const { summary } = doubts
  const { units_sold, units_returned, profit, margin, net_profit } = figures

  const card = (name: "sales" | "payout" | "profit" | "profit_with_known_costs" | "net_profit", note: ReactNode) => {
    const [value, earlier] = [figures[name], before?.[name]]
    return (
      <FigureCard
        name={figureName(name)}
        value={value}
        currency={summary.currency}
        mark={<FigureMark {...doubts} figure={name} />}
      >
        {value !== null && earlier && name !== "profit_with_known_costs" && (
          <div>
            <Change value={difference(value, earlier)} of={earlier} /> {changes("onBefore")}
          </div>
        )}
        {value !== null && <Completeness gaps={summary.gaps} />}
        <div>{note}</div>
      </FigureCard>
    )
  }
  const ratio = (name: keyof typeof ratioNotes) => (
    <FigureCard
      name={t(name)}
      value={awaitsShare(figures, name, doubts.unshared) ? null : figures[name]}
      currency="%"
      mark={<FigureMark {...doubts} figure={name} />}
    >
      {t(ratioNotes[name])}
    </FigureCard>
  )
  const profitNote =
    margin === null || profit === null ? t("profitNote") : t("marginNote", { margin: share(profit, figures.sales) })
  return (
    <FigureCards>
      {card("sales", t("units", { sold: number(units_sold), returned: number(units_returned) }))}
      {card("payout", t("payoutNote"))}
      {card(profitName(figures), profit === null ? t("overstated") : profitNote)}
      {card(
        "net_profit",
        net_profit === null ? <AwaitedLinks awaited={summary.net_profit_waits_for} /> : t("estimate")
      )}
      {ratio("wb_share")}
      {ratio("buyout_rate")}
      {ratio("advertising_share")}
      {children}
    </FigureCards>
  )
}
