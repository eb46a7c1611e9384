import { Group, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Document, Header } from "../../src/domain/documents/document.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { usePeriodName } from "../ledger/names.ts"
import { ledgerTexts } from "../ledger/texts.ts"
import { Facts } from "../ui/facts.tsx"
import { Status } from "../ui/status.tsx"
import { documentTexts } from "./texts.ts"

export const HeaderFacts = ({ document }: { document: Document }): ReactNode => {
  const t = useTexts(documentTexts)
  const ledger = useTexts(ledgerTexts)
  const { days } = useFormats()
  const periodName = usePeriodName()
  const { period_from: from, period_to: to } = document

  const withOriginal = (show: (header: Header) => string): ReactNode => {
    const original = show(document.original_values ?? document)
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
  const checked = (printed: string | null, mismatch: string | false): ReactNode => (
    <Group gap="2px 8px">
      <Text size="sm" miw={0}>
        {printed ?? t("notGiven")}
      </Text>
      {mismatch && <Status tone="warning">{mismatch}</Status>}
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
        [
          t("printedCompany"),
          checked(document.company_name, document.counterparty_check === "MISMATCH" && t("otherCompany"))
        ],
        [
          t("printedDates"),
          checked(from && to && days(from, to), document.period_check === "MISMATCH" && t("otherPeriod"))
        ]
      ]}
    />
  )
}
