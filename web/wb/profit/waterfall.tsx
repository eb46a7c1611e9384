import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { Decimal } from "../../../src/domain/money.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { figureTexts } from "../texts.ts"
import { stepsOf } from "./steps.ts"
import { profitTexts } from "./texts.ts"
import classes from "./waterfall.module.css"

/** A chart drawn inside a table, so that every bar has its exact amount beside it, for any reader. */
export const Waterfall = ({ figures }: { figures: Figures }): ReactNode => {
  const t = useTexts(profitTexts)
  const figureName = useTexts(figureTexts)
  const { share } = useFormats()
  const steps = stepsOf(figures)
  const levels = steps.flatMap(({ span }) => span)
  const lowest = Math.min(...levels)
  const width = (length: number): string => `${(100 * length) / (Math.max(...levels) - lowest || 1)}%`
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
      <Table.Tbody className={classes["steps"] ?? ""}>
        {steps.map(({ name, kind, amount, span: [start, end] }) => (
          <Table.Tr key={`${name} ${kind}`} data-kind={kind}>
            <Table.Th scope="row">{kind === "refund" ? t("loanRefund") : figureName(name)}</Table.Th>
            <Table.Td className={classes["track"] ?? ""}>
              {kind !== "part" && (
                <div
                  className={classes["bar"]}
                  data-rises={end >= start || undefined}
                  style={{ marginLeft: width(Math.min(start, end) - lowest), width: width(Math.abs(end - start)) }}
                />
              )}
            </Table.Td>
            <AmountCell value={amount} />
            <Table.Td ta="right" className="figure" data-muted visibleFrom="xs">
              {sales.greaterThan(0) && share(amount, figures.sales)}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
