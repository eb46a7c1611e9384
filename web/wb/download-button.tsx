import { IconFileSpreadsheet } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { useLanguage } from "../language/language.ts"
import { DownloadLink } from "../ui/download-link.tsx"

interface Props {
  path: string
  query?: Readonly<Record<string, string | boolean>>
  children: string
}

/** Fetches a workbook, with its captions in the console's language. */
export const DownloadButton = ({ path, query, children }: Props): ReactNode => {
  const params = Object.entries({ ...query, lang: useLanguage() }).map(([name, value]) => [name, String(value)])
  return (
    <DownloadLink path={`${path}?${new URLSearchParams(params)}`} icon={IconFileSpreadsheet}>
      {children}
    </DownloadLink>
  )
}
