import { Button, Stack } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { AdvertisingGap, Gap } from "../../../src/domain/profit/coverage.ts"
import type { Summary } from "../../../src/domain/profit/summary.ts"
import { ImportKind } from "../../../src/domain/wb/import.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useUser } from "../../session/session.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { importableKinds } from "../accounts/token.ts"
import { ImportDialog } from "../imports/import-dialog.tsx"
import { useScope } from "../scope.ts"
import { gapTexts } from "../texts.ts"
import { profitTexts } from "./texts.ts"
import { weekRuns, type Weeks } from "./week-runs.ts"

const WeekList = ({ weeks }: { weeks: ReadonlyArray<Weeks> }): ReactNode => {
  const reasonName = useTexts(gapTexts)
  const { days } = useFormats()
  const { chosen, nameOf } = useScope()
  return (
    <Stack component="ul" gap={0} m={0} p={0}>
      {weekRuns(weeks).map(({ account_id, date_from, date_to, reason }) => (
        <li key={`${account_id} ${date_from}`} style={{ listStyle: "none" }}>
          {chosen.length > 1 && `${nameOf(account_id)}, `}
          {days(date_from, date_to)}
          {reason && `: ${reasonName(reason)}`}
        </li>
      ))}
    </Stack>
  )
}

interface ImportGapsProps {
  kind: ImportKind
  gaps: ReadonlyArray<Gap | AdvertisingGap>
  children: string
}

const ImportGaps = ({ kind, gaps, children }: ImportGapsProps): ReactNode => {
  const account = useScope().chosen.find(
    (each) => importableKinds(each).includes(kind) && gaps.some(({ account_id }) => account_id === each.id)
  )
  const own = gaps.filter(({ account_id }) => account_id === account?.id)
  const [from, to] = [own.at(0)?.date_from, own.at(-1)?.date_to]
  if (!account || !from || !to) return null
  return (
    <DialogButton
      variant="default"
      size="xs"
      dialog={(close) => (
        <ImportDialog
          account={account}
          period={{ from, to }}
          kinds={kind === "report" ? ImportKind.literals : [kind]}
          onClose={close}
        />
      )}
    >
      {children}
    </DialogButton>
  )
}

const Go = ({ to, children }: { to: string; children: string }): ReactNode => (
  <Button component={Link} to={to} variant="default" size="xs">
    {children}
  </Button>
)

/** Everything that keeps the figures from being the whole truth. It stands above them. */
export const Warnings = ({ summary }: { summary: Summary }): ReactNode => {
  const t = useTexts(profitTexts)
  const { day } = useFormats()
  const { canEdit } = useUser()
  const { linkTo } = useScope()
  const { gaps, advertising_gaps, articles_without_cost, unconfirmed_weeks, unreported_from } = summary
  const toCosts = canEdit ? (
    <Go to={linkTo("costs")}>{t("enterCosts")}</Go>
  ) : (
    <Go to={linkTo("articles", { without_cost: "yes" })}>{t("showArticles")}</Go>
  )
  return (
    <>
      {gaps.length > 0 && (
        <Notice
          tone="bad"
          title={t("gaps", { count: new Set(gaps.map((gap) => gap.date_from)).size })}
          action={
            canEdit && (
              <ImportGaps kind="report" gaps={gaps}>
                {t("importGaps")}
              </ImportGaps>
            )
          }
        >
          <WeekList weeks={gaps} />
        </Notice>
      )}
      {articles_without_cost > 0 && (
        <Notice tone="warning" title={t("withoutCost", { count: articles_without_cost })} action={toCosts}>
          {t("withoutCostHint")}
        </Notice>
      )}
      {advertising_gaps.length > 0 && (
        <Notice
          tone="neutral"
          action={
            canEdit && (
              <ImportGaps kind="adverts" gaps={advertising_gaps}>
                {t("importAdvertising")}
              </ImportGaps>
            )
          }
        >
          {t("withoutAdvertising")}
          <WeekList weeks={advertising_gaps} />
        </Notice>
      )}
      {unconfirmed_weeks.length > 0 && (
        <Notice tone="neutral">
          {t("unconfirmed")}
          <WeekList weeks={unconfirmed_weeks} />
        </Notice>
      )}
      {unreported_from !== null && (
        <Notice tone="neutral" action={<Go to={linkTo("week")}>{t("toWeek")}</Go>}>
          {t("unreported", { day: day(unreported_from) })}
        </Notice>
      )}
    </>
  )
}
