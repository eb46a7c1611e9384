import { CompositeChart } from "@mantine/charts"
import { Paper, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { entitiesBeyond } from "../../../src/domain/consolidation/comparison/comparison.ts"
import { keyFiguresOf, type KeyFigures } from "../../../src/domain/consolidation/comparison/predecessors.ts"
import { hasAllEntities, type Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { monthsIn } from "../../../src/domain/ledger/period.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { usePeriodName } from "../../ledger/names.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Disclosure } from "../../ui/disclosure.tsx"
import { Section } from "../../ui/page.tsx"
import { useVersion } from "../open-version.ts"
import { statementTexts } from "../statements/texts.ts"
import { usePredecessors } from "./queries.ts"
import { comparisonTexts } from "./texts.ts"

const series = [
  { name: "revenue", type: "bar", color: "brand.2" },
  { name: "net_profit", type: "bar", color: "teal.7" },
  { name: "net_assets", type: "line", color: "brand.8" }
] as const

const haveOtherEntities = (a: KeyFigures, b: KeyFigures): boolean =>
  a.entities.length !== b.entities.length || entitiesBeyond(a.entities, b.entities).length > 0

const Figures = ({ periods }: { periods: ReadonlyArray<KeyFigures> }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const names = useTexts(statementTexts)
  const ledger = useTexts(ledgerTexts)
  const periodName = usePeriodName()
  return (
    <DataTable label={t("history")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{ledger("period")}</Table.Th>
          {series.map(({ name }) => (
            <AmountHeading key={name}>{names(name)}</AmountHeading>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {periods.map((period) => (
          <Table.Tr key={period.date_to}>
            <Table.Th scope="row">{periodName(period)}</Table.Th>
            {series.map(({ name }) => (
              <AmountCell key={name} value={period[name]} />
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}

/** Revenue, profit and net assets of this version and of those that it continues. */
export const HistoryChart = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const names = useTexts(statementTexts)
  const periodName = usePeriodName()
  const { compact, money } = useFormats()
  const { version } = useVersion()
  const { currency } = statements
  const own = keyFiguresOf(statements)
  const all = [...(usePredecessors().data ?? []), own]
  const periods = all.filter((period) => period.currency === currency)
  // A company that is left out would look like a fall.
  if (periods.length < 2 || !hasAllEntities(statements)) return null

  const note = (text: "otherCompanies" | "estimatedIn", some: ReadonlyArray<KeyFigures>): string | false =>
    some.length > 0 && t(text, { periods: some.map(periodName).join(", ") })
  const notes = [
    periods.length < all.length && t("otherCurrencies"),
    new Set(periods.map(monthsIn)).size > 1 && t("otherLengths"),
    note(
      "otherCompanies",
      periods.filter((period, at) => haveOtherEntities(period, periods[at - 1] ?? period))
    ),
    note(
      "estimatedIn",
      periods.filter(({ is_profit_estimated }) => is_profit_estimated)
    ),
    version.status !== "VERIFIED" && t("unverified", { period: periodName(own) })
  ].filter(Boolean)
  return (
    <Section title={t("history")} hint={t("historyHint", { currency })}>
      <Paper withBorder p="md" pb="xs">
        <CompositeChart
          h={280}
          data={periods.map((period) => ({
            label: periodName(period),
            ...Object.fromEntries(series.map(({ name }) => [name, Number(period[name])]))
          }))}
          dataKey="label"
          series={series.map((each) => ({ ...each, label: names(each.name) }))}
          curveType="linear"
          maxBarWidth={36}
          withLegend
          legendProps={{ verticalAlign: "bottom", itemSorter: null }}
          tickLine="none"
          valueFormatter={(value) => money(value.toFixed(2))}
          yAxisProps={{ width: "auto", tickFormatter: compact }}
          composedChartProps={{ title: t("history"), margin: { top: 8, left: 8, right: 4 } }}
        />
        <Text size="xs" c="dimmed">
          {notes.join(" ")}
        </Text>
        <Disclosure summary={t("asTable")}>
          <Figures periods={periods} />
        </Disclosure>
      </Paper>
    </Section>
  )
}
