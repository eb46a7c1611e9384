import { Checkbox, SimpleGrid, Text } from "@mantine/core"
import { Effect, Schema } from "effect"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import type { DateRange } from "../../../src/domain/calendar.ts"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { DetailKind, ImportKind } from "../../../src/domain/wb/imports/import.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { CheckboxGroup } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { AccountField } from "../account-field.tsx"
import { TokenLimitations } from "../accounts/limitations.tsx"
import { importableKinds } from "../accounts/token.ts"
import { useScope } from "../scope.ts"
import { DayFields } from "./day-fields.tsx"
import { importTexts } from "./texts.ts"

interface Props {
  account: WbAccount
  period: DateRange
  /** Those ticked at first; all by default. */
  kinds?: ReadonlyArray<ImportKind>
  onClose: () => void
}

const isDetail = Schema.is(DetailKind)

export const ImportDialog = ({ onClose, ...initial }: Props): ReactNode => {
  const t = useTexts(importTexts)
  const { accounts, linkTo } = useScope()
  const navigate = useNavigate()
  const [account, setAccount] = useState(initial.account)
  const [period, setPeriod] = useState(initial.period)
  const [wanted, setWanted] = useState<ReadonlyArray<ImportKind>>(initial.kinds ?? ImportKind.literals)
  const allowed = importableKinds(account)
  const hasReports = allowed.includes("report") && wanted.includes("report")
  const comesWithReports = (kind: ImportKind): boolean => hasReports && isDetail(kind)
  const kinds = allowed.filter((kind) => wanted.includes(kind) || comesWithReports(kind))

  const change = useChange(
    () =>
      Effect.forEach(kinds.filter((kind) => !comesWithReports(kind)).toReversed(), (kind) =>
        api.wbImports.create({
          params: { id: account.id },
          payload: { kind, date_from: period.from, date_to: period.to }
        })
      ),
    () => {
      onClose()
      return navigate(linkTo("imports", { account: account.id }))
    }
  )
  return (
    <FormDialog
      title={t("startTitle")}
      submitLabel={t("start")}
      change={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <AccountField
        accounts={accounts.filter((each) => importableKinds(each).length > 0)}
        value={account}
        onChange={setAccount}
      />
      <DayFields value={period} onChange={setPeriod} />
      <CheckboxGroup label={t("what")} path="kind" value={kinds} onChange={setWanted}>
        <SimpleGrid cols={2} spacing={8} mt={6} style={{ gridAutoFlow: "column", gridTemplateRows: "repeat(3, auto)" }}>
          {ImportKind.literals.map((kind) => (
            <Checkbox
              key={kind}
              value={kind}
              label={t(kind)}
              disabled={!allowed.includes(kind) || comesWithReports(kind)}
              required={kinds.length === 0}
            />
          ))}
        </SimpleGrid>
      </CheckboxGroup>
      <Text size="xs" c="dimmed">
        {kinds.some(comesWithReports) && `${t("withReports")} `}
        {t("startHint")}
      </Text>
      <TokenLimitations account={account} />
    </FormDialog>
  )
}
