import { IconDownload } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { useConsolidations } from "../../api/consolidations.ts"
import { useTexts } from "../../language/texts.ts"
import { DownloadLink } from "../../ui/download-link.tsx"
import { fileTexts } from "./texts.ts"

export const DownloadOriginal = ({ fileId }: { fileId: string }): ReactNode => {
  const t = useTexts(fileTexts)
  return (
    <DownloadLink path={`/files/${fileId}/content`} icon={IconDownload}>
      {t("download")}
    </DownloadLink>
  )
}

/** The way back from a file: to its consolidation, or to the list of all files. */
export const useFileHome = (file: StoredFile | undefined): { to: string; label: string } => {
  const t = useTexts(fileTexts)
  const consolidation = useConsolidations().data?.find(({ id }) => id === file?.consolidation_id)
  return consolidation
    ? { to: `/consolidations/${consolidation.id}`, label: consolidation.name }
    : { to: "/files", label: t("files") }
}
