import { Badge, Group, Table, Text } from "@mantine/core"
import { IconSearchOff } from "@tabler/icons-react"
import { type ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import type { UnitCost } from "../../../src/domain/wb/costs/costs.ts"
import { matchesSearch } from "../../../src/domain/wb/profit/articles.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useQueryString } from "../../ui/address.ts"
import { Amount, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { useLongList } from "../../ui/long-list.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../../ui/row-actions.tsx"
import { Empty } from "../../ui/states.tsx"
import { ArticleName, titleOf } from "../article-name.tsx"
import { useCostSubject } from "../subjects.ts"
import { wildberriesTexts } from "../texts.ts"
import { CostDialog } from "./cost-dialogs.tsx"
import { costTexts } from "./texts.ts"

const ROWS_AT_A_TIME = 100

const CostRow = ({ accountId, cost }: { accountId: WbAccountId; cost: UnitCost }): ReactNode => {
  const t = useTexts(costTexts)
  const common = useTexts(commonTexts)
  const { day } = useFormats()
  const { canEdit } = useUser()
  const subject = useCostSubject()
  return (
    <Table.Tr>
      <Table.Th scope="row">
        <ArticleName article={cost} />
        <Group gap="xs">
          {cost.barcode !== null && cost.barcode !== titleOf(cost) && (
            <Text size="xs" c="dimmed">
              {t("ofBarcode", { barcode: cost.barcode })}
            </Text>
          )}
          {cost.is_waiting && (
            <Badge variant="light" color="gray" tt="none">
              {t("waiting")}
            </Badge>
          )}
        </Group>
      </Table.Th>
      <Table.Td ta="right">
        <Amount value={cost.unit_cost} />
        {cost.valid_from !== null && (
          <Text size="xs" c="dimmed">
            {t("from", { day: day(cost.valid_from) })}
          </Text>
        )}
      </Table.Td>
      {canEdit && (
        <ActionsCell>
          {cost.nm_id !== null && (
            <RowAction dialog={(close) => <CostDialog accountId={accountId} cost={cost} onClose={close} />}>
              {common("edit")}
            </RowAction>
          )}
          <Removal
            title={t("removeTitle", { name: titleOf(cost) })}
            warning={t("removeWarning")}
            subject={subject}
            seen={cost}
            request={(headers) => api.costs.remove({ headers, params: { id: accountId, cost_id: cost.id } })}
          />
        </ActionsCell>
      )}
    </Table.Tr>
  )
}

const byArticleAndDay = (a: UnitCost, b: UnitCost): number =>
  titleOf(a).localeCompare(titleOf(b)) ||
  (a.nm_id ?? "").localeCompare(b.nm_id ?? "") ||
  (a.barcode ?? "").localeCompare(b.barcode ?? "") ||
  (a.valid_from ?? "").localeCompare(b.valid_from ?? "")

export const CostTable = ({
  accountId,
  costs
}: {
  accountId: WbAccountId
  costs: ReadonlyArray<UnitCost>
}): ReactNode => {
  const t = useTexts(costTexts)
  const shared = useTexts(wildberriesTexts)
  const { canEdit } = useUser()
  const matches = matchesSearch(useQueryString()[0].get("search") ?? "")
  const rows = costs
    .filter(({ nm_id, vendor_code, title, barcode }) => matches([nm_id, vendor_code, title, barcode]))
    .sort(byArticleAndDay)
  const { shown, showMore } = useLongList(rows, ROWS_AT_A_TIME)
  if (rows.length === 0) return <Empty icon={IconSearchOff} title={shared("noMatch")} hint={shared("noMatchHint")} />
  return (
    <>
      <DataTable label={t("title")}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{shared("article")}</Table.Th>
            <AmountHeading>{t("unitCost")}</AmountHeading>
            {canEdit && <ActionsHeading />}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {shown.map((cost) => (
            <CostRow key={cost.id} accountId={accountId} cost={cost} />
          ))}
        </Table.Tbody>
      </DataTable>
      {showMore}
    </>
  )
}
