import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { useFormats } from "../language/use-formats.ts"

/** Like an amount, an unknown count is a dash and never a zero. */
export const CountCell = ({ value }: { value: number | null }): ReactNode => {
  const { number } = useFormats()
  return (
    <Table.Td ta="right" className="figure" data-muted={!value || undefined}>
      {value === null ? "—" : number(value)}
    </Table.Td>
  )
}
