import { Table } from "@mantine/core"
import { IconReceiptTax } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import type { TaxSetting } from "../../../src/domain/wb/profit/tax.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton } from "../../ui/dialog.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../../ui/row-actions.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { AccountFilter } from "../filters.tsx"
import { useScope } from "../scope.ts"
import { useRatesSubject } from "../subjects.ts"
import { wildberriesTexts } from "../texts.ts"
import { RatesDialog } from "./rates-dialog.tsx"
import { taxTexts } from "./texts.ts"

const RatesRow = ({ entityId, setting }: { entityId: LegalEntityId; setting: TaxSetting }): ReactNode => {
  const t = useTexts(taxTexts)
  const common = useTexts(commonTexts)
  const { day, percent } = useFormats()
  const { canEdit } = useUser()
  const subject = useRatesSubject()
  const { valid_from, vat_rate, tax_rate, tax_base } = setting
  return (
    <Table.Tr>
      <Table.Th scope="row">{day(valid_from)}</Table.Th>
      <Table.Td>{percent(vat_rate)}</Table.Td>
      <Table.Td>{t(`${tax_base}Tax`, { rate: percent(tax_rate) })}</Table.Td>
      {canEdit && (
        <ActionsCell>
          <RowAction dialog={(close) => <RatesDialog entityId={entityId} setting={setting} onClose={close} />}>
            {common("edit")}
          </RowAction>
          <Removal
            title={t("removeTitle", { day: day(valid_from) })}
            warning={t("removeWarning")}
            subject={subject}
            seen={setting}
            request={(headers) => api.taxSettings.remove({ headers, params: { id: entityId, valid_from } })}
          />
        </ActionsCell>
      )}
    </Table.Tr>
  )
}

export const TaxTab = (): ReactNode => {
  const t = useTexts(taxTexts)
  const shared = useTexts(wildberriesTexts)
  const { canEdit } = useUser()
  const id = useScope().account.legal_entity_id
  const title = t("title", { name: useEntityName()(id) })
  const settings = useRead(
    ["tax-settings", id],
    allPages((query) => api.taxSettings.list({ params: { id }, query }))
  )
  const actions = (
    <>
      <AccountFilter />
      {canEdit && (
        <DialogButton variant="default" dialog={(close) => <RatesDialog entityId={id} onClose={close} />}>
          {t("add")}
        </DialogButton>
      )}
    </>
  )
  return (
    <Section title={title} hint={t("hint")} actions={actions}>
      <Loaded query={settings}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={IconReceiptTax} title={t("empty")} hint={t("emptyHint")} />
          ) : (
            <DataTable label={title}>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{shared("validFrom")}</Table.Th>
                  <Table.Th>{t("vat")}</Table.Th>
                  <Table.Th>{t("tax")}</Table.Th>
                  {canEdit && <ActionsHeading />}
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {items.map((setting) => (
                  <RatesRow key={setting.valid_from} entityId={id} setting={setting} />
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
    </Section>
  )
}
