import { Table, type TableTdProps, type TableThProps } from "@mantine/core"
import type { ReactNode } from "react"
import { useFormats } from "../language/use-formats.ts"

export const isZero = (amount: string): boolean => !/[1-9]/u.test(amount)

/** An unknown amount is a dash, never a zero. Zeros are muted so that the other figures stand out. */
export const Amount = ({ value }: { value: string | null }): ReactNode => {
  const { money } = useFormats()
  return (
    <span className="figure" data-muted={value === null || isZero(value) || undefined}>
      {value === null ? "—" : money(value)}
    </span>
  )
}

export const AmountCell = ({ value, ...props }: { value: string | null } & TableTdProps): ReactNode => (
  <Table.Td ta="right" {...props}>
    <Amount value={value} />
  </Table.Td>
)

export const AmountHeading = (props: TableThProps): ReactNode => <Table.Th ta="right" {...props} />
