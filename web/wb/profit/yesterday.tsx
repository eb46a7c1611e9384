import { Anchor, Group } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { importableKinds } from "../accounts/token.ts"
import { FigureCard } from "../figure-cards.tsx"
import { usualPeriods } from "../periods.ts"
import { useScope } from "../scope.ts"
import { Completeness } from "./completeness.tsx"
import { FigureMark } from "./figure-mark.tsx"
import { hasData, useSummary } from "./summary.ts"
import { profitTexts } from "./texts.ts"

const whyUnknown = (accounts: ReadonlyArray<WbAccount>): "noDailyWithoutToken" | "noDailyForBase" | "noDailyYet" => {
  const importable = accounts.filter((account) => importableKinds(account).includes("report"))
  if (importable.length === 0) return "noDailyWithoutToken"
  return importable.every(({ token_type }) => token_type === "base") ? "noDailyForBase" : "noDailyYet"
}

/** In a week that has not ended, a day without a report is no gap, so the sum could lack an account unnoticed. */
const accountsLacking = ({ gaps, unreported_from }: Summary, chosen: ReadonlyArray<WbAccount>): Array<WbAccount> =>
  chosen.filter(({ id }) => {
    const own = gaps.filter(({ account_id }) => account_id === id)
    return faultyGaps(own).length > 0 || (unreported_from !== null && own.length === 0)
  })

/** Yesterday's profit, whatever dates are chosen, or why it is not known. */
export const Yesterday = (): ReactNode => {
  const t = useTexts(profitTexts)
  const { list, money } = useFormats()
  const { chosen, linkTo, range } = useScope()
  const yesterday = usualPeriods.yesterday()
  const { data: summary, error } = useSummary({ ...range, date_from: yesterday.from, date_to: yesterday.to })
  if (summary === undefined) return <ProblemAlert error={error} />
  if (!hasData(summary)) {
    return (
      <FigureCard name={t("yesterday")} value={null} currency={null}>
        {t(whyUnknown(chosen))}
      </FigureCard>
    )
  }
  const lacking = accountsLacking(summary, chosen).map(({ name }) => name)
  return (
    <FigureCard
      name={t("yesterday")}
      value={summary.profit_with_known_costs}
      currency={summary.currency}
      mark={<FigureMark summary={summary} figure="profit" />}
    >
      <Group gap={6} style={{ rowGap: 0 }}>
        <Completeness gaps={summary.gaps} />
        <Anchor component={Link} to={linkTo("", { ...yesterday })} inherit>
          {t("yesterdaySales", { sales: money(summary.sales) })}
        </Anchor>
      </Group>
      {summary.undeducted_advertising === null ? (
        summary.provisional_from !== null && <div>{t("weeklyCharges")}</div>
      ) : (
        <div>{t("beforeAdvertising", { amount: money(summary.undeducted_advertising) })}</div>
      )}
      {summary.profit === null && <div>{t("overstated")}</div>}
      {lacking.length > 0 && <div>{t("yesterdayLacks", { names: list(lacking) })}</div>}
    </FigureCard>
  )
}
