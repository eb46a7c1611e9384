import { Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { lackingRates, RateName, type RevisedRates } from "../../../src/domain/consolidation/rates/rates.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../../ui/row-actions.tsx"
import { Status } from "../../ui/status.tsx"
import { useVersion } from "../open-version.ts"
import { useRates } from "./queries.ts"
import { RatesDialog, RateTableDialog } from "./rate-dialogs.tsx"
import { rateTexts } from "./texts.ts"
import { useQuote, useRatesSubject, useRateText } from "./wording.ts"

const Actions = ({ rates }: { rates: RevisedRates }): ReactNode => {
  const t = useTexts(rateTexts)
  const subject = useRatesSubject()
  const params = { ...useVersion().params, currency: rates.currency }
  return (
    <ActionsCell>
      <RowAction dialog={(close) => <RatesDialog rates={rates} onClose={close} />}>{t("enter")}</RowAction>
      <RowAction dialog={(close) => <RateTableDialog rates={rates} onClose={close} />}>{t("upload")}</RowAction>
      {rates.is_stored && (
        <Removal
          title={t("removeTitle")}
          warning={t("removeHint", { currency: rates.currency })}
          subject={subject}
          seen={rates}
          request={(headers) => api.rates.remove({ headers, params })}
        />
      )}
    </ActionsCell>
  )
}

const Row = ({ rates }: { rates: RevisedRates }): ReactNode => {
  const t = useTexts(rateTexts)
  const { list } = useFormats()
  const entityName = useEntityName()
  const quote = useQuote()
  const rateText = useRateText()
  const { canChange } = useVersion()
  const notes = [
    list(rates.legal_entity_ids.map(entityName)) || t("unused"),
    rates.file_name !== null && t("fromFile", { file: rates.file_name })
  ]
  return (
    <Table.Tr>
      <Table.Th scope="row">
        {quote(rates)}
        <Text size="xs" c="dimmed">
          {notes.filter(Boolean).join(" · ")}
        </Text>
      </Table.Th>
      {RateName.literals.map((name) => (
        <Table.Td key={name} ta="right" className="figure">
          {lackingRates(rates).includes(name) ? <Status tone="bad">{t("missing")}</Status> : rateText(rates[name])}
        </Table.Td>
      ))}
      {canChange && <Actions rates={rates} />}
    </Table.Tr>
  )
}

/** Nothing where all books are in the currency of the statements. */
export const RatesSection = (): ReactNode => {
  const t = useTexts(rateTexts)
  const { list } = useFormats()
  const entityName = useEntityName()
  const { canChange } = useVersion()
  const all = useRates().data ?? []
  if (all.length === 0) return null
  const needed = all.filter((rates) => rates.legal_entity_ids.length > 0 && lackingRates(rates).length > 0)
  return (
    <>
      {needed.length > 0 && (
        <Notice tone="bad">
          {t("needed", {
            currencies: list(needed.map(({ currency }) => currency)),
            names: list(needed.flatMap(({ legal_entity_ids }) => legal_entity_ids.map(entityName)))
          })}
        </Notice>
      )}
      <Section title={t("title")} hint={t("hint")}>
        <DataTable label={t("title")}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t("currency")}</Table.Th>
              {RateName.literals.map((name) => (
                <AmountHeading key={name}>{t(name)}</AmountHeading>
              ))}
              {canChange && <ActionsHeading />}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {all.map((rates) => (
              <Row key={rates.currency} rates={rates} />
            ))}
          </Table.Tbody>
        </DataTable>
      </Section>
    </>
  )
}
