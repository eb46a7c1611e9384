import { Button } from "@mantine/core"
import type { Icon } from "@tabler/icons-react"
import { useMutation, type UseMutationResult } from "@tanstack/react-query"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { download } from "../api/download.ts"
import { useProblemSentence } from "../problems/problem-alert.tsx"
import { ignoreRestOfDoubleClick } from "./double-click.ts"
import { notifyFailed } from "./notify.ts"

interface Props {
  /** A route of the API, with its query. */
  path: string
  icon: Icon
  children: string
}

const hrefOf = (path: string): string => `/api/v1${path}`

/** Says why a file cannot be made. An ended session leads to signing in. */
export const useDownload = (path: string): UseMutationResult<unknown, Error, void> => {
  const sentence = useProblemSentence()
  return useMutation({
    mutationFn: () => Effect.runPromise(download(hrefOf(path))),
    onError: (error) => notifyFailed(sentence(error))
  })
}

/** Shows that the file is being made. */
export const DownloadLink = ({ path, icon: Picture, children }: Props): ReactNode => {
  const { isPending, mutate } = useDownload(path)
  return (
    <Button
      component="a"
      href={hrefOf(path)}
      download
      variant="default"
      leftSection={<Picture size={16} aria-hidden />}
      loading={isPending}
      onClick={(click) => {
        click.preventDefault()
        ignoreRestOfDoubleClick()
        if (!isPending) mutate()
      }}
    >
      {children}
    </Button>
  )
}
