import { Button } from "@mantine/core"
import { IconCalendarTime } from "@tabler/icons-react"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { api } from "../../api/client.ts"
import { useChange, useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { useUser } from "../../session/session.ts"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { importableKinds } from "../accounts/token.ts"
import { AccountFilter } from "../filters.tsx"
import { today, usualPeriods } from "../periods.ts"
import { useScope } from "../scope.ts"
import { FeedTable, FeedTotals, isImported } from "./feed-figures.tsx"
import { weekTexts } from "./texts.ts"

export const WeekTab = (): ReactNode => {
  const t = useTexts(weekTexts)
  const { canEdit } = useUser()
  const { chosen, range } = useScope()
  // Last week belongs here too, until its report comes.
  const dates = { date_from: usualPeriods.lastWeek().from, date_to: today() }
  const query = { ...range, ...dates }
  const feeds = useRead(["wb-daily", query], api.profit.daily({ query }))
  const withoutFeeds = chosen.filter((account) => !importableKinds(account).includes("sales")).map(({ name }) => name)

  const requests = chosen.flatMap((account) =>
    importableKinds(account)
      .filter((kind) => kind !== "report")
      .map((kind) => api.wbImports.create({ params: { id: account.id }, payload: { kind, ...dates } }))
  )
  const refresh = useChange(() => Effect.all(requests))
  const actions = (
    <>
      <AccountFilter offersAll />
      {canEdit && requests.length > 0 && (
        <Button variant="default" loading={refresh.isPending} onClick={() => refresh.mutate()}>
          {t("refresh")}
        </Button>
      )}
    </>
  )
  return (
    <Section title={t("title")} actions={actions}>
      <ProblemAlert error={refresh.error} />
      <Notice tone="warning" title={t("preliminary")}>
        {t("hint")}
      </Notice>
      {chosen.length > 1 && withoutFeeds.length > 0 && (
        <Notice tone="bad">{t("withoutFeeds", { names: withoutFeeds.join(", ") })}</Notice>
      )}
      <Loaded query={feeds}>
        {({ items, currency }) => {
          const days = items.filter(({ has_report }) => !has_report)
          return days.some(isImported) ? (
            <>
              <FeedTotals days={days} currency={currency} />
              <FeedTable days={days} />
            </>
          ) : (
            <Empty icon={IconCalendarTime} title={t("empty")} hint={t("emptyHint")} />
          )
        }}
      </Loaded>
    </Section>
  )
}
