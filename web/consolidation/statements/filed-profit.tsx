import { Table, Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { Effect } from "effect"
import type { ReactNode } from "react"
import { FiledProfit } from "../../../src/domain/consolidation/statements/filed-profit.ts"
import type { Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { parseAmount } from "../../../src/domain/language/formats.ts"
import { sum, toMoney } from "../../../src/domain/money.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { AmountInput } from "../../ui/amount-input.tsx"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Dialog, FormDialog } from "../../ui/dialog.tsx"
import { ActionsCell, ActionsHeading, RowAction } from "../../ui/row-actions.tsx"
import { Loaded } from "../../ui/states.tsx"
import { Status } from "../../ui/status.tsx"
import { useVersion } from "../open-version.ts"
import { amountOf } from "./figures.ts"
import { useFiledProfits } from "./queries.ts"
import { filedTexts, statementTexts } from "./texts.ts"

interface Props {
  statements: Statements
  onClose: () => void
}

const profitOf = (statements: Statements, part: string) =>
  amountOf(statements, { code: "2400", column: "period", part })

const FiledProfitForm = ({
  statements,
  entityId,
  filed,
  onClose
}: Props & { entityId: LegalEntityId; filed: FiledProfit | undefined }): ReactNode => {
  const t = useTexts(filedTexts)
  const { money, days } = useFormats()
  const params = { ...useVersion().params, legal_entity_id: entityId }
  const form = useForm({ initialValues: { net_profit: filed ? money(filed.net_profit) : "" } })
  const net_profit = parseAmount(form.values.net_profit)
  const present = profitOf(statements, entityId)
  const save = useRevisedChange(
    {
      subject: { schema: FiledProfit, factsOf: (value) => [[t("field"), money(value.net_profit)]] },
      seen: filed,
      isSaved: (current) => current.net_profit === net_profit
    },
    (headers): Effect.Effect<unknown, unknown> =>
      net_profit === undefined
        ? api.statements.removeFiledProfit({ headers, params })
        : api.statements.setFiledProfit({ headers, params, payload: { net_profit } }),
    onClose
  )
  const { date_from, date_to, currency } = statements
  return (
    <FormDialog
      title={useEntityName()(entityId)}
      size="lg"
      change={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Text size="sm">
        {t("hint", { currency })} {!date_from.endsWith("-01-01") && t("partOfYear")}
      </Text>
      <AmountInput
        label={t("fieldFor", { period: days(date_from, date_to) })}
        description={t(filed ? "clearHint" : "estimated", { amount: money(present) })}
        required={filed === undefined}
        withAsterisk={false}
        data-autofocus
        {...form.getInputProps("net_profit")}
      />
      {net_profit !== undefined && net_profit !== present && (
        <Text size="sm" role="status">
          {t("difference", { amount: money(toMoney(sum([net_profit]).minus(present))) })}
        </Text>
      )}
    </FormDialog>
  )
}

/** The companies whose year is closed, each with its estimate or the profit that was entered for it. */
export const FiledProfitsDialog = ({ statements, onClose }: Props): ReactNode => {
  const t = useTexts(filedTexts)
  const shared = useTexts(statementTexts)
  const common = useTexts(commonTexts)
  const estimated = statements.estimates.filter(({ reason }) => reason === "year_closed")
  const row = (id: LegalEntityId, name: string, filed: FiledProfit | undefined): ReactNode =>
    (filed !== undefined || estimated.some(({ legal_entity_id }) => legal_entity_id === id)) && (
      <Table.Tr key={id}>
        <Table.Th scope="row">{name}</Table.Th>
        <AmountCell value={profitOf(statements, id)} />
        <Table.Td>
          <Status tone={filed ? "good" : "warning"}>{filed ? t("filed") : shared("estimate")}</Status>
        </Table.Td>
        <ActionsCell>
          <RowAction
            dialog={(close) => <FiledProfitForm statements={statements} entityId={id} filed={filed} onClose={close} />}
          >
            {filed ? common("edit") : t("enter")}
          </RowAction>
        </ActionsCell>
      </Table.Tr>
    )
  return (
    <Dialog title={t("title")} size="xl" onClose={onClose}>
      <Loaded query={useFiledProfits()}>
        {(filedProfits) => (
          <DataTable label={t("title")}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{common("legalEntity")}</Table.Th>
                <AmountHeading>{t("field")}</AmountHeading>
                <Table.Th>{common("status")}</Table.Th>
                <ActionsHeading />
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {statements.entities.map(({ id, name }) =>
                row(
                  id,
                  name,
                  filedProfits.find(({ legal_entity_id }) => legal_entity_id === id)
                )
              )}
            </Table.Tbody>
          </DataTable>
        )}
      </Loaded>
    </Dialog>
  )
}
