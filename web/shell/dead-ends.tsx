import { Button } from "@mantine/core"
import { IconMapOff } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link, useRouteError } from "react-router"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { problemOf } from "../problems/problem.ts"
import { Page } from "../ui/page.tsx"
import { Empty } from "../ui/states.tsx"
import { shellTexts } from "./texts.ts"

export const NotFoundPage = (): ReactNode => {
  const t = useTexts(shellTexts)
  return (
    <Page title="404">
      <Empty
        icon={IconMapOff}
        title={t("notFound")}
        hint={t("notFoundHint")}
        action={
          <Button component={Link} to="/">
            {t("home")}
          </Button>
        }
      />
    </Page>
  )
}

export const CrashPage = (): ReactNode => {
  const t = useTexts(shellTexts)
  const error = useRouteError()
  if (problemOf(error).code === "NOT_FOUND") return <NotFoundPage />
  return (
    <Page title={t("crashed")}>
      <ProblemAlert
        error={error}
        action={
          <Button variant="default" size="xs" onClick={() => location.reload()}>
            {t("reload")}
          </Button>
        }
      />
    </Page>
  )
}
