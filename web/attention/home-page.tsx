import { Box, Stack, Text } from "@mantine/core"
import { IconBuilding } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { Attention, Track } from "../../src/domain/attention/attention.ts"
import { useUser } from "../access/session/session.ts"
import { api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { Page } from "../ui/page.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { FirstSteps } from "./first-steps.tsx"
import { AllIsWell, ItemList } from "./item-list.tsx"
import { ProfitCard, VerifiedCard } from "./results.tsx"
import { homeTexts, resultTexts, trackTexts } from "./texts.ts"
import classes from "./home.module.css"

const canTakeNextStep = ({ steps }: Track): boolean => typeof steps.find(({ is_done }) => !is_done)?.url === "string"

const Results = ({ month_profit, more_accounts, last_verified }: Attention): ReactNode => {
  const t = useTexts(resultTexts)
  if (month_profit.length + more_accounts === 0 && last_verified === null) return null
  return (
    <div className={classes["cards"]}>
      {month_profit.map((month) => (
        <ProfitCard key={month.account_id} month={month} />
      ))}
      {more_accounts > 0 && (
        <Text size="sm" c="dimmed" px={4}>
          {t("moreAccounts", { count: more_accounts })}
        </Text>
      )}
      {last_verified && <VerifiedCard result={last_verified} />}
    </div>
  )
}

const Overview = ({ attention }: { attention: Attention }): ReactNode => {
  const t = useTexts(trackTexts)
  const tracks = attention.first_steps.filter((track) => track.status !== "done" && canTakeNextStep(track))
  const open = tracks.filter(({ status }) => status === "open")
  const hasItems = attention.items.length > 0
  return (
    <div className={classes["columns"]}>
      <Stack gap="md">
        {hasItems ? <ItemList {...attention} /> : open.length === 0 && <AllIsWell />}
        {!hasItems && open.length > 1 && <Text c="dimmed">{t("welcome")}</Text>}
        <div className={classes["tracks"]}>
          {tracks.map((track) => (
            <FirstSteps key={track.code} track={track} />
          ))}
        </div>
      </Stack>
      <Results {...attention} />
    </div>
  )
}

export const HomePage = (): ReactNode => {
  const t = useTexts(homeTexts)
  const { isAdmin, legal_entity_ids } = useUser()
  const attention = useRead(["attention"], api.attention.get(), { refetchInterval: 60_000 })
  return (
    <Box maw={1320}>
      <Page title={t("title")}>
        {isAdmin || legal_entity_ids.length > 0 ? (
          <Loaded query={attention}>{(answer) => <Overview attention={answer} />}</Loaded>
        ) : (
          <Empty icon={IconBuilding} title={t("noAccess")} hint={t("noAccessHint")} />
        )}
      </Page>
    </Box>
  )
}
