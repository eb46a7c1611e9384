import { Stack, Table, Text, Title } from "@mantine/core"
import type { ReactNode } from "react"
import type { Pair, Turnover } from "../../../src/domain/consolidation/intercompany.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Dialog } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { SourceLines } from "../source-lines.tsx"
import { intercompanyTexts } from "./texts.ts"

const fields = ["receivable", "payable", "eliminated", "difference"] as const

const turnoverFields = ["sold", "bought", "difference"] as const

const Sales = ({ turnovers }: { turnovers: ReadonlyArray<Turnover> }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const entityName = useEntityName()
  return (
    <DataTable label={t("sales")} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("sales")}</Table.Th>
          {turnoverFields.map((field) => (
            <AmountHeading key={field}>{t(field)}</AmountHeading>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {turnovers.map((turnover) => (
          <Table.Tr key={turnover.seller_id}>
            <Table.Th scope="row">
              {t("sale", { seller: entityName(turnover.seller_id), buyer: entityName(turnover.buyer_id) })}
            </Table.Th>
            {turnoverFields.map((field) => (
              <AmountCell key={field} value={turnover[field]} data-label={t(field)} />
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}

export const PairDialog = ({ pair, onClose }: { pair: Pair; onClose: () => void }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const ledger = useTexts(ledgerTexts)
  const entityName = useEntityName()
  const isReversed = [pair, pair.opening].some(
    (debt) => debt.receivable.startsWith("-") || debt.payable.startsWith("-")
  )
  return (
    <Dialog
      title={t("pairTitle", { creditor: entityName(pair.creditor_id), debtor: entityName(pair.debtor_id) })}
      size={1240}
      onClose={onClose}
    >
      <Stack gap="xs">
        {pair.missing_detail_id !== null && (
          <Notice tone="warning">{t("lacksDetail", { entity: entityName(pair.missing_detail_id) })}</Notice>
        )}
        <DataTable label={t("debt")} stacked>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t(pair.section ?? "debt")}</Table.Th>
              {fields.map((field) => (
                <AmountHeading key={field}>{t(field)}</AmountHeading>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {(
              [
                ["opening", pair.opening],
                ["closing", pair]
              ] as const
            ).map(([stage, debt]) => (
              <Table.Tr key={stage}>
                <Table.Th scope="row">{ledger(stage)}</Table.Th>
                {fields.map((field) => (
                  <AmountCell key={field} value={debt[field]} data-label={t(field)} />
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </DataTable>
        {isReversed && (
          <Text size="xs" c="dimmed">
            {t("reversedDebt")}
          </Text>
        )}
        {pair.turnovers !== null && pair.turnovers.length > 0 && <Sales turnovers={pair.turnovers} />}
        <Title order={3} mt={6}>
          {ledger("sourceRows")}
        </Title>
        <SourceLines lines={pair.lines} />
      </Stack>
    </Dialog>
  )
}
