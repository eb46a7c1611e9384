import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { amountFields, type Amounts } from "../../src/domain/ledger/amounts.ts"
import { useTexts } from "../language/texts.ts"
import { AmountCell, AmountHeading } from "../ui/amount.tsx"
import { ledgerTexts } from "./texts.ts"

/** The two-row heading of the six amounts, after a first column with the given name. */
export const AmountsHead = ({ first }: { first: string }): ReactNode => {
  const t = useTexts(ledgerTexts)
  return (
    <Table.Thead>
      <Table.Tr bd="none">
        <Table.Th rowSpan={2}>{first}</Table.Th>
        {(["opening", "turnover", "closing"] as const).map((stage) => (
          <AmountHeading key={stage} colSpan={2} scope="colgroup" pb={0} c="var(--mantine-color-text)">
            {t(stage)}
          </AmountHeading>
        ))}
      </Table.Tr>
      <Table.Tr>
        {amountFields.map((field) => (
          <AmountHeading key={field} scope="col" pt={0}>
            {t(field.endsWith("debit") ? "debit" : "credit")}
          </AmountHeading>
        ))}
      </Table.Tr>
    </Table.Thead>
  )
}

export const AmountsRow = ({
  label,
  amounts,
  strong
}: {
  label: ReactNode
  amounts: Amounts
  strong?: boolean
}): ReactNode => (
  <Table.Tr {...(strong && { fw: 600 })}>
    <Table.Th scope="row" fw="inherit">
      {label}
    </Table.Th>
    {amountFields.map((field) => (
      <AmountCell key={field} value={amounts[field]} />
    ))}
  </Table.Tr>
)
