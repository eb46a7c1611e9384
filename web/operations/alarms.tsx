import { Box, Button } from "@mantine/core"
import type { ReactNode } from "react"
import { Link, useMatch } from "react-router"
import { useUser } from "../access/session/session.ts"
import { useTexts } from "../language/texts.ts"
import { ProblemText } from "../problems/problem-alert.tsx"
import { Notice } from "../ui/notice.tsx"
import { useBackups, useIsDiskFull } from "./queries.ts"
import { backupTexts } from "./texts.ts"

const BackupAlarm = (): ReactNode => {
  const t = useTexts(backupTexts)
  const warning = useBackups().data?.warning
  if (!warning) return null
  const open = (
    <Button component={Link} to="/backups" variant="default" size="xs">
      {t("open")}
    </Button>
  )
  return (
    <Box mb="md">
      <Notice tone="warning" action={open}>
        {t(warning)}
      </Notice>
    </Box>
  )
}

/** What threatens the whole installation, above every screen. */
export const Alarms = (): ReactNode => {
  const { isAdmin } = useUser()
  const isOnBackups = useMatch("/backups") !== null
  // The first page lists it among what needs attention.
  const isOnFirstPage = useMatch("/") !== null
  const isDiskFull = useIsDiskFull()
  return (
    <>
      {isDiskFull && (
        <Box mb="md">
          <Notice tone="bad">
            <ProblemText code="DISK_FULL" />
          </Notice>
        </Box>
      )}
      {isAdmin && !isOnBackups && !isOnFirstPage && <BackupAlarm />}
    </>
  )
}
