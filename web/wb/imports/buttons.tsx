import type { ReactNode } from "react"
import { useUser } from "../../access/session/session.ts"
import { useTexts } from "../../language/texts.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { importableKinds } from "../accounts/token.ts"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { ImportDialog } from "./import-dialog.tsx"
import { ReportFileDialog } from "./report-file-dialog.tsx"
import { importTexts } from "./texts.ts"

/** The two ways in. Importing is offered only where some token allows it. */
export const ImportButtons = (): ReactNode => {
  const t = useTexts(importTexts)
  const { canEdit } = useUser()
  const { accounts, account, period } = useScope()
  const importable = [account, ...accounts].find((each) => importableKinds(each).length > 0)
  return (
    canEdit && (
      <>
        <DialogButton
          variant={importable ? "default" : "filled"}
          dialog={(close) => <ReportFileDialog onClose={close} />}
        >
          {t("uploadFile")}
        </DialogButton>
        {importable && (
          <DialogButton
            dialog={(close) => (
              <ImportDialog account={importable} period={{ from: period.from, to: today() }} onClose={close} />
            )}
          >
            {t("start")}
          </DialogButton>
        )}
      </>
    )
  )
}
