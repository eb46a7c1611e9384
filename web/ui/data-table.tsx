import { Paper, Table } from "@mantine/core"
import type { ReactNode } from "react"

interface Props {
  label: string
  /** Below this width the table scrolls sideways, by keyboard too, instead of squeezing its columns. */
  minWidth?: number
  /** On a phone each row becomes a card, with no headings: for cells that explain themselves. */
  stacked?: boolean
  children: ReactNode
}

export const DataTable = ({ label, minWidth = 0, stacked, children }: Props): ReactNode => (
  <Paper withBorder className="table-frame" data-stacked={stacked} role="group" aria-label={label} tabIndex={0}>
    <Table miw={minWidth} aria-label={label}>
      {children}
    </Table>
  </Paper>
)
