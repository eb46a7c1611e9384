import { Anchor, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { ComparisonRow } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Status } from "../../ui/status.tsx"
import { Explanations } from "./explanations.tsx"
import { useRuleName } from "./rule-name.ts"
import { fieldTexts, comparisonTexts } from "./texts.ts"

const amounts = ["wb", "books", "difference", "buyouts"] as const
const tones = {
  matched: "good",
  mismatched: "bad",
  not_proven: "warning",
  informational: "neutral",
  no_data: "warning"
} as const

interface Props {
  label: string
  rows: ReadonlyArray<ComparisonRow>
  onOpen: (row: ComparisonRow) => void
}

export const Comparisons = ({ label, rows, onOpen }: Props): ReactNode => {
  const t = useTexts(comparisonTexts)
  const common = useTexts(commonTexts)
  const ledger = useTexts(ledgerTexts)
  const fieldName = useTexts(fieldTexts)
  const ruleName = useRuleName()
  return (
    <DataTable label={label} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th miw={240}>{t("rule")}</Table.Th>
          <Table.Th w={150}>{common("status")}</Table.Th>
          {amounts.map((amount) => (
            <AmountHeading key={amount} w={140}>
              {t(amount)}
            </AmountHeading>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row, index) => (
          <Table.Tr key={index}>
            <Table.Th scope="row">
              <Anchor component="button" size="sm" fw={550} ta="left" onClick={() => onOpen(row)}>
                {ruleName(row.rule.name)}
              </Anchor>
              <Text size="xs" c="dimmed">
                {[
                  fieldName(row.rule.field),
                  `${ledger(row.rule.side)} ${row.rule.accounts.join(", ")}`,
                  row.rule.counterparties.join(", "),
                  t(row.rule.buyouts === "include" ? "withBuyouts" : "withoutBuyouts")
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </Text>
              <Explanations row={row} />
            </Table.Th>
            <Table.Td>
              <Status tone={tones[row.status]}>{t(row.status)}</Status>
            </Table.Td>
            {amounts.map((amount) => (
              <AmountCell key={amount} value={row[amount]} data-label={t(amount)} />
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
