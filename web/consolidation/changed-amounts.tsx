import { Text } from "@mantine/core"
import { Fragment, type ReactNode } from "react"
import type { TrialBalance } from "../../src/domain/consolidation/trial-balance.ts"
import { amountFields, zeroAmounts, type Amounts } from "../../src/domain/ledger/amounts.ts"
import { compareCodes } from "../../src/domain/ledger/chart.ts"
import { useTexts } from "../language/texts.ts"
import { AmountsRow, AmountsTable } from "../ledger/amount-columns.tsx"
import { consolidationTexts } from "./texts.ts"

interface Change {
  /** Null for the totals. */
  readonly code: string | null
  readonly was: Amounts
  readonly is: Amounts
}

const leavesOf = ({ rows, off_balance_rows }: TrialBalance): ReadonlyMap<string, Amounts> =>
  new Map(
    [...rows, ...off_balance_rows].filter((row) => row.is_leaf).map((row) => [row.account_code, row.consolidated])
  )

/** The accounts whose consolidated amounts differ, then the totals if they do. */
export const changedAmounts = (before: TrialBalance, after: TrialBalance): ReadonlyArray<Change> => {
  const [was, is] = [leavesOf(before), leavesOf(after)]
  const accounts = [...new Set([...was.keys(), ...is.keys()])]
    .toSorted(compareCodes)
    .map((code) => ({ code, was: was.get(code) ?? zeroAmounts, is: is.get(code) ?? zeroAmounts }))
  const totals = { code: null, was: before.totals.consolidated, is: after.totals.consolidated }
  return [...accounts, totals].filter((row) => amountFields.some((field) => row.was[field] !== row.is[field]))
}

export const ChangedAmounts = ({ changes }: { changes: ReadonlyArray<Change> }): ReactNode => {
  const t = useTexts(consolidationTexts)
  return (
    <>
      <Text size="sm">{t("changedAmounts")}</Text>
      <AmountsTable label={t("changedAmounts")} first={t("account")}>
        {changes.map(({ code, was, is }) => (
          <Fragment key={code}>
            <AmountsRow label={code ?? t("total")} amounts={is} weight="strong" />
            <AmountsRow label={t("before")} amounts={was} weight="aside" />
          </Fragment>
        ))}
      </AmountsTable>
    </>
  )
}

export const Totals = ({ balance }: { balance: TrialBalance }): ReactNode => {
  const t = useTexts(consolidationTexts)
  return (
    <>
      <Text size="sm">{t("toBeFrozen")}</Text>
      <AmountsTable label={t("toBeFrozen")} first={t("account")}>
        <AmountsRow label={t("total")} amounts={balance.totals.consolidated} weight="strong" />
      </AmountsTable>
    </>
  )
}
