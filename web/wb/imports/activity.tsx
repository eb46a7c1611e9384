import { Anchor, Group } from "@mantine/core"
import { IconCloudDownload } from "@tabler/icons-react"
import { useEffect, useRef, type ReactNode } from "react"
import { Link } from "react-router"
import { api } from "../../api/client.ts"
import { readAgain, useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useScope } from "../scope.ts"
import { isUnfinished, pollInterval } from "./polling.ts"
import { importTexts } from "./texts.ts"

/** Says that imports are under way, and has the figures read again whenever one ends. */
export const ImportActivity = (): ReactNode => {
  const t = useTexts(importTexts)
  const { linkTo } = useScope()
  const { data } = useRead(["wb-activity"], api.wbImports.list({ query: {} }), {
    refetchInterval: ({ state }) => pollInterval(state.data?.items ?? [])
  })
  const unfinished = data?.items.filter(isUnfinished) ?? []
  const [latest] = unfinished

  const endings = data?.items.map(({ finished_at }) => finished_at).join("")
  const seen = useRef(endings)
  useEffect(() => {
    if (seen.current !== undefined && seen.current !== endings) void readAgain()
    seen.current = endings
  }, [endings])

  return (
    latest && (
      <Group gap={6} ml="xs" role="status">
        <IconCloudDownload size={16} color="var(--mantine-color-anchor)" aria-hidden />
        <Anchor component={Link} to={linkTo("imports", { account: latest.account_id })} size="sm">
          {t("inProgress", { count: unfinished.length })}
        </Anchor>
      </Group>
    )
  )
}
