import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { sameDates } from "../../../src/domain/calendar.ts"
import type { ComparedFigure } from "../../../src/domain/consolidation/comparison/comparison.ts"
import { fieldsOfPeriod, type Period } from "../../../src/domain/ledger/period.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { usePeriodName } from "../../ledger/names.ts"
import { Amount, AmountCell, AmountHeading, isZero } from "../../ui/amount.tsx"
import { useVersion } from "../open-version.ts"
import type { Compared } from "./queries.ts"
import { comparisonTexts } from "./texts.ts"

const plusOf = (amount: string): string => (isZero(amount) || amount.startsWith("-") ? "" : "+")

export const Change = ({ value }: { value: string | null }): ReactNode => (
  <span className="figure">
    {value !== null && plusOf(value)}
    <Amount value={value} />
  </span>
)

/**
 * How much the figure grew in size, so that an expense which rose reads as a rise. Nothing where it was zero or has
 * changed its sign, since a percentage means nothing there.
 */
export const useGrowth = (): ((figure: ComparedFigure, isTotal: boolean) => string) => {
  const { share } = useFormats()
  return ({ amount, other, change }, isTotal) => {
    // A deeper loss must not read as growth.
    if (isTotal && other.startsWith("-")) return ""
    if (change === null || isZero(change) || isZero(other)) return ""
    if (!isZero(amount) && amount.startsWith("-") !== other.startsWith("-")) return ""
    return `${change.startsWith("-") === other.startsWith("-") ? "+" : ""}${share(change, other)}`
  }
}

/** The two columns are told apart by their periods, or else by their versions. */
export const ComparedHeadings = ({ statements, comparison }: Compared): ReactNode => {
  const t = useTexts(comparisonTexts)
  const periodName = usePeriodName()
  const { version } = useVersion()
  const heading = (of: Period & { currency: string }, number: number): string => {
    const isOnePeriod = sameDates(statements, comparison)
    const ofOtherConsolidation = comparison.consolidation_id !== version.consolidation_id && of === comparison
    const versionName = ofOtherConsolidation ? comparison.consolidation_name : t("version", { number })
    const name = isOnePeriod ? versionName : periodName(fieldsOfPeriod(of))
    return comparison.currency_changed ? `${name}, ${of.currency}` : name
  }
  return (
    <>
      <AmountHeading w="17%">{heading(statements, version.number)}</AmountHeading>
      <AmountHeading w="17%">{heading(comparison, comparison.number)}</AmountHeading>
      <AmountHeading w="17%">{t("change")}</AmountHeading>
    </>
  )
}

/** `children` stands in place of the plain change. */
export const ComparedCells = ({ figure, children }: { figure: ComparedFigure; children?: ReactNode }): ReactNode => (
  <>
    <AmountCell value={figure.amount} />
    <AmountCell value={figure.other} />
    <Table.Td ta="right">{children ?? <Change value={figure.change} />}</Table.Td>
  </>
)
