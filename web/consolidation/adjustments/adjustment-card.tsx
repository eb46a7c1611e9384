import { Box, Group, Paper, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Adjustment } from "../../../src/domain/consolidation/adjustment.ts"
import { useAuthorName } from "../../access/author-name.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"

export const AdjustmentCard = ({ adjustment, actions }: { adjustment: Adjustment; actions?: ReactNode }): ReactNode => {
  const ledger = useTexts(ledgerTexts)
  const authorName = useAuthorName()
  const { time } = useFormats()
  const { description, applies_to, created_by_name, created_at, lines } = adjustment
  return (
    <Paper component="article" withBorder p="sm">
      <Group align="flex-start" gap="sm">
        <Box flex="1 1 18rem" miw={0}>
          <Text size="sm" fw={550}>
            {description}
          </Text>
          <Text size="sm" c="dimmed">
            {ledger(applies_to)} · {authorName(created_by_name)}, {time(created_at)}
          </Text>
          {actions && (
            <Group gap="xs" mt="xs">
              {actions}
            </Group>
          )}
        </Box>
        <Box flex="0 1 28rem" miw={0}>
          <DataTable label={description}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{ledger("account")}</Table.Th>
                <AmountHeading w="38%">{ledger("debit")}</AmountHeading>
                <AmountHeading w="38%">{ledger("credit")}</AmountHeading>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {lines.map(({ account_code, debit, credit }, index) => (
                <Table.Tr key={index}>
                  <Table.Th scope="row">{account_code}</Table.Th>
                  <AmountCell value={debit} />
                  <AmountCell value={credit} />
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
        </Box>
      </Group>
    </Paper>
  )
}
