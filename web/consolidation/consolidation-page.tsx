import { IconVersions } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Navigate } from "react-router"
import type { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { isWorking } from "../../src/domain/consolidation/version.ts"
import { useUser } from "../access/session/session.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { usePeriodName } from "../ledger/names.ts"
import { DialogButton } from "../ui/dialog.tsx"
import { Page } from "../ui/page.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { DeleteConsolidationDialog, EditConsolidationDialog } from "./consolidation-dialogs.tsx"
import { useOpenConsolidation, versionPath } from "./open-version.ts"
import { consolidationTexts } from "./texts.ts"
import { NewVersionDialog } from "./version-dialogs.tsx"

const WithoutVersions = ({ consolidation }: { consolidation: Consolidation }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const common = useTexts(commonTexts)
  const periodName = usePeriodName()
  const { canEdit } = useUser()
  const actions = (
    <>
      <DialogButton
        variant="default"
        dialog={(close) => <DeleteConsolidationDialog consolidation={consolidation} onClose={close} />}
      >
        {common("remove")}
      </DialogButton>
      <DialogButton
        variant="default"
        dialog={(close) => <EditConsolidationDialog consolidation={consolidation} withPeriod onClose={close} />}
      >
        {common("edit")}
      </DialogButton>
    </>
  )
  const create = (
    <DialogButton dialog={(close) => <NewVersionDialog consolidationId={consolidation.id} onClose={close} />}>
      {t("newVersion")}
    </DialogButton>
  )
  return (
    <Page
      title={consolidation.name}
      subtitle={periodName(consolidation)}
      parents={[{ to: "/consolidations", label: t("consolidations") }]}
      actions={canEdit && actions}
    >
      <Empty icon={IconVersions} title={t("noVersions")} hint={t("noVersionsHint")} action={canEdit && create} />
    </Page>
  )
}

/** Leads to the version being worked on, or else to the current one. */
export const ConsolidationPage = (): ReactNode => (
  <Loaded query={useOpenConsolidation()}>
    {({ consolidation, versions }) => {
      const version = versions.findLast(({ status, is_current }) => is_current || isWorking(status)) ?? versions.at(-1)
      return version ? (
        <Navigate to={versionPath(version)} replace />
      ) : (
        <WithoutVersions consolidation={consolidation} />
      )
    }}
  </Loaded>
)
