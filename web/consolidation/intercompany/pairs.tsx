import { Anchor, Group, Stack, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Pair } from "../../../src/domain/consolidation/intercompany.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Amount, AmountCell, AmountHeading, isZero } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Status } from "../../ui/status.tsx"
import { useFirstRows } from "../first-rows.tsx"
import { pairKey } from "./pair-key.ts"
import { intercompanyTexts } from "./texts.ts"

const tones = { matched: "good", mismatched: "bad", one_sided: "warning" } as const

const salesDiffer = ({ turnovers }: Pair): boolean => turnovers?.some(({ difference }) => !isZero(difference)) ?? false

const needsLook = (pair: Pair): boolean => pair.status !== "matched" || salesDiffer(pair)

const Outcome = ({ pair }: { pair: Pair }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const { money } = useFormats()
  const differsAtOpeningOnly = pair.status === "mismatched" && isZero(pair.difference)
  return (
    <Anchor component={Link} to={`?pair=${pairKey(pair)}`} replace preventScrollReset size="sm" className="status-link">
      <Stack gap={2} align="flex-end">
        <Amount value={pair.eliminated} />
        <Group gap={4} justify="flex-end">
          <Status tone={tones[pair.status]}>
            {differsAtOpeningOnly
              ? t("openingDiffers", { amount: money(pair.opening.difference) })
              : t(pair.status === "mismatched" ? "differsBy" : pair.status, { amount: money(pair.difference) })}
          </Status>
          {pair.status !== "one_sided" && salesDiffer(pair) && <Status tone="warning">{t("salesDiffer")}</Status>}
        </Group>
      </Stack>
    </Anchor>
  )
}

/** Those that differ come first. */
export const Pairs = ({ pairs }: { pairs: ReadonlyArray<Pair> }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const entityName = useEntityName()
  const { shown, more } = useFirstRows(pairs.toSorted((a, b) => Number(needsLook(b)) - Number(needsLook(a))))
  return (
    <>
      <DataTable label={t("debts")} stacked>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("creditor")}</Table.Th>
            <Table.Th>{t("debtor")}</Table.Th>
            <AmountHeading>{t("receivable")}</AmountHeading>
            <AmountHeading>{t("payable")}</AmountHeading>
            <AmountHeading>{t("eliminated")}</AmountHeading>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {shown.map((pair) => (
            <Table.Tr key={pairKey(pair)}>
              <Table.Td data-label={t("creditor")}>
                {entityName(pair.creditor_id)}
                {pair.section && (
                  <Text size="xs" c="dimmed">
                    {t(pair.section)}
                  </Text>
                )}
              </Table.Td>
              <Table.Td data-label={t("debtor")}>{entityName(pair.debtor_id)}</Table.Td>
              <AmountCell value={pair.receivable} data-label={t("receivable")} />
              <AmountCell value={pair.payable} data-label={t("payable")} />
              <Table.Td ta="right" data-label={t("eliminated")}>
                <Outcome pair={pair} />
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
      {more}
    </>
  )
}
