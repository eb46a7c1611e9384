import { Paper, Table } from "@mantine/core"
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
          <Table.Th key={stage} colSpan={2} scope="colgroup" ta="center" pb={2} className="stage">
            {t(stage)}
          </Table.Th>
        ))}
      </Table.Tr>
      <Table.Tr>
        {amountFields.map((field) => (
          <AmountHeading key={field} scope="col" pt={0} data-field={field}>
            {t(field.endsWith("debit") ? "debit" : "credit")}
          </AmountHeading>
        ))}
      </Table.Tr>
    </Table.Thead>
  )
}

/** With the point, as in "999999999.99". A table with a longer amount is set in a smaller type. */
export const LONGEST_IN_FULL_SIZE = 12

const weights = { plain: {}, strong: { fw: 600 }, aside: { c: "dimmed" } }

interface RowProps {
  label: ReactNode
  amounts: Amounts
  weight?: keyof typeof weights
}

export const AmountsRow = ({ label, amounts, weight = "plain" }: RowProps): ReactNode => (
  <Table.Tr
    {...weights[weight]}
    data-long={amountFields.some((field) => amounts[field].length > LONGEST_IN_FULL_SIZE) || undefined}
  >
    <Table.Th scope="row" fw="inherit" pl={weight === "aside" ? "xl" : "sm"}>
      {label}
    </Table.Th>
    {amountFields.map((field) => (
      <AmountCell key={field} data-field={field} value={amounts[field]} />
    ))}
  </Table.Tr>
)

export const AmountsTable = ({
  label,
  first,
  children
}: {
  label: string
  first: string
  children: ReactNode
}): ReactNode => (
  <Paper withBorder className="table-frame amounts" role="group" aria-label={label} tabIndex={0}>
    <Table miw="calc(var(--names-width) + 48rem)" aria-label={label}>
      <colgroup>
        <col />
        <col span={6} style={{ width: "8rem" }} />
      </colgroup>
      <AmountsHead first={first} />
      <Table.Tbody>{children}</Table.Tbody>
    </Table>
  </Paper>
)
