import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Decimal } from "../../../src/domain/money.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { lossCause, profitBeforeAdvertisingAndStorage } from "../profit/drivers.ts"
import { driverTexts } from "../profit/texts.ts"
import { articleTexts } from "./texts.ts"

interface Props {
  figures: Figures
  /** Also says what there was to pay that cost from. */
  inFull?: boolean
  size?: "xs" | "sm"
}

/** Names the cost that eats a losing row. Shows nothing for any other. */
export const WhyLosing = ({ figures, inFull = false, size = "xs" }: Props): ReactNode => {
  const t = useTexts(articleTexts)
  const driverName = useTexts(driverTexts)
  const { money } = useFormats()
  const cause = lossCause(figures)
  if (cause === undefined) return null

  const sentences = (): readonly [cause: string, background: string] => {
    if (cause.kind === "returns") return [t("byReturns"), ""]
    const [cost, left] = [money(cause.cost), money(cause.left)]
    if (cause.kind === "price") return [t("belowCost"), t("belowCostAmounts", { cost, left })]
    const eaten = t("eatenBy", { name: driverName(cause.name).toLowerCase(), cost })
    const apparent = profitBeforeAdvertisingAndStorage(figures)
    if (figures.units_sold === 0) return [eaten, t("nothingSold")]
    const looksProfitable = figures.profit !== null && new Decimal(apparent).greaterThan(0)
    return [eaten, looksProfitable ? t("looksProfitable", { profit: money(apparent) }) : t("leftForCharges", { left })]
  }
  const [main, background] = sentences()
  return (
    <Text size={size} mt={2}>
      <Text span inherit c="red.9" fw={550}>
        {main}
      </Text>{" "}
      {inFull && background}
    </Text>
  )
}
