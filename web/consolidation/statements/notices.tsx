import { Button } from "@mantine/core"
import { useState, type ReactNode } from "react"
import { entitiesLackingDetail } from "../../../src/domain/consolidation/statements/removal.ts"
import type { Estimate, Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Notice } from "../../ui/notice.tsx"
import { useUnmappedAccounts } from "../account-rules/queries.ts"
import { ChooseLine } from "../account-rules/rules-dialog.tsx"
import { useVersion } from "../open-version.ts"
import { useReadiness } from "../readiness/queries.ts"
import { FiledProfitsDialog } from "./filed-profit.tsx"
import { useFiledProfits } from "./queries.ts"
import { statementTexts } from "./texts.ts"

const MOST_NAMED = 5

const useShortList = (): ((names: ReadonlyArray<string>) => string) => {
  const t = useTexts(statementTexts)
  const { list } = useFormats()
  return (names) =>
    names.length > MOST_NAMED + 1
      ? t("andMore", { names: names.slice(0, MOST_NAMED).join(", "), more: names.length - MOST_NAMED })
      : list(names)
}

/** Stays after the blocker is waived, and in the verified version. */
export const LackOfDetail = (): ReactNode => {
  const t = useTexts(statementTexts)
  const entityName = useEntityName()
  const shortList = useShortList()
  const readiness = useReadiness().data
  const names = readiness === undefined ? [] : entitiesLackingDetail(readiness).map(entityName)
  return names.length > 0 && <Notice tone="warning">{t("lackOfDetail", { names: shortList(names) })}</Notice>
}

/** What a reader must know before trusting the figures. */
export const Notices = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(statementTexts)
  const common = useTexts(commonTexts)
  const entityName = useEntityName()
  const shortList = useShortList()
  const { canChange } = useVersion()
  const [isFiling, setFiling] = useState(false)
  const namesOf = (ids: ReadonlyArray<string>) => ({ names: shortList(ids.map(entityName)) })
  const estimated = (reason: Estimate["reason"]): ReadonlyArray<string> =>
    statements.estimates.filter((each) => each.reason === reason).map(({ legal_entity_id }) => legal_entity_id)

  const absent = statements.trial_balances_needed
  const unmapped = useUnmappedAccounts()
  const filed = (useFiledProfits().data ?? []).map(({ legal_entity_id }) => legal_entity_id)
  const [closed, overstated] = [estimated("year_closed"), estimated("expenses_overstated")]
  const fromEarnings = estimated("profit_from_earnings")
  const toFiling = canChange && (
    <Button variant="default" size="xs" onClick={() => setFiling(true)}>
      {closed.length > 0 ? t("enterFiled") : common("edit")}
    </Button>
  )
  return (
    <>
      {absent.length > 0 && <Notice tone="warning">{t("incomplete", namesOf(absent))}</Notice>}
      <LackOfDetail />
      {unmapped.map(({ chart, accounts }) => (
        <Notice key={chart ?? ""} tone="warning" action={<ChooseLine chart={chart} accounts={accounts} />}>
          {t("unmapped", { accounts: shortList(accounts) })}
        </Notice>
      ))}
      {closed.length + filed.length > 0 && (
        <Notice tone="neutral" action={toFiling}>
          {closed.length > 0 && t("year_closed", namesOf(closed))} {filed.length > 0 && t("filedInUse", namesOf(filed))}
        </Notice>
      )}
      {overstated.length + fromEarnings.length > 0 && (
        <Notice tone="neutral">
          {fromEarnings.length > 0 && t("profit_from_earnings", namesOf(fromEarnings))}{" "}
          {overstated.length > 0 && t("expenses_overstated", namesOf(overstated))}
        </Notice>
      )}
      {statements.is_combined && <Notice tone="neutral">{t("combined")}</Notice>}
      {isFiling && <FiledProfitsDialog statements={statements} onClose={() => setFiling(false)} />}
    </>
  )
}
