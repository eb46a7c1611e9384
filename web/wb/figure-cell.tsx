import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { zeroMoney } from "../../src/domain/money.ts"
import { type Figures, figureTable } from "../../src/domain/wb/figures.ts"
import { useFormats } from "../language/use-formats.ts"
import { AmountCell } from "../ui/amount.tsx"
import { CountCell } from "./count-cell.tsx"

/** One figure of a summary, in the form that its kind takes. A loss is red as well as negative. */
export const FigureCell = ({ name, figures }: { name: keyof Figures; figures: Figures }): ReactNode => {
  const { money, share } = useFormats()
  const value = figures[name]
  if (typeof value === "number") return <CountCell value={value} />
  if (name === "cost_of_goods" && value === zeroMoney && figures.articles_without_cost > 0)
    return <AmountCell value={null} />
  const loss = /profit|margin/u.test(name) && value?.startsWith("-") === true && { c: "red" }
  if (figureTable[name].unit !== "percent" || value === null) return <AmountCell value={value} {...loss} />
  return (
    <Table.Td ta="right" className="figure" {...loss}>
      {name === "margin" && figures.profit !== null ? share(figures.profit, figures.sales) : money(value)}
    </Table.Td>
  )
}
