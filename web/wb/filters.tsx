import { NativeSelect } from "@mantine/core"
import { Record, Result } from "effect"
import type { ReactNode } from "react"
import type { DateRange } from "../../src/domain/calendar.ts"
import { periodOf } from "../../src/domain/wb/profit/range.ts"
import { DayRange } from "../forms/day-range.tsx"
import { useTexts } from "../language/texts.ts"
import { useQueryString } from "../ui/address.ts"
import { usualPeriods } from "./periods.ts"
import { useScope } from "./scope.ts"
import { wildberriesTexts } from "./texts.ts"

/** Shows nothing while there is only one account. */
export const AccountFilter = ({ offersAll = false }: { offersAll?: boolean }): ReactNode => {
  const t = useTexts(wildberriesTexts)
  const { accounts, account, chosen, canChooseAll } = useScope()
  const [, setParams] = useQueryString()
  const all = offersAll && canChooseAll ? [{ value: "", label: t("allAccounts") }] : []
  return (
    accounts.length > 1 && (
      <NativeSelect
        aria-label={t("account")}
        w={{ base: "100%", xs: 220 }}
        data={[...all, ...accounts.map(({ id, name }) => ({ value: id, label: name }))]}
        value={offersAll && chosen.length > 1 ? "" : account.id}
        onChange={({ target }) => setParams({ account: target.value })}
      />
    )
  )
}

/** `error` is why the figures of the period could not be read, if they could not. */
export const PeriodFilter = ({ error }: { error?: unknown }): ReactNode => {
  const t = useTexts(wildberriesTexts)
  const { period, range } = useScope()
  const [, setParams] = useQueryString()
  const choices = Record.toEntries(usualPeriods).map(([value, days]) => ({ value, days: days() }))
  // Chosen dates stay, whatever file was uploaded before.
  const choose = (days?: DateRange): void => setParams({ ...days, uploaded: null })
  const current = choices.find(({ days }) => days.from === period.from && days.to === period.to)
  const checked = periodOf(range)
  return (
    <>
      <NativeSelect
        aria-label={t("period")}
        w={{ base: "100%", xs: 200 }}
        data={[
          ...choices.map(({ value }) => ({ value, label: t(value) })),
          { value: "", label: t("otherDates"), disabled: true }
        ]}
        value={current?.value ?? ""}
        onChange={({ target }) => choose(choices.find(({ value }) => value === target.value)?.days)}
      />
      <DayRange {...period} error={Result.isFailure(checked) ? checked.failure : error} onChange={choose} />
    </>
  )
}
