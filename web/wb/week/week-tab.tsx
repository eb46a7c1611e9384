import { Button } from "@mantine/core"
import { IconCalendarTime } from "@tabler/icons-react"
import { Effect } from "effect"
import type { ReactNode } from "react"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { addByDate, feedAmounts, feedTotal, lacksFigures, unreported } from "../../../src/domain/wb/profit/daily.ts"
import type { RangeQuery } from "../../../src/domain/wb/profit/range.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useChange, useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { importableKinds } from "../accounts/token.ts"
import { FigureCards } from "../figure-cards.tsx"
import { AccountFilter } from "../filters.tsx"
import { today, usualPeriods } from "../periods.ts"
import { Yesterday } from "../profit/yesterday.tsx"
import { useScope } from "../scope.ts"
import { FeedTable, FeedTotals } from "./feed-figures.tsx"
import { weekTexts } from "./texts.ts"

/** Each account is read apart, because one can have last week's report while another still waits for it. */
const readFeeds = Effect.fnUntraced(function* (query: RangeQuery, chosen: ReadonlyArray<WbAccount>) {
  // This one refuses accounts whose currencies differ.
  const together = yield* api.profit.daily({ query })
  const accounts = yield* Effect.forEach(
    chosen,
    Effect.fnUntraced(function* ({ id, name }) {
      const { items } =
        chosen.length === 1 ? together : yield* api.profit.daily({ query: { ...query, account_id: id } })
      return { name, days: unreported(items) }
    }),
    { concurrency: 4 }
  )
  return { accounts, currency: together.currency }
})

export const WeekTab = (): ReactNode => {
  const t = useTexts(weekTexts)
  const { canEdit } = useUser()
  const { chosen, range } = useScope()
  // Last week belongs here too, until its report comes.
  const dates = { date_from: usualPeriods.lastWeek().from, date_to: today() }
  const query = { ...range, ...dates }
  const feeds = useRead(["wb-daily", query, chosen], readFeeds(query, chosen))

  const requests = chosen.flatMap((account) =>
    importableKinds(account)
      .filter((kind) => kind === "orders" || kind === "sales" || kind === "adverts")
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
      <FigureCards>
        <Yesterday />
      </FigureCards>
      <Notice tone="warning" title={t("preliminary")}>
        {t("hint")}
      </Notice>
      <Loaded query={feeds}>
        {({ accounts, currency }) => {
          const days = accounts.flatMap((account) => account.days)
          const lacking = accounts.filter((account) => account.days.some(lacksFigures)).map(({ name }) => name)
          return feedAmounts.some((name) => feedTotal(days, name).known !== null) ? (
            <>
              {lacking.length > 0 && <Notice tone="bad">{t("notImported", { names: lacking.join(", ") })}</Notice>}
              <FeedTotals days={days} currency={currency} />
              <FeedTable days={addByDate(days)} />
            </>
          ) : (
            <Empty icon={IconCalendarTime} title={t("empty")} hint={t("emptyHint")} />
          )
        }}
      </Loaded>
    </Section>
  )
}
