import { Group, Table } from "@mantine/core"
import type { ReactNode } from "react"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { FigureCell } from "../figure-cell.tsx"
import { figureTexts, wildberriesTexts } from "../texts.ts"
import { Completeness } from "./completeness.tsx"
import { FigureMark } from "./figure-mark.tsx"
import { hasData, profitName } from "./summary.ts"
import { profitTexts } from "./texts.ts"

export const PeriodTable = ({ summary }: { summary: Summary }): ReactNode => {
  const t = useTexts(profitTexts)
  const shared = useTexts(wildberriesTexts)
  const figureName = useTexts(figureTexts)
  const { days } = useFormats()
  const columns = [
    "units_sold",
    "sales",
    "commission",
    "logistics",
    "payout",
    "cost_of_goods",
    profitName(summary),
    "margin"
  ] as const
  return (
    <DataTable label={t("byPeriod")} minWidth={1000}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{shared("period")}</Table.Th>
          {columns.map((name) => (
            <AmountHeading key={name}>
              {figureName(name)}
              <FigureMark summary={summary} figure={name} />
            </AmountHeading>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {summary.periods?.toReversed().map((period) => (
          <Table.Tr key={period.date_from}>
            <Table.Th scope="row">
              <Group gap={6}>
                <span className="figure">{days(period.date_from, period.date_to)}</span>
                <Completeness gaps={period.gaps} />
              </Group>
            </Table.Th>
            {columns.map((name) =>
              hasData(period) ? (
                <FigureCell key={name} name={name} figures={period} />
              ) : (
                <AmountCell key={name} value={null} />
              )
            )}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
