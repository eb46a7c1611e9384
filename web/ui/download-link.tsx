import { Button } from "@mantine/core"
import type { Icon } from "@tabler/icons-react"
import { useMutation } from "@tanstack/react-query"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { download } from "../api/download.ts"
import { useSentence } from "../problems/problem-alert.tsx"
import { problemOf } from "../problems/problem.ts"
import { ignoreRestOfDoubleClick } from "./double-click.ts"
import { notifyFailed } from "./notify.ts"

interface Props {
  /** A route of the API, with its query. */
  path: string
  icon: Icon
  children: string
}

/** Shows that the file is being made, and says why if it cannot be. An ended session leads to signing in. */
export const DownloadLink = ({ path, icon: Picture, children }: Props): ReactNode => {
  const sentence = useSentence()
  const href = `/api/v1${path}`
  const { isPending, mutate } = useMutation({
    mutationFn: () => Effect.runPromise(download(href)),
    onError: (error) => notifyFailed(sentence(problemOf(error).code))
  })
  return (
    <Button
      component="a"
      href={href}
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
