import { Group, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Document, Header } from "../../src/domain/documents/document.ts"
import type { StoredFile } from "../../src/domain/documents/file.ts"
import { originalHeader } from "../../src/domain/documents/header-edit.ts"
import { isCompanySettled, isPeriodSettled } from "../../src/domain/documents/settled.ts"
import { useConsolidations } from "../api/consolidations.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { usePeriodName } from "../ledger/names.ts"
import { ledgerTexts } from "../ledger/texts.ts"
import { Facts } from "../ui/facts.tsx"
import { Status } from "../ui/status.tsx"
import { documentTexts } from "./texts.ts"

export const HeaderFacts = ({ document, file }: { document: Document; file: StoredFile | undefined }): ReactNode => {
  const t = useTexts(documentTexts)
  const ledger = useTexts(ledgerTexts)
  const { days } = useFormats()
  const periodName = usePeriodName()
  const { period_from: from, period_to: to } = document
  const entity = useLegalEntities().data?.find(({ id }) => id === document.legal_entity_id)
  const consolidation = useConsolidations().data?.find(({ id }) => id === file?.consolidation_id)

  const companyMark =
    entity && isCompanySettled(document, entity) ? (
      <Status tone="good">{t("companySettled")}</Status>
    ) : (
      document.counterparty_check === "MISMATCH" && <Status tone="warning">{t("otherCompany")}</Status>
    )
  const periodMark =
    consolidation && isPeriodSettled(document, consolidation) ? (
      <Status tone="neutral">{t("periodSettled")}</Status>
    ) : (
      document.period_check === "MISMATCH" && <Status tone="warning">{t("otherPeriod")}</Status>
    )

  const withOriginal = (show: (header: Header) => string): ReactNode => {
    const original = show(originalHeader(document))
    return (
      <Group gap="0 8px">
        <Text size="sm" fw={550}>
          {show(document)}
        </Text>
        {original !== show(document) && (
          <Text size="sm" c="dimmed">
            {t("asRead", { value: original })}
          </Text>
        )}
      </Group>
    )
  }
  const checked = (printed: string | null, mark: ReactNode): ReactNode => (
    <Group gap="2px 8px">
      <Text size="sm" miw={0}>
        {printed ?? t("notGiven")}
      </Text>
      {mark}
    </Group>
  )

  return (
    <Facts
      facts={[
        [ledger("period"), withOriginal(periodName)],
        [
          ledger("account"),
          withOriginal(
            (header) => header.osv_account_code ?? t(document.kind === "COMPANY" ? "allAccounts" : "notGiven")
          )
        ],
        [t("printedCompany"), checked(document.company_name, companyMark)],
        [t("printedDates"), checked(from && to && days(from, to), periodMark)]
      ]}
    />
  )
}
