import { Anchor, Box, Group, SegmentedControl, SimpleGrid, Text, Title } from "@mantine/core"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import { overlap } from "../../../src/domain/calendar.ts"
import { type ArticleDetail, ArticleId } from "../../../src/domain/wb/profit/articles.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { refusalOfRange } from "../../forms/day-range.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { usePathId } from "../../ui/address.ts"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { titleOf } from "../article-name.tsx"
import { LackingCosts } from "../costs/lacking-costs.tsx"
import { FigureCard } from "../figure-cards.tsx"
import { AccountFilter, PeriodFilter } from "../filters.tsx"
import { areAlike, ComparisonWarning, useComparedDates, useSummaryBefore } from "../profit/change.tsx"
import { DriverTable } from "../profit/driver-table.tsx"
import { type Doubts, FigureMark } from "../profit/figure-mark.tsx"
import { Headline } from "../profit/headline.tsx"
import { NoReports } from "../profit/no-reports.tsx"
import { hasData, profitName } from "../profit/summary.ts"
import { changeTexts, profitTexts } from "../profit/texts.ts"
import { TimeChart } from "../profit/time-chart.tsx"
import { Warnings } from "../profit/warnings.tsx"
import { Waterfall } from "../profit/waterfall.tsx"
import { useScope } from "../scope.ts"
import { ArticleTable } from "./article-table.tsx"
import { articleTexts } from "./texts.ts"
import { UnsharedNote, UnsharedWarning } from "./unshared.tsx"
import { WhyLosing } from "./why-losing.tsx"

/** The summary's warnings, without those about other articles' costs, which leave this one's figures whole. */
const asSeenFrom = (
  summary: Summary,
  { articles_without_cost, net_profit }: Pick<Summary, "articles_without_cost" | "net_profit">,
  nmId: string
): Summary => ({
  ...summary,
  articles_without_cost,
  net_profit_waits_for: summary.net_profit_waits_for.filter(
    (one) => one.kind !== "unit_cost" || one.nm_id === nmId || (net_profit === null && summary.is_taxed_on_profit)
  )
})

const Way = ({ article, ...doubts }: Doubts & { article: ArticleDetail }): ReactNode => {
  const t = useTexts(articleTexts)
  const profit = useTexts(profitTexts)
  const [scale, setScale] = useState("perUnit")
  const unit = scale === "perUnit" ? article.per_unit : null
  const title = unit ? t("oneUnit") : profit("steps")
  const scales = (["perUnit", "whole"] as const).map((value) => ({ value, label: t(value) }))
  return (
    <Section
      title={title}
      actions={article.per_unit && <SegmentedControl size="xs" data={scales} value={scale} onChange={setScale} />}
    >
      <Waterfall label={title} amounts={unit ?? article} nmId={article.nm_id} {...doubts} />
    </Section>
  )
}

const ArticleView = ({ article }: { article: ArticleDetail }): ReactNode => {
  const t = useTexts(articleTexts)
  const changes = useTexts(changeTexts)
  const { days } = useFormats()
  const { account, chosen } = useScope()
  const earlier = useSummaryBefore()
  const { compared, nm_id, unshared } = article
  const summary = asSeenFrom(article.summary, article, nm_id)
  const doubts = { summary, unshared }
  const gaps = faultyGaps(summary.gaps)
  const isSharedBefore = article.compared_unshared?.every(({ reason }) => reason === "no_detail")
  const isComparable = earlier.data && areAlike(summary, earlier.data) && isSharedBefore
  const asksForCost = article.articles_without_cost > 0 && chosen.length === 1
  return (
    <>
      <Warnings summary={summary} {...(asksForCost && { except: "withoutCost" })} />
      {asksForCost && (
        <LackingCosts accountId={account.id} lacking={{ items: [article], total: 1, next_cursor: null }} />
      )}
      <UnsharedWarning unshared={unshared} />
      {article.profit_with_known_costs.startsWith("-") && (
        <Notice tone="bad" title={t("losesMoney")}>
          <WhyLosing figures={article} inFull size="sm" />
        </Notice>
      )}
      <Headline figures={article} before={isComparable ? compared : undefined} {...doubts}>
        <FigureCard
          name={t("unitProfit")}
          value={article.per_unit?.profit ?? null}
          currency={summary.currency}
          mark={<FigureMark {...doubts} figure="profit" />}
        >
          {t("abcClasses", { profit: article.abc_profit ?? "—", sales: article.abc_sales ?? "—" })}
        </FigureCard>
      </Headline>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="sm">
        <Way article={article} {...doubts} />
        <Section title={t("byWeek")}>
          <TimeChart
            periods={article.weeks.map((week) => ({ ...week, isFaulty: gaps.some((gap) => overlap(gap, week)) }))}
            profit={profitName(article)}
            grouping="week"
          />
        </Section>
      </SimpleGrid>
      <UnsharedNote unshared={unshared} />
      <Loaded query={earlier}>
        {(before) =>
          compared && (
            <Section
              title={changes("title")}
              hint={changes("against", { days: days(before.date_from, before.date_to) })}
            >
              <ComparisonWarning
                now={summary}
                before={asSeenFrom(before, compared, nm_id)}
                unsharedBefore={article.compared_unshared}
              />
              {hasData(before) && <DriverTable now={article} before={compared} />}
            </Section>
          )
        }
      </Loaded>
      {article.sizes.length > 1 && (
        <Section title={t("sizes")}>
          <ArticleTable label={t("sizes")} rows={article.sizes} grouping="size" hasTotal={false} {...doubts} />
        </Section>
      )}
    </>
  )
}

export const ArticlePage = (): ReactNode => {
  const t = useTexts(articleTexts)
  const nm_id = usePathId("nm_id", ArticleId)
  const { linkTo, range } = useScope()
  const query = { ...range, ...useComparedDates() }
  const detail = useRead(["wb-article", nm_id, query], api.profit.article({ params: { nm_id }, query }))
  return (
    <>
      <Group gap="xs" align="flex-start">
        <AccountFilter offersAll />
        <PeriodFilter error={detail.error} />
        <Anchor component={Link} to={linkTo("articles")} size="sm" ml="auto" mt={8}>
          {t("allArticles")}
        </Anchor>
      </Group>
      {!refusalOfRange(detail.error) && (
        <Loaded query={detail}>
          {(article) => (
            <>
              <Box style={{ overflowWrap: "anywhere" }}>
                <Title order={2} fz="lg">
                  {titleOf(article)}
                </Title>
                <Text size="sm" c="dimmed">
                  {[article.vendor_code, nm_id, article.brand_name, article.subject_name].filter(Boolean).join(" · ")}
                </Text>
              </Box>
              {hasData(article.summary) ? (
                <ArticleView article={article} />
              ) : (
                <NoReports summary={article.summary} tab={`articles/${nm_id}`} />
              )}
            </>
          )}
        </Loaded>
      )}
    </>
  )
}
