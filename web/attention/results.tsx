import { Anchor, Box, Group, Paper, Text, Title } from "@mantine/core"
import { IconArrowRight } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { MonthProfit, VerifiedResult } from "../../src/domain/attention/attention.ts"
import { statementTexts } from "../consolidation/statements/texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { Amount, isZero } from "../ui/amount.tsx"
import { Status } from "../ui/status.tsx"
import { profitName } from "../wb/profit/summary.ts"
import { profitTexts } from "../wb/profit/texts.ts"
import { figureTexts } from "../wb/texts.ts"
import { resultTexts } from "./texts.ts"
import classes from "./home.module.css"

type Figure = readonly [name: string, amount: string | null]

interface CardProps {
  title: string
  subtitle: ReactNode
  /** The first stands out. */
  figures: ReadonlyArray<Figure>
  currency: string | null
  link: { to: string; label: string }
  /** What to know about the first figure before trusting it. */
  children: ReactNode
}

const ResultCard = ({ title, subtitle, figures: [main, ...others], currency, link, children }: CardProps) => (
  <Paper component="section" aria-label={title} withBorder radius="md" className={classes["result"] ?? ""}>
    <header>
      <Title order={2}>{title}</Title>
      <Text component="div" size="xs" c="dimmed" mb="sm">
        {subtitle}
      </Text>
      {main && (
        <>
          <Text size="sm">{main[0]}</Text>
          <Text fz={(main[1] ?? "").length > 13 ? 24 : 30} fw={650} lh={1.25} lts="-0.02em" mb={4}>
            <Amount value={main[1]} />{" "}
            <Text span size="sm" c="dimmed" lts={0}>
              {currency}
            </Text>
          </Text>
        </>
      )}
      {children}
    </header>
    <dl>
      {others.map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Amount value={amount} />
          </dd>
        </div>
      ))}
    </dl>
    <Box px={18} py="sm">
      <Anchor component={Link} to={link.to} size="sm" fw={550}>
        {link.label} <IconArrowRight size={14} style={{ verticalAlign: -2 }} aria-hidden />
      </Anchor>
    </Box>
  </Paper>
)

export const ProfitCard = ({ month }: { month: MonthProfit }): ReactNode => {
  const t = useTexts(resultTexts)
  const profit = useTexts(profitTexts)
  const figureName = useTexts(figureTexts)
  const { counted_through: last, all_counted_through: earliest } = month
  const card = {
    title: month.account === null ? t("month") : `${t("month")}: ${month.account}`,
    currency: month.currency,
    link: { to: month.url, label: t("toProfit") }
  }
  if (last === null) {
    return (
      <ResultCard {...card} subtitle={t("noReports")} figures={[]}>
        <Text size="sm">{t("noReportsHint")}</Text>
      </ResultCard>
    )
  }
  const subtitle = (
    <>
      <div>{t("through", { day: last })}</div>
      {earliest !== null && earliest !== last && <div>{t("someThrough", { day: earliest })}</div>}
    </>
  )
  const figures = [profitName(month), "sales", "payout"] as const
  return (
    <ResultCard {...card} subtitle={subtitle} figures={figures.map((name) => [figureName(name), month[name]])}>
      <Text size="xs" c="dimmed">
        {profit("profitNote")}
      </Text>
      <Group gap={4} mt={6}>
        {month.has_gaps && <Status tone="bad">{profit("incomplete")}</Status>}
        {month.articles_without_cost > 0 && <Status tone="warning">{profit("overstated")}</Status>}
        {month.may_lack_charges && <Status tone="warning">{t("mayLackCharges")}</Status>}
        {month.is_unconfirmed && <Status tone="neutral">{t("unconfirmed")}</Status>}
        {month.is_provisional && <Status tone="neutral">{profit("provisional")}</Status>}
      </Group>
    </ResultCard>
  )
}

const headlineNames = ["net_profit", "revenue", "net_assets"] as const

export const VerifiedCard = ({ result }: { result: VerifiedResult }): ReactNode => {
  const t = useTexts(resultTexts)
  const statement = useTexts(statementTexts)
  const { days, money } = useFormats()
  const { headline, outside_profit } = result
  const note =
    outside_profit === null || isZero(outside_profit)
      ? statement("afterTax")
      : statement("ofWhichOutside", { amount: money(outside_profit) })
  const subtitle = (
    <>
      <div>{days(result.date_from, result.date_to)}</div>
      <div>{t("version", { name: result.consolidation, number: result.number })}</div>
    </>
  )
  return (
    <ResultCard
      title={t("verified")}
      subtitle={subtitle}
      figures={headline === null ? [] : headlineNames.map((name) => [statement(name), headline[name]])}
      currency={result.currency}
      link={{ to: result.url, label: t("toStatements") }}
    >
      <Text size="xs" c="dimmed">
        {result.is_estimate && <Status tone="warning">{statement("estimate")}</Status>}{" "}
        {headline === null ? t("withoutStatements") : note}
      </Text>
    </ResultCard>
  )
}
