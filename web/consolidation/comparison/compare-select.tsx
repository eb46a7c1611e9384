import { NativeSelect } from "@mantine/core"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import { sameDates } from "../../../src/domain/calendar.ts"
import type { Consolidation } from "../../../src/domain/consolidation/consolidation.ts"
import { leadsTo } from "../../../src/domain/consolidation/next-period.ts"
import { monthOf, periodOfMonths, yearOf, type PeriodFields } from "../../../src/domain/ledger/period.ts"
import { useConsolidations } from "../../api/consolidations.ts"
import { useTexts } from "../../language/texts.ts"
import { usePeriodName } from "../../ledger/names.ts"
import { useVersion, versionPath } from "../open-version.ts"
import { usePredecessors } from "./queries.ts"
import { comparisonTexts } from "./texts.ts"

interface Choice {
  readonly value: string
  readonly label: string
}

const useChoices = (): ReadonlyArray<{ group: string; items: Array<Choice> }> => {
  const t = useTexts(comparisonTexts)
  const periodName = usePeriodName()
  const { consolidation, version, versions } = useVersion()
  const consolidations = useConsolidations().data ?? []
  const continued = usePredecessors().data?.at(-1)
  const { date_from, date_to } = consolidation

  const labelOf = (name: string, period: PeriodFields): string =>
    name.includes(periodName(period)) ? name : `${periodName(period)} · ${name}`
  const currentOf = (fits: (each: Consolidation) => boolean): Array<Choice> =>
    consolidations
      .filter(fits)
      .flatMap((each) =>
        each.current_version_id === null ? [] : { value: each.current_version_id, label: labelOf(each.name, each) }
      )
  const yearEarlier = periodOfMonths(yearOf(date_to) - 1, monthOf(date_from), monthOf(date_to))
  const yearBefore = currentOf((each) => sameDates(each, yearEarlier))
  const previous = [
    ...(continued ? [{ value: continued.version_id, label: labelOf(continued.consolidation_name, continued) }] : []),
    ...currentOf((each) => each.id !== continued?.consolidation_id && leadsTo(each, consolidation))
  ]
  const others = versions
    .filter(
      ({ id, status, sees_whole_perimeter }) => id !== version.id && status !== "CANCELLED" && sees_whole_perimeter
    )
    .map(({ id, number }) => ({ value: id, label: t("version", { number }) }))
  return [
    {
      group: t("previousPeriod"),
      items: previous.filter(({ value }) => !yearBefore.some((each) => each.value === value))
    },
    { group: t("yearBefore"), items: yearBefore },
    { group: t("otherVersions"), items: others.toReversed() }
  ].filter(({ items }) => items.length > 0)
}

/** Leads to the comparison, and is not shown while there is nothing to compare with. */
export const CompareSelect = ({ chosen = "" }: { chosen?: string }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const navigate = useNavigate()
  const { version } = useVersion()
  const groups = useChoices()
  const isOffered = groups.some(({ items }) => items.some(({ value }) => value === chosen))
  return (
    groups.length > 0 && (
      <NativeSelect
        aria-label={t("compareWith")}
        size="xs"
        maw="20rem"
        data={[...(isOffered ? [] : [{ value: "", label: t("choose") }]), ...groups]}
        value={isOffered ? chosen : ""}
        onChange={({ target }) => void navigate(`${versionPath(version)}/statements/comparison?with=${target.value}`)}
      />
    )
  )
}
