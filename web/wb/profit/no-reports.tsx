import { IconCalendarTime } from "@tabler/icons-react"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { Navigate } from "react-router"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useQueryString, useIsMoving } from "../../ui/address.ts"
import { Empty, Loaded, Loading } from "../../ui/states.tsx"
import { NothingImported } from "../imports/nothing-imported.tsx"
import { latestWeeks } from "../periods.ts"
import { useScope } from "../scope.ts"
import { useIsReadingSummary } from "./summary.ts"
import { profitTexts } from "./texts.ts"
import { Go, Warnings } from "./warnings.tsx"

/** Stands for dates that no report covers. Unless the user chose them, it leads on to the latest that one does. */
export const NoReports = ({ summary, tab }: { summary: Summary; tab: string }): ReactNode => {
  const t = useTexts(profitTexts)
  const { days } = useFormats()
  const { chosen, linkTo } = useScope()
  const [params] = useQueryString()
  const isMoving = useIsMoving()
  // A new report can show in the list before it does in the summary, whose dates may well cover it.
  const isSummaryStale = useIsReadingSummary()
  const ids = chosen.map(({ id }) => id)
  const reports = useRead(
    ["wb-latest-reports", ids],
    Effect.forEach(ids, (id) => api.wbAccounts.reports({ params: { id }, query: {} }), { concurrency: 4 })
  )
  return (
    <Loaded query={reports}>
      {(pages) => {
        const latest = latestWeeks(pages.flatMap(({ items }) => items).filter(({ is_counted }) => is_counted))
        const there = linkTo(tab, { ...latest })
        if (latest && !params.has("from"))
          return isMoving || isSummaryStale ? <Loading /> : <Navigate to={there} replace />
        return (
          <>
            <Warnings summary={summary} />
            {latest ? (
              <Empty
                icon={IconCalendarTime}
                title={t("empty")}
                hint={t("otherReports")}
                action={<Go to={there}>{t("latestReports", { days: days(latest.from, latest.to) })}</Go>}
              />
            ) : (
              <NothingImported title={t("empty")} />
            )}
          </>
        )
      }}
    </Loaded>
  )
}
