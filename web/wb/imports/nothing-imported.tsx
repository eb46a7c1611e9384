import { IconCloudDownload } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { useUser } from "../../access/session/session.ts"
import { useTexts } from "../../language/texts.ts"
import { Empty } from "../../ui/states.tsx"
import { importTexts } from "./texts.ts"

export const NothingImported = ({ title }: { title: string }): ReactNode => {
  const t = useTexts(importTexts)
  const { canEdit } = useUser()
  return <Empty icon={IconCloudDownload} title={title} hint={t(canEdit ? "emptyHint" : "emptyForViewer")} />
}
