import { CompositeChart } from "@mantine/charts"
import { Paper, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Dates } from "../../../src/domain/calendar.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import type { Grouping } from "../../../src/domain/wb/profit/range.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { figureTexts } from "../texts.ts"
import { hasData, type profitName } from "./summary.ts"
import { profitTexts } from "./texts.ts"

interface Props {
  periods: ReadonlyArray<Dates & Figures & { readonly isFaulty: boolean }>
  profit: ReturnType<typeof profitName>
  grouping: Grouping
}

export const TimeChart = ({ periods, profit, grouping }: Props): ReactNode => {
  const t = useTexts(profitTexts)
  const figureName = useTexts(figureTexts)
  const { compact, days, dayOfMonth, money, month } = useFormats()
  const series = [
    { name: "sales", type: "bar", color: "brand.2" },
    { name: "payout", type: "line", color: "brand.8" },
    { name: profit, type: "line", color: "teal.7" }
  ] as const
  // A period without reports is a break in the lines, not a fall to zero.
  const points = periods.map((period) => ({
    label: days(period.date_from, period.date_to),
    tick: (grouping === "month" ? month : dayOfMonth)(period.date_from),
    isFaulty: period.isFaulty,
    ...(hasData(period) && Object.fromEntries(series.map(({ name }) => [name, Number(period[name])])))
  }))
  const shaded = points.filter(({ isFaulty }) => isFaulty)
  return (
    <Paper withBorder p="md" pb="xs" flex={1} display="flex" style={{ flexDirection: "column" }}>
      <CompositeChart
        flex={1}
        mih={260}
        data={points}
        dataKey="label"
        series={series.map((each) => ({ ...each, label: figureName(each.name) }))}
        referenceAreas={shaded.map(({ label }) => ({
          x1: label,
          x2: label,
          color: "red.6",
          fillOpacity: 0.1,
          strokeOpacity: 0
        }))}
        referenceLines={[{ y: 0, color: "gray.5" }]}
        curveType="linear"
        connectNulls={false}
        withDots={points.length <= 31}
        maxBarWidth={36}
        withLegend
        legendProps={{ verticalAlign: "bottom", itemSorter: null }}
        tickLine="none"
        valueFormatter={(value) => money(value.toFixed(2))}
        xAxisProps={{
          minTickGap: 16,
          tickFormatter: (label) => points.find((point) => point.label === label)?.tick ?? ""
        }}
        yAxisProps={{ width: "auto", tickFormatter: compact }}
        composedChartProps={{ title: t("overTime"), margin: { top: 8, left: 8, right: 4 } }}
      />
      {shaded.length > 0 && (
        <Text size="xs" c="dimmed" ta="right">
          {t("shadedHint")}
        </Text>
      )}
    </Paper>
  )
}
