import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import classes from "./waterfall.module.css"

/** Where a bar starts and ends. Only the drawing uses these, so they may be floats. */
export type Span = readonly [start: number, end: number]

/** A chart drawn inside a table, so that every bar has its exact amount beside it. Its rows name their `data-kind`. */
export const WaterfallBody = ({ children }: { children: ReactNode }): ReactNode => (
  <Table.Tbody className={classes["steps"] ?? ""}>{children}</Table.Tbody>
)

export const BarCell = ({ span, among }: { span: Span | undefined; among: ReadonlyArray<Span> }): ReactNode => {
  const levels = among.flat()
  const lowest = Math.min(...levels)
  const width = (length: number): string => `${(100 * length) / (Math.max(...levels) - lowest || 1)}%`
  return (
    <Table.Td className={classes["track"] ?? ""}>
      {span && (
        <div
          className={classes["bar"]}
          data-rises={span[1] >= span[0] || undefined}
          style={{ marginLeft: width(Math.min(...span) - lowest), width: width(Math.abs(span[1] - span[0])) }}
        />
      )}
    </Table.Td>
  )
}
