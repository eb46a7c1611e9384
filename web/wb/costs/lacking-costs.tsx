import { Button, Group, Stack, Table, Text } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import { parseAmount } from "../../../src/domain/language/formats.ts"
import type { ArticlePage } from "../../../src/domain/wb/profit/articles.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { Form } from "../../forms/form.tsx"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { ifMatch } from "../../revisions/revised-change.ts"
import { AmountInput } from "../../ui/amount-input.tsx"
import { AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Notice } from "../../ui/notice.tsx"
import { ArticleName, titleOf } from "../article-name.tsx"
import { profitTexts } from "../profit/texts.ts"
import { wildberriesTexts } from "../texts.ts"
import { costTexts } from "./texts.ts"

interface Props {
  accountId: WbAccountId
  lacking: Pick<ArticlePage, "items" | "total" | "next_cursor">
}

/** The articles that keep the profit unknown, with a field beside each. */
export const LackingCosts = ({ accountId, lacking }: Props): ReactNode => {
  const t = useTexts(costTexts)
  const shared = useTexts(wildberriesTexts)
  const profit = useTexts(profitTexts)
  const { canEdit } = useUser()
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({})
  const items = lacking.items.flatMap(({ nm_id }) => {
    const unit_cost = parseAmount(typed[nm_id] ?? "")
    return unit_cost === undefined ? [] : [{ nm_id, unit_cost }]
  })
  const pathOf = (nmId: string): string => `items.${items.findIndex(({ nm_id }) => nm_id === nmId)}.unit_cost`
  const change = useChange(
    () => api.costs.set({ headers: ifMatch(undefined), params: { id: accountId }, payload: { items } }),
    () => setTyped({})
  )
  return (
    <Form error={change.error} onSubmit={change.mutate}>
      {(unsaid) => (
        <Stack gap="xs">
          <Notice tone="warning" title={profit("withoutCost", { count: lacking.total })}>
            {t(canEdit ? "lackingHint" : "emptyForViewer")}
          </Notice>
          <DataTable label={t("lacking")}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{shared("article")}</Table.Th>
                {canEdit && <AmountHeading w={{ base: 140, sm: 200 }}>{t("unitCost")}</AmountHeading>}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {lacking.items.map((article) => (
                <Table.Tr key={article.nm_id}>
                  <Table.Th scope="row">
                    <ArticleName article={article} />
                  </Table.Th>
                  {canEdit && (
                    <Table.Td>
                      <AmountInput
                        aria-label={t("unitCostOf", { name: titleOf(article) })}
                        inputMode="decimal"
                        path={pathOf(article.nm_id)}
                        value={typed[article.nm_id] ?? ""}
                        onChange={({ target }) => setTyped({ ...typed, [article.nm_id]: target.value })}
                      />
                    </Table.Td>
                  )}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
          <ProblemAlert error={unsaid} />
          <Group justify="space-between" gap="xs">
            <Text size="sm" c="dimmed">
              {lacking.next_cursor !== null && t("lackingMore", { shown: lacking.items.length, total: lacking.total })}
            </Text>
            {canEdit && (
              <Button type="submit" disabled={items.length === 0} loading={change.isPending}>
                {t("saveCosts")}
              </Button>
            )}
          </Group>
        </Stack>
      )}
    </Form>
  )
}
