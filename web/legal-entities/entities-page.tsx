import { Table, Text } from "@mantine/core"
import { IconBuilding } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { LegalEntity } from "../../src/domain/legal-entity.ts"
import { useUser } from "../access/session/session.ts"
import { useEntitySubject } from "../access/subjects.ts"
import { api } from "../api/client.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { DataTable } from "../ui/data-table.tsx"
import { DialogButton } from "../ui/dialog.tsx"
import { Page } from "../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../ui/row-actions.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { EntityDialog } from "./entity-dialog.tsx"
import { entityTexts } from "./texts.ts"

const EntityRow = ({ entity }: { entity: LegalEntity }): ReactNode => {
  const t = useTexts(entityTexts)
  const common = useTexts(commonTexts)
  const { isAdmin } = useUser()
  const subject = useEntitySubject()
  return (
    <Table.Tr>
      <Table.Td fw={500}>
        {entity.name}
        <Text size="xs" c="dimmed">
          {entity.aliases.join(" · ")}
        </Text>
      </Table.Td>
      <Table.Td className="figure">{entity.tax_id}</Table.Td>
      <Table.Td>{t(entity.chart)}</Table.Td>
      <Table.Td>{entity.currency}</Table.Td>
      {isAdmin && (
        <ActionsCell>
          <RowAction dialog={(close) => <EntityDialog entity={entity} onClose={close} />}>{common("edit")}</RowAction>
          <Removal
            title={t("removeTitle", { name: entity.name })}
            warning={t("removeWarning")}
            subject={subject}
            seen={entity}
            request={(headers) => api.legalEntities.remove({ headers, params: { id: entity.id } })}
          />
        </ActionsCell>
      )}
    </Table.Tr>
  )
}

export const EntitiesPage = (): ReactNode => {
  const t = useTexts(entityTexts)
  const common = useTexts(commonTexts)
  const { isAdmin } = useUser()
  const add = isAdmin && <DialogButton dialog={(close) => <EntityDialog onClose={close} />}>{t("add")}</DialogButton>
  return (
    <Page title={t("title")} subtitle={t("subtitle")} actions={add}>
      <Loaded query={useLegalEntities()}>
        {(entities) =>
          entities.length === 0 ? (
            <Empty icon={IconBuilding} title={t("empty")} hint={t(isAdmin ? "emptyHint" : "noAccessHint")} />
          ) : (
            <DataTable label={t("title")} stacked>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{common("name")}</Table.Th>
                  <Table.Th>{t("taxId")}</Table.Th>
                  <Table.Th>{t("chart")}</Table.Th>
                  <Table.Th>{t("currency")}</Table.Th>
                  {isAdmin && <ActionsHeading />}
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {entities.map((entity) => (
                  <EntityRow key={entity.id} entity={entity} />
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
    </Page>
  )
}
