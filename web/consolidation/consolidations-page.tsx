import { Anchor, Table } from "@mantine/core"
import { IconPlus, IconStack2 } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { datesOfPeriod } from "../../src/domain/ledger/period.ts"
import { useUser } from "../access/session/session.ts"
import { useConsolidations } from "../api/consolidations.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { UploadZone } from "../documents/files/upload-zone.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { ledgerTexts } from "../ledger/texts.ts"
import { WithEntities } from "../legal-entities/with-entities.tsx"
import { DataTable } from "../ui/data-table.tsx"
import { DialogButton } from "../ui/dialog.tsx"
import { Page } from "../ui/page.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { Status } from "../ui/status.tsx"
import { NewConsolidationDialog } from "./consolidation-dialogs.tsx"
import { consolidationTexts } from "./texts.ts"

const latestFirst = (a: Consolidation, b: Consolidation): number =>
  datesOfPeriod(b).to.localeCompare(datesOfPeriod(a).to) || b.created_at.localeCompare(a.created_at)

const ConsolidationTable = ({ consolidations }: { consolidations: ReadonlyArray<Consolidation> }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const common = useTexts(commonTexts)
  const ledger = useTexts(ledgerTexts)
  const { days } = useFormats()
  return (
    <DataTable label={t("consolidations")} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{common("name")}</Table.Th>
          <Table.Th w="30%">{ledger("period")}</Table.Th>
          <Table.Th w="20%">{common("status")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {consolidations.toSorted(latestFirst).map(({ id, name, current_version_id: verified, ...period }) => (
          <Table.Tr key={id}>
            <Table.Td>
              <Anchor component={Link} to={`/consolidations/${id}`} size="sm" fw={500}>
                {name}
              </Anchor>
            </Table.Td>
            <Table.Td>{days(datesOfPeriod(period).from, datesOfPeriod(period).to)}</Table.Td>
            <Table.Td>
              <Status tone={verified ? "good" : "neutral"}>{t(verified ? "hasVerified" : "inProgress")}</Status>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}

export const ConsolidationsPage = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { canEdit, isAdmin } = useUser()
  const { data: entities = [] } = useLegalEntities()
  const consolidations = useConsolidations()
  const create = canEdit && entities.length > 0 && (
    <DialogButton
      leftSection={<IconPlus size={16} aria-hidden />}
      dialog={(close) => <NewConsolidationDialog entities={entities} onClose={close} />}
    >
      {t("create")}
    </DialogButton>
  )
  return (
    <Page title={t("consolidations")} subtitle={t("subtitle")} actions={create}>
      {(isAdmin || create) && <UploadZone />}
      <WithEntities>
        {() => (
          <Loaded query={consolidations}>
            {(items) =>
              items.length > 0 ? (
                <ConsolidationTable consolidations={items} />
              ) : (
                <Empty icon={IconStack2} title={t("empty")} hint={t(canEdit ? "emptyHint" : "emptyForViewer")} />
              )
            }
          </Loaded>
        )}
      </WithEntities>
    </Page>
  )
}
