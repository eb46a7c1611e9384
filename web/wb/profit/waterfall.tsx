import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { Decimal } from "../../../src/domain/money.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { BarCell, WaterfallBody } from "../../ui/waterfall.tsx"
import { figureTexts } from "../texts.ts"
import { FigureMark } from "./figure-mark.tsx"
import { stepsOf } from "./steps.ts"
import { profitTexts } from "./texts.ts"

export const Waterfall = ({ figures, summary }: { figures: Figures; summary: Summary }): ReactNode => {
  const t = useTexts(profitTexts)
  const figureName = useTexts(figureTexts)
  const { share } = useFormats()
  const steps = stepsOf(figures)
  const spans = steps.map(({ span }) => span)
  const sales = new Decimal(figures.sales)
  return (
    <DataTable label={t("steps")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th colSpan={2}>{t("figure")}</Table.Th>
          <AmountHeading>{t("amount")}</AmountHeading>
          <AmountHeading visibleFrom="xs">{t("share")}</AmountHeading>
        </Table.Tr>
      </Table.Thead>
      <WaterfallBody>
        {steps.map(({ name, kind, amount, span }) => (
          <Table.Tr key={`${name} ${kind}`} data-kind={kind}>
            <Table.Th scope="row">
              {kind === "refund" ? t(name === "advances" ? "advanceRefund" : "loanRefund") : figureName(name)}
              <FigureMark summary={summary} figure={name} />
            </Table.Th>
            <BarCell span={kind === "part" ? undefined : span} among={spans} />
            <AmountCell value={amount} />
            <Table.Td ta="right" className="figure" data-muted visibleFrom="xs">
              {sales.greaterThan(0) && share(amount, figures.sales)}
            </Table.Td>
          </Table.Tr>
        ))}
      </WaterfallBody>
    </DataTable>
  )
}
