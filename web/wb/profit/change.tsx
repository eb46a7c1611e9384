import { Text } from "@mantine/core"
import type { UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { Decimal, type Money } from "../../../src/domain/money.ts"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import type { Unshared } from "../../../src/domain/wb/profit/unshared.ts"
import { warningsOn } from "../../../src/domain/wb/profit/warnings.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { isZero } from "../../ui/amount.tsx"
import { Notice } from "../../ui/notice.tsx"
import { DayList } from "../day-list.tsx"
import { periodBefore } from "../periods.ts"
import { useScope } from "../scope.ts"
import { warningTexts } from "../texts.ts"
import { difference, mainDriver } from "./drivers.ts"
import { hasData, useSummary } from "./summary.ts"
import { changeTexts, driverTexts } from "./texts.ts"

/** Read apart from the chosen dates, so that it comes with its own warnings. */
export const useSummaryBefore = (): UseQueryResult<Summary> => {
  const { period, range } = useScope()
  const { from, to } = periodBefore(period)
  return useSummary({ ...range, date_from: from, date_to: to })
}

export const useComparedDates = (): { compare_from: string; compare_to: string } => {
  const { from, to } = periodBefore(useScope().period)
  return { compare_from: from, compare_to: to }
}

const haveAllDays = (now: Summary, before: Summary): boolean =>
  [now, before].every((one) => hasData(one) && faultyGaps(one.gaps).length === 0 && one.unreported_from === null)

/** The period before lacks nothing that this one has, so a bare percentage cannot mislead. */
export const areAlike = (now: Summary, before: Summary): boolean =>
  haveAllDays(now, before) &&
  warningsOn(before, "profit").every((name) => name === "withoutCost" || warningsOn(now, "profit").includes(name))

/** A change with its sign. With `of`, as a percentage of that amount, if it is above zero. */
export const Change = ({ value, of }: { value: Money; of?: Money }): ReactNode => {
  const { money, share } = useFormats()
  const hasRisen = !isZero(value) && !value.startsWith("-")
  return (
    <Text span inherit className="figure" c={isZero(value) ? "dimmed" : hasRisen ? "teal.9" : "red.9"}>
      {hasRisen && "+"}
      {of !== undefined && new Decimal(of).greaterThan(0) ? share(value, of) : money(value)}
    </Text>
  )
}

/** How a row's profit changed, and what moved it most. Without a cost in either period, it is unknown. */
export const ProfitChange = ({ now, before }: { now: Figures; before: Figures | undefined }): ReactNode => {
  const driverName = useTexts(driverTexts)
  if (before === undefined || now.profit === null || before.profit === null) return "—"
  const driver = mainDriver(now, before)
  return (
    <>
      <Change value={difference(now.profit, before.profit)} />
      {driver && (
        <Text size="xs" c="dimmed" fw={400}>
          {driverName(driver.name)} <Change value={driver.change} />
        </Text>
      )}
    </>
  )
}

interface Props {
  now: Summary
  before: Summary
  unsharedBefore?: ReadonlyArray<Unshared> | undefined
}

/** All that makes a change look other than it is. It stands above every comparison. */
export const ComparisonWarning = ({ now, before, unsharedBefore = [] }: Props): ReactNode => {
  const t = useTexts(changeTexts)
  const warning = useTexts(warningTexts)
  const { day, days } = useFormats()
  if (!hasData(before)) {
    return <Notice tone="neutral">{t("nothingBefore", { days: days(before.date_from, before.date_to) })}</Notice>
  }
  const gaps = faultyGaps([...before.gaps, ...now.gaps])
  const unreported = before.unreported_from ?? now.unreported_from
  const sentences = [
    ...(unreported === null ? [] : [t("notOver", { day: day(unreported) })]),
    ...[
      ...warningsOn(before, "profit"),
      ...(before.unconfirmed_weeks.length > 0 ? (["unconfirmed"] as const) : [])
    ].map((name) => t("inPeriodBefore", { warning: warning(name) })),
    ...(unsharedBefore.some(({ reason }) => reason === "not_imported") ? [t("unsharedBefore")] : [])
  ]
  if (gaps.length === 0 && sentences.length === 0) return null
  return (
    <Notice tone="warning" {...(!haveAllDays(now, before) && { title: t("unequal") })}>
      {gaps.length > 0 && (
        <>
          {t("lacksDays")}
          <DayList weeks={gaps} />
        </>
      )}
      {sentences.map((sentence) => (
        <div key={sentence}>{sentence}</div>
      ))}
    </Notice>
  )
}
