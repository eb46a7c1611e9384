import { Fragment, type ReactNode } from "react"
import type { Columns, TrialBalance } from "../../../src/domain/consolidation/trial-balance.ts"
import { isZeroAmounts, zeroAmounts } from "../../../src/domain/ledger/amounts.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountsRow, AmountsTable } from "../../ledger/amount-columns.tsx"
import { trialBalanceTexts } from "./texts.ts"

interface Props {
  label: string
  columns: Columns
  perimeter: TrialBalance["perimeter"]
  withPrinted?: boolean
}

/** The way from each entity's figures to the consolidated ones. */
export const Bridge = ({ label, columns, perimeter, withPrinted }: Props): ReactNode => {
  const t = useTexts(trialBalanceTexts)
  const remainder = { ...zeroAmounts, ...columns.remainder }
  return (
    <AmountsTable label={label} first={t("part")}>
      {perimeter
        .filter(({ document_id }) => document_id !== null)
        .map(({ id, name, printed_totals }) => (
          <Fragment key={id}>
            <AmountsRow label={name} amounts={columns.entities[id] ?? zeroAmounts} />
            {withPrinted && printed_totals && (
              <AmountsRow label={t("printed")} amounts={printed_totals} weight="aside" />
            )}
          </Fragment>
        ))}
      <AmountsRow label={t("sum")} amounts={columns.sum} weight="strong" />
      <AmountsRow label={t("eliminations")} amounts={columns.eliminations} />
      {!isZeroAmounts(remainder) && <AmountsRow label={t("remainder")} amounts={remainder} weight="aside" />}
      <AmountsRow label={t("adjustments")} amounts={columns.adjustments} />
      <AmountsRow label={t("consolidated")} amounts={columns.consolidated} weight="strong" />
    </AmountsTable>
  )
}
