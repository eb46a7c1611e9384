import { Button, Center, Paper, Skeleton, Stack, Text, ThemeIcon } from "@mantine/core"
import type { Icon } from "@tabler/icons-react"
import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { problemOf } from "../problems/problem.ts"

export const Loading = (): ReactNode => {
  const t = useTexts(commonTexts)
  return (
    <Stack gap="sm" py="sm" role="status" aria-busy aria-label={t("loading")}>
      {["35%", "100%", "100%", "70%"].map((width, row) => (
        <Skeleton key={row} h={24} w={width} />
      ))}
    </Stack>
  )
}

interface LoadedProps<A> {
  query: Pick<UseQueryResult<A>, "data" | "error" | "isFetching"> & { refetch: () => unknown }
  /** The answer stays even once it is gone, since forms that are open inside it would close. */
  holdsForms?: boolean
  children: (data: A) => ReactNode
}

/**
 * Shows a query's answer, or that it is on its way or failed. An old answer stays under a failure to renew it, unless
 * the failure says that it is gone or closed to the user.
 */
export const Loaded = <A,>({ query, holdsForms, children }: LoadedProps<A>): ReactNode => {
  const t = useTexts(commonTexts)
  const isFinal = ["FORBIDDEN", "NOT_FOUND"].includes(problemOf(query.error).code)
  const data = isFinal && !holdsForms ? undefined : query.data
  const tryAgain = !isFinal && (
    <Button variant="default" size="xs" loading={query.isFetching} onClick={() => query.refetch()}>
      {t("tryAgain")}
    </Button>
  )
  return (
    <>
      <ProblemAlert error={query.error} action={tryAgain} />
      {data === undefined ? query.error === null && <Loading /> : children(data)}
    </>
  )
}

interface EmptyProps {
  icon: Icon
  title: string
  /** What to do first. */
  hint: string
  action?: ReactNode
}

export const Empty = ({ icon: Picture, title, hint, action }: EmptyProps): ReactNode => (
  <Paper withBorder px="md" py={48}>
    <Stack align="center" gap={6} maw={460} mx="auto" ta="center">
      <ThemeIcon variant="light" size={44} radius="xl" mb={6}>
        <Picture size={24} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      <Text size="sm" c="dimmed" mb={action ? "xs" : 0}>
        {hint}
      </Text>
      {action}
    </Stack>
  </Paper>
)

export const ShowMore = ({ query }: { query: UseInfiniteQueryResult }): ReactNode => {
  const t = useTexts(commonTexts)
  return (
    query.hasNextPage && (
      <Center>
        <Button variant="default" loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {t("showMore")}
        </Button>
      </Center>
    )
  )
}
