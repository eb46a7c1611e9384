import { Anchor, Group, Text } from "@mantine/core"
import { IconCloudDownload } from "@tabler/icons-react"
import { useEffect, useRef, type ReactNode } from "react"
import { Link } from "react-router"
import { isUnfinished } from "../../../src/domain/wb/imports/import.ts"
import { api } from "../../api/client.ts"
import { readAgain, useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useScope } from "../scope.ts"
import { pollInterval } from "./polling.ts"
import { useShowUploaded } from "./show-uploaded.ts"
import { importTexts } from "./texts.ts"
import { useTimeLeft } from "./time-left.ts"

/** Says that imports are under way and how far the slowest is, and has the figures read again whenever a part ends. */
export const ImportActivity = (): ReactNode => {
  const t = useTexts(importTexts)
  const { percent } = useFormats()
  const timeLeft = useTimeLeft()
  const { linkTo } = useScope()
  const { data } = useRead(["wb-activity"], api.wbImports.list({ query: { grouped: true } }), {
    refetchInterval: ({ state }) => pollInterval(state.data?.items ?? [])
  })
  useShowUploaded(data?.items ?? [])
  const unfinished = data?.items.filter(({ work }) => isUnfinished(work)) ?? []
  const [slowest] = unfinished.toSorted((a, b) => (b.work.seconds_left ?? 0) - (a.work.seconds_left ?? 0))

  const endings = data?.items
    .flatMap((job) => [job, ...job.work.parts])
    .map(({ finished_at }) => finished_at)
    .join("")
  const seen = useRef(endings)
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== endings) void readAgain()
    seen.current = endings
  }, [endings])

  return (
    slowest && (
      <Group gap={6} ml="xs">
        <IconCloudDownload size={16} color="var(--mantine-color-anchor)" aria-hidden />
        <span role="status">
          <Anchor component={Link} to={linkTo("imports", { account: slowest.account_id })} size="sm">
            {t("inProgress", { count: unfinished.length })}
          </Anchor>
        </span>
        {slowest.source === "api" && (
          <Text size="sm" c="dimmed">
            {[unfinished.length === 1 && percent(String(slowest.work.percent_done)), timeLeft(slowest.work)]
              .filter(Boolean)
              .join(" · ")}
          </Text>
        )}
      </Group>
    )
  )
}
