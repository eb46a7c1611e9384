import { Anchor, Button } from "@mantine/core"
import type { ReactNode } from "react"
import { useAuthorName } from "../access/author-name.ts"
import { useUser } from "../access/session/session.ts"
import { api } from "../api/client.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { ChangeRefusal } from "../revisions/change-refusal.tsx"
import { useRevisedChange, type RevisedChange } from "../revisions/revised-change.ts"
import { Notice } from "../ui/notice.tsx"
import { useVersion } from "./open-version.ts"
import { useVersionSubject } from "./subjects.ts"
import { consolidationTexts } from "./texts.ts"

const useRelease = (): RevisedChange<void, void> => {
  const { version, params } = useVersion()
  return useRevisedChange({ subject: useVersionSubject(), seen: version }, (headers) =>
    api.versions.releaseLock({ headers, params })
  )
}

/** One's own lock comes with every change, so it gets a few words in the subtitle and no more. */
export const OwnLock = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { clock } = useFormats()
  const { version } = useVersion()
  const release = useRelease()
  if (version.locked_by !== useUser().id || version.locked_until === null) return null
  return (
    <>
      {` · ${t("lockedByYou", { time: clock(version.locked_until) })} `}
      <Anchor component="button" size="sm" underline="always" onClick={() => release.mutate()}>
        {t("release")}
      </Anchor>
      <ChangeRefusal change={release} />
    </>
  )
}

export const OthersLock = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { clock } = useFormats()
  const user = useUser()
  const authorName = useAuthorName()
  const { locked_by, locked_by_name: name, locked_until } = useVersion().version
  const release = useRelease()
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
      {t("lockedByOther", { name: authorName(name), time: clock(locked_until) })}
      <ChangeRefusal change={release} />
    </Notice>
  )
}
