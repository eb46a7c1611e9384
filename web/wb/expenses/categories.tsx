import { Progress, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { RangeQuery } from "../../../src/domain/wb/profit/range.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Loaded } from "../../ui/states.tsx"
import { expenseTexts } from "./texts.ts"

/** What the summary's expenses for these dates and accounts consist of. */
export const ExpenseCategories = ({ range }: { range: RangeQuery & { readonly nm_id?: string } }): ReactNode => {
  const t = useTexts(expenseTexts)
  const common = useTexts(commonTexts)
  const { days } = useFormats()
  const categories = useRead(["expense-categories", range], api.expenses.categories({ query: range }))
  return (
    <Loaded query={categories}>
      {({ items, total }) =>
        items.length === 0 ? (
          <Text size="sm" c="dimmed">
            {t("noneInPeriod")}
          </Text>
        ) : (
          <DataTable label={t("byCategory")}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t("category")}</Table.Th>
                <Table.Th w="40%" visibleFrom="sm">
                  {t("share")}
                </Table.Th>
                <AmountHeading>{t("inPeriod", { days: days(range.date_from, range.date_to) })}</AmountHeading>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {items.map(({ category, amount }) => (
                <Table.Tr key={category}>
                  <Table.Th scope="row">{category}</Table.Th>
                  <Table.Td visibleFrom="sm" style={{ verticalAlign: "middle" }}>
                    <Progress value={(100 * Number(amount)) / Number(total)} aria-hidden />
                  </Table.Td>
                  <AmountCell value={amount} />
                </Table.Tr>
              ))}
              <Table.Tr fw={600}>
                <Table.Th scope="row" fw={600}>
                  {common("total")}
                </Table.Th>
                <Table.Td visibleFrom="sm" />
                <AmountCell value={total} />
              </Table.Tr>
            </Table.Tbody>
          </DataTable>
        )
      }
    </Loaded>
  )
}
