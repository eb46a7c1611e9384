import { Anchor, Button } from "@mantine/core"
import type { ReactNode } from "react"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { useUser } from "../session/session.ts"
import { Notice } from "../ui/notice.tsx"
import { useVersion } from "./open-version.ts"
import { consolidationTexts } from "./texts.ts"

/** One's own lock comes with every change, so it gets a few words in the subtitle and no more. */
export const OwnLock = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { clock } = useFormats()
  const { version, params } = useVersion()
  const release = useChange(() => api.versions.releaseLock({ params }))
  if (version.locked_by !== useUser().id || version.locked_until === null) return null
  return (
    <>
      {` · ${t("lockedByYou", { time: clock(version.locked_until) })} `}
      <Anchor component="button" size="sm" underline="always" onClick={() => release.mutate()}>
        {t("release")}
      </Anchor>
      <ProblemAlert error={release.error} />
    </>
  )
}

export const OthersLock = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { clock } = useFormats()
  const user = useUser()
  const {
    version: { locked_by, locked_by_name: name, locked_until },
    params
  } = useVersion()
  const release = useChange(() => api.versions.releaseLock({ params }))
  if (!user.canEdit || locked_by === user.id || name === null || locked_until === null) return null
  return (
    <Notice
      tone="warning"
      action={
        user.isAdmin && (
          <Button variant="default" size="xs" loading={release.isPending} onClick={() => release.mutate()}>
            {t("release")}
          </Button>
        )
      }
    >
      {t("lockedByOther", { name, time: clock(locked_until) })}
      <ProblemAlert error={release.error} />
    </Notice>
  )
}
