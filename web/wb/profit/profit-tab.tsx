import { Box, Group, NativeSelect, SimpleGrid } from "@mantine/core"
import type { ReactNode } from "react"
import { addDays, type DateRange } from "../../../src/domain/calendar.ts"
import { Grouping } from "../../../src/domain/wb/profit/range.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { refusalOfRange } from "../../forms/day-range.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { DownloadButton } from "../download-button.tsx"
import { AccountFilter, PeriodFilter } from "../filters.tsx"
import { useScope } from "../scope.ts"
import { areAlike, useSummaryBefore } from "./change.tsx"
import { Changes } from "./changes.tsx"
import { Headline } from "./headline.tsx"
import { LosingArticles } from "./losing-articles.tsx"
import { NoReports } from "./no-reports.tsx"
import { PeriodTable } from "./period-table.tsx"
import { hasData, profitName, useSummary } from "./summary.ts"
import { profitTexts } from "./texts.ts"
import { TimeChart } from "./time-chart.tsx"
import { Warnings } from "./warnings.tsx"
import { Waterfall } from "./waterfall.tsx"
import { Yesterday } from "./yesterday.tsx"

const fittingGrouping = ({ from, to }: DateRange): Grouping => {
  if (to < addDays(from, 21)) return "day"
  return to < addDays(from, 200) ? "week" : "month"
}

const ProfitView = ({ summary, grouping }: { summary: Summary; grouping: Grouping }): ReactNode => {
  const t = useTexts(profitTexts)
  const before = useSummaryBefore().data
  const periods = summary.periods?.map((period) => ({ ...period, isFaulty: faultyGaps(period.gaps).length > 0 })) ?? []
  return (
    <>
      <Warnings summary={summary} />
      <Headline figures={summary} summary={summary} before={before && areAlike(summary, before) ? before : undefined}>
        <Yesterday />
      </Headline>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="sm">
        <Section title={t("steps")} hint={t("stepsHint")}>
          <Waterfall label={t("steps")} amounts={summary} summary={summary} />
        </Section>
        <Box display="grid" style={{ gridTemplate: "auto 1fr / minmax(0, 1fr)", gap: 12 }}>
          <LosingArticles />
          <Section title={t("overTime")}>
            <TimeChart periods={periods} profit={profitName(summary)} grouping={grouping} />
          </Section>
        </Box>
      </SimpleGrid>
      <Changes summary={summary} />
      <Section title={t("byPeriod")}>
        <PeriodTable summary={summary} />
      </Section>
    </>
  )
}

export const ProfitTab = (): ReactNode => {
  const t = useTexts(profitTexts)
  const common = useTexts(commonTexts)
  const { period, range } = useScope()
  const [params, setParams] = useQueryString()
  const grouping = Grouping.literals.find((each) => each === params.get("by")) ?? fittingGrouping(period)
  const query = { ...range, group_by: grouping }
  const figures = useSummary(query)
  return (
    <>
      <Group gap="xs" align="flex-start">
        <AccountFilter offersAll />
        <PeriodFilter error={figures.error} />
        <NativeSelect
          aria-label={t("grouping")}
          mr="auto"
          data={Grouping.literals.map((value) => ({ value, label: t(value) }))}
          value={grouping}
          onChange={({ target }) => setParams({ by: target.value })}
        />
        <DownloadButton path="/financial-report/summary/export" query={query}>
          {common("exportToExcel")}
        </DownloadButton>
      </Group>
      {!refusalOfRange(figures.error) && (
        <Loaded query={figures}>
          {(summary) =>
            hasData(summary) ? (
              <ProfitView summary={summary} grouping={grouping} />
            ) : (
              <NoReports summary={summary} tab="" />
            )
          }
        </Loaded>
      )}
    </>
  )
}
