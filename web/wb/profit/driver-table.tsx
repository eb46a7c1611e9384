import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { BarCell, type Span, WaterfallBody } from "../../ui/waterfall.tsx"
import { figureTexts } from "../texts.ts"
import { Change } from "./change.tsx"
import { difference, driversOf } from "./drivers.ts"
import { profitName } from "./summary.ts"
import { changeTexts, driverTexts, profitTexts } from "./texts.ts"

/** What the change in profit consists of. */
export const DriverTable = ({ now, before }: { now: Figures; before: Figures }): ReactNode => {
  const t = useTexts(changeTexts)
  const profit = useTexts(profitTexts)
  const driverName = useTexts(driverTexts)
  const figureName = useTexts(figureTexts)
  const rows = [
    ...driversOf(now, before).map((driver) => ({ ...driver, name: driverName(driver.name), kind: "charge" })),
    {
      name: figureName(profitName(before.articles_without_cost > 0 ? before : now)),
      kind: "total",
      before: before.profit_with_known_costs,
      now: now.profit_with_known_costs,
      change: difference(now.profit_with_known_costs, before.profit_with_known_costs)
    }
  ]
  const spans = rows.map(({ change }): Span => [0, Number(change)])
  return (
    <DataTable label={t("title")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{profit("figure")}</Table.Th>
          <AmountHeading visibleFrom="sm">{t("before")}</AmountHeading>
          <AmountHeading visibleFrom="sm">{t("now")}</AmountHeading>
          <AmountHeading colSpan={2}>{t("effect")}</AmountHeading>
        </Table.Tr>
      </Table.Thead>
      <WaterfallBody>
        {rows.map((row, index) => (
          <Table.Tr key={row.name} data-kind={row.kind}>
            <Table.Th scope="row">{row.name}</Table.Th>
            <AmountCell value={row.before} visibleFrom="sm" />
            <AmountCell value={row.now} visibleFrom="sm" />
            <BarCell span={spans[index]} among={spans} />
            <Table.Td ta="right">
              <Change value={row.change} />
            </Table.Td>
          </Table.Tr>
        ))}
      </WaterfallBody>
    </DataTable>
  )
}
