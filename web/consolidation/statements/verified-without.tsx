import { Button, Group } from "@mantine/core"
import { IconReportAnalytics } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useUser } from "../../access/session/session.ts"
import { useTexts } from "../../language/texts.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Empty } from "../../ui/states.tsx"
import { useVersion } from "../open-version.ts"
import { consolidationTexts } from "../texts.ts"
import { NewVersionDialog } from "../version-dialogs.tsx"
import { statementTexts } from "./texts.ts"

/** For a version that was verified before there were statements and group entries. */
export const VerifiedWithout = (): ReactNode => {
  const t = useTexts(statementTexts)
  const shared = useTexts(consolidationTexts)
  const { consolidation, version } = useVersion()
  const actions = (
    <Group justify="center" gap="xs">
      <Button component={Link} to="../trial-balance" variant="default">
        {t("toTrialBalance")}
      </Button>
      {useUser().canEdit && (
        <DialogButton
          dialog={(close) => <NewVersionDialog consolidationId={consolidation.id} from={version} onClose={close} />}
        >
          {shared("newVersion")}
        </DialogButton>
      )}
    </Group>
  )
  return <Empty icon={IconReportAnalytics} title={t("notInVersion")} hint={t("notInVersionHint")} action={actions} />
}
