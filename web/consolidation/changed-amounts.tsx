import { Text } from "@mantine/core"
import { Fragment, type ReactNode } from "react"
import { isSamePart, partsOf, type ChartPart } from "../../src/domain/consolidation/chart-parts.ts"
import type { TrialBalance } from "../../src/domain/consolidation/trial-balance.ts"
import { amountFields, zeroAmounts, type Amounts } from "../../src/domain/ledger/amounts.ts"
import { compareCodes } from "../../src/domain/ledger/chart.ts"
import { useTexts } from "../language/texts.ts"
import { AmountsRow, AmountsTable } from "../ledger/amount-columns.tsx"
import { useChartName } from "./account-rules/queries.ts"
import { consolidationTexts } from "./texts.ts"

interface Change {
  /** Null for the totals. */
  readonly code: string | null
  /** The chart and currency, where there are several. */
  readonly part: string
  readonly was: Amounts
  readonly is: Amounts
}

const leavesOf = (balance: TrialBalance | undefined): ReadonlyMap<string, Amounts> =>
  new Map(
    [...(balance?.rows ?? []), ...(balance?.off_balance_rows ?? [])]
      .filter((row) => row.is_leaf)
      .map((row) => [row.account_code, row.consolidated])
  )

/** The accounts whose consolidated amounts differ, then the totals if they do. */
const changesIn = (
  part: string,
  before: TrialBalance | undefined,
  after: TrialBalance | undefined
): ReadonlyArray<Change> => {
  const [was, is] = [leavesOf(before), leavesOf(after)]
  const accounts = [...new Set([...was.keys(), ...is.keys()])]
    .toSorted(compareCodes)
    .map((code) => ({ code, part, was: was.get(code) ?? zeroAmounts, is: is.get(code) ?? zeroAmounts }))
  const totals = {
    code: null,
    part,
    was: before?.totals.consolidated ?? zeroAmounts,
    is: after?.totals.consolidated ?? zeroAmounts
  }
  return [...accounts, totals].filter((row) => amountFields.some((field) => row.was[field] !== row.is[field]))
}

/** Tells one set of books from the others, where a version has several. */
type PartName = (part: ChartPart, all: ReadonlyArray<ChartPart>) => string

export const usePartName = (): PartName => {
  const chartName = useChartName()
  return ({ chart, currency }, all) => (all.length > 1 ? ` · ${chartName(chart)}, ${currency}` : "")
}

export const changedAmounts = (
  before: ReadonlyArray<TrialBalance>,
  after: ReadonlyArray<TrialBalance>,
  partName: PartName
): ReadonlyArray<Change> =>
  partsOf([...after, ...before]).flatMap((part, _, all) => {
    const [was, is] = [before, after].map((balances) => balances.find((balance) => isSamePart(balance, part)))
    return changesIn(partName(part, all), was, is)
  })

export const ChangedAmounts = ({ changes }: { changes: ReadonlyArray<Change> }): ReactNode => {
  const t = useTexts(consolidationTexts)
  return (
    <>
      <Text size="sm">{t("changedAmounts")}</Text>
      <AmountsTable label={t("changedAmounts")} first={t("account")}>
        {changes.map(({ code, part, was, is }) => (
          <Fragment key={`${code}${part}`}>
            <AmountsRow label={(code ?? t("total")) + part} amounts={is} weight="strong" />
            <AmountsRow label={t("before")} amounts={was} weight="aside" />
          </Fragment>
        ))}
      </AmountsTable>
    </>
  )
}

export const Totals = ({ parts }: { parts: ReadonlyArray<TrialBalance> }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const partName = usePartName()
  return (
    <>
      <Text size="sm">{t("toBeFrozen")}</Text>
      <AmountsTable label={t("toBeFrozen")} first={t("account")}>
        {parts.map((balance) => {
          const label = t("total") + partName(balance, parts)
          return <AmountsRow key={label} label={label} amounts={balance.totals.consolidated} weight="strong" />
        })}
      </AmountsTable>
    </>
  )
}
