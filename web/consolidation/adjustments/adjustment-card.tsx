import { Box, Group, Paper, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Adjustment } from "../../../src/domain/consolidation/adjustment.ts"
import { useAuthorName } from "../../access/author-name.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Status } from "../../ui/status.tsx"
import { useLineName } from "../statements/names.ts"
import { adjustmentTexts } from "./texts.ts"

interface Props {
  adjustment: Adjustment
  /** It comes from an earlier period. */
  isCarried?: boolean
  actions?: ReactNode
}

export const AdjustmentCard = ({ adjustment, isCarried, actions }: Props): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const lineName = useLineName()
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
          {isCarried && <Status tone="busy">{t(`carried_${applies_to}`)}</Status>}
          {adjustment.reverses && <Status tone="neutral">{t("willReverse")}</Status>}
          {actions && (
            <Group gap="xs" mt="xs">
              {actions}
            </Group>
          )}
        </Box>
        <Box flex="0 1 34rem" miw={0}>
          <DataTable label={description}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t("target")}</Table.Th>
                <AmountHeading w="27%">{ledger("debit")}</AmountHeading>
                <AmountHeading w="27%">{ledger("credit")}</AmountHeading>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {lines.map(({ account_code, line, debit, credit }, index) => (
                <Table.Tr key={index}>
                  <Table.Th scope="row">{line === undefined ? account_code : lineName(line)}</Table.Th>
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
