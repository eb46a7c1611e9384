import { Stack, Table, Title } from "@mantine/core"
import type { ReactNode } from "react"
import type { ComparisonRow } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Dialog } from "../../ui/dialog.tsx"
import { Status } from "../../ui/status.tsx"
import { SourceLines } from "../source-lines.tsx"
import { Explanations } from "./explanations.tsx"
import { useRuleName } from "./rule-name.ts"
import { fieldTexts, comparisonTexts } from "./texts.ts"

/** Both sides of one comparison: the rows of the books, and the reports. */
export const RowDialog = ({ row, onClose }: { row: ComparisonRow; onClose: () => void }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const ledger = useTexts(ledgerTexts)
  const fieldName = useTexts(fieldTexts)
  const ruleName = useRuleName()
  const entityName = useEntityName()
  const { days } = useFormats()
  const lines = [...row.lines, ...(row.by_counterparty?.lines ?? [])]
  return (
    <Dialog title={`${ruleName(row.rule.name)} · ${entityName(row.legal_entity_id)}`} size={1240} onClose={onClose}>
      <Stack gap="xs">
        <Explanations row={row} />
        {lines.length > 0 && (
          <>
            <Title order={3}>{ledger("sourceRows")}</Title>
            <SourceLines lines={lines} />
          </>
        )}
        {row.reports.length > 0 && (
          <>
            <Title order={3} mt={6}>
              {t("reports")}
            </Title>
            <DataTable label={t("reports")}>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{ledger("period")}</Table.Th>
                  <Table.Th>{t("report")}</Table.Th>
                  <AmountHeading>{fieldName(row.rule.field)}</AmountHeading>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {row.reports.map((report, index) => (
                  <Table.Tr key={index}>
                    <Table.Td>{days(report.date_from, report.date_to)}</Table.Td>
                    <Table.Td>
                      {report.report_id ?? "—"} {report.is_buyout && <Status tone="neutral">{t("buyout")}</Status>}
                    </Table.Td>
                    <AmountCell value={report.amount} />
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </DataTable>
          </>
        )}
      </Stack>
    </Dialog>
  )
}
