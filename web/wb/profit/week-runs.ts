import { addDays } from "../../../src/domain/calendar.ts"
import type { Gap } from "../../../src/domain/wb/reports/gap.ts"

export type Weeks = Omit<Gap, "reason"> & Partial<Pick<Gap, "reason">>

/** Joins an account's neighbouring weeks that have the same reason, so that a missing year is one line. */
export const weekRuns = <Run extends Weeks>(weeks: ReadonlyArray<Run>): Array<Run> => {
  const runs: Array<Run> = []
  for (const week of [...Map.groupBy(weeks, ({ account_id }) => account_id).values()].flat()) {
    const last = runs.at(-1)
    const continues =
      last?.account_id === week.account_id && last.reason === week.reason && addDays(last.date_to, 1) === week.date_from
    if (continues) runs.splice(-1, 1, { ...last, date_to: week.date_to })
    else runs.push(week)
  }
  return runs
}
