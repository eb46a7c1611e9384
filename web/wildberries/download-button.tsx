import { Button } from "@mantine/core"
import { IconFileSpreadsheet } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { useLanguage } from "../language/language.ts"

interface Props {
  path: string
  query?: Readonly<Record<string, string | boolean>>
  children: string
}

/** Fetches a workbook, with its captions in the console's language. */
export const DownloadButton = ({ path, query, children }: Props): ReactNode => {
  const params = Object.entries({ ...query, lang: useLanguage() }).map(([name, value]) => [name, String(value)])
  return (
    <Button
      component="a"
      href={`/api/v1${path}?${new URLSearchParams(params)}`}
      download
      variant="default"
      leftSection={<IconFileSpreadsheet size={16} aria-hidden />}
    >
      {children}
    </Button>
  )
}
