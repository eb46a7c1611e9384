import { Paper, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { isProfitEstimated, type Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { isZero } from "../../ui/amount.tsx"
import { Status } from "../../ui/status.tsx"
import { FigureButton } from "./figure-button.tsx"
import { amountOf, type Figure } from "./figures.ts"
import { statementTexts } from "./texts.ts"
import classes from "./statements.module.css"

const ofGroup = (code: Figure["code"], column: Figure["column"]): Figure => ({ code, column, part: "consolidated" })

const figures = {
  revenue: ofGroup("2110", "period"),
  net_profit: ofGroup("2400", "period"),
  net_assets: ofGroup("1300", "closing"),
  net_debt: ofGroup("net_debt", "closing"),
  cash: ofGroup("1250", "closing")
}

export const headlineNames = ["revenue", "net_profit", "net_assets", "net_debt", "cash"] as const

export const Headline = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(statementTexts)
  const { money } = useFormats()
  const { headline } = statements
  const outsideShare = (figure: Figure): string | undefined => {
    const amount = amountOf(statements, figure)
    return isZero(amount) ? undefined : t("ofWhichOutside", { amount: money(amount) })
  }
  const ofCompanies = amountOf(statements, { ...figures.revenue, part: "sum" })
  const hasLongAmount = headlineNames.some((name) => headline[name].length > 12)
  const isEstimate = isProfitEstimated(statements)
  const notes = {
    revenue: ofCompanies === headline.revenue ? t("withoutVat") : t("ofCompanies", { amount: money(ofCompanies) }),
    net_profit: outsideShare(ofGroup("2400_NCI", "period")) ?? t("afterTax"),
    net_assets: outsideShare(ofGroup("NCI", "closing")) ?? t("netAssetsNote"),
    net_debt: t(headline.net_debt.startsWith("-") ? "moreCashThanDebt" : "netDebtNote"),
    cash: t("atPeriodEnd")
  }
  return (
    <div className={classes["headline"]}>
      {headlineNames.map((name) => (
        <Paper key={name} withBorder p="sm" role="group" aria-label={t(name)}>
          <Text size="sm" c="dimmed">
            {t(name)}
          </Text>
          <Text fz={hasLongAmount ? 16 : 20} fw={620} lh="30px">
            <FigureButton figure={figures[name]} amount={headline[name]} />
          </Text>
          <Text size="xs" c="dimmed">
            {name === "net_profit" && isEstimate && <Status tone="warning">{t("estimate")}</Status>} {notes[name]}
          </Text>
        </Paper>
      ))}
    </div>
  )
}
