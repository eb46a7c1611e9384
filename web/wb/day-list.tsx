import { Stack } from "@mantine/core"
import type { ReactNode } from "react"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { weekRuns, type Weeks } from "./profit/week-runs.ts"
import { useScope } from "./scope.ts"
import { gapTexts } from "./texts.ts"

/** Runs of days, with their account where several are shown and with the reason where they are gaps. */
export const DayList = ({ weeks }: { weeks: ReadonlyArray<Weeks> }): ReactNode => {
  const reasonName = useTexts(gapTexts)
  const { days } = useFormats()
  const { chosen, nameOf } = useScope()
  return (
    <Stack component="ul" gap={0} m={0} p={0}>
      {weekRuns(weeks).map(({ account_id, date_from, date_to, reason }) => (
        <li key={`${account_id} ${date_from}`} style={{ listStyle: "none" }}>
          {chosen.length > 1 && account_id !== null && `${nameOf(account_id)}, `}
          {days(date_from, date_to)}
          {reason && `: ${reasonName(reason)}`}
        </li>
      ))}
    </Stack>
  )
}
