import { Schema } from "effect"
import { useState, type ReactNode } from "react"
import type { WbDialog } from "../../src/domain/attention/addresses.ts"
import { ImportId } from "../../src/domain/ids.ts"
import { useUser } from "../access/session/session.ts"
import { api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { useQueryString } from "../ui/address.ts"
import { TokenDialog } from "./accounts/change-dialogs.tsx"
import { ImportDialog } from "./imports/import-dialog.tsx"
import { ReportFileDialog } from "./imports/report-file-dialog.tsx"
import { useFigureTitle } from "./profit/figure-title.ts"
import { StepDialog } from "./profit/step-dialog.tsx"
import { ConfirmEmptyDialog } from "./reports/empty-weeks.tsx"
import { useScope } from "./scope.ts"

/** The form starts from the failed import, which may have ended with a question. */
const UploadAgain = ({ id, onClose }: { id: ImportId; onClose: () => void }): ReactNode => {
  const failed = useRead(["wb-import", id], api.wbImports.get({ params: { id } }))
  if (failed.isPending) return null
  return <ReportFileDialog {...(failed.data && { failed: failed.data })} onClose={onClose} />
}

const NamedDialog = ({ name, onClose }: { name: string; onClose: () => void }): ReactNode => {
  const { isAdmin, canEdit } = useUser()
  const titleOf = useFigureTitle()
  // Like any dialog, it keeps what it was opened with.
  const [{ account, period }] = useState(useScope())
  const failedId = useQueryString()[0].get("import")
  const upload = Schema.is(ImportId)(failedId) ? (
    <UploadAgain id={failedId} onClose={onClose} />
  ) : (
    <ReportFileDialog onClose={onClose} />
  )
  const gap = { account_id: account.id, date_from: period.from, date_to: period.to, reason: "empty" } as const
  const dialogs: Record<WbDialog, ReactNode> = {
    token: isAdmin && <TokenDialog account={account} onClose={onClose} />,
    import: canEdit && <ImportDialog account={account} period={period} onClose={onClose} />,
    upload: canEdit && upload,
    "no-sales": canEdit && <ConfirmEmptyDialog gaps={[gap]} onClose={onClose} />,
    fines: <StepDialog title={titleOf("penalties")} name="penalties" nmId={undefined} onClose={onClose} />
  }
  return new Map(Object.entries(dialogs)).get(name)
}

/** The dialog that the address names in `open`, so that a link can lead straight to a form. */
export const AddressedDialog = (): ReactNode => {
  const [params, setParams] = useQueryString()
  const { account } = useScope()
  const name = params.get("open")
  // A link to an account that is gone must not open the form for another.
  if (name === null || params.get("account") !== account.id) return null
  return <NamedDialog key={name} name={name} onClose={() => setParams({ open: null, import: null })} />
}
