import { Anchor, Box, Stack, Table } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Pair } from "../../../src/domain/consolidation/intercompany.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Amount, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Status } from "../../ui/status.tsx"
import { pairKey } from "./pair-key.ts"
import { intercompanyTexts } from "./texts.ts"

const tones = { matched: "good", mismatched: "bad", one_sided: "warning" } as const

const PairCell = ({ pair }: { pair: Pair }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const { money } = useFormats()
  return (
    <Anchor component={Link} to={`?pair=${pairKey(pair)}`} replace preventScrollReset size="sm" className="status-link">
      <Stack gap={2} align="flex-end">
        <Amount value={pair.eliminated} />
        <Status tone={tones[pair.status]}>{t(pair.status, { amount: money(pair.difference) })}</Status>
      </Stack>
    </Anchor>
  )
}

/** Creditors down, debtors across. */
export const Matrix = ({ label, pairs }: { label: string; pairs: ReadonlyArray<Pair> }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const entityName = useEntityName()
  const byName = (ids: ReadonlyArray<string>) =>
    [...new Set(ids)].toSorted((a, b) => entityName(a).localeCompare(entityName(b)))
  const creditors = byName(pairs.map(({ creditor_id }) => creditor_id))
  const debtors = byName(pairs.map(({ debtor_id }) => debtor_id))
  return (
    <Box maw={`${24 + 16 * debtors.length}rem`}>
      <DataTable label={label}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th miw={150}>{t("corner")}</Table.Th>
            {debtors.map((id) => (
              <AmountHeading key={id} scope="col" miw={150}>
                {entityName(id)}
              </AmountHeading>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {creditors.map((creditor) => (
            <Table.Tr key={creditor} h={59}>
              <Table.Th scope="row">{entityName(creditor)}</Table.Th>
              {debtors.map((debtor) => {
                const pair = pairs.find((each) => each.creditor_id === creditor && each.debtor_id === debtor)
                return (
                  <Table.Td key={debtor} ta="right" {...(debtor === creditor && { bg: "gray.0" })}>
                    {pair && <PairCell pair={pair} />}
                  </Table.Td>
                )
              })}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </Box>
  )
}
