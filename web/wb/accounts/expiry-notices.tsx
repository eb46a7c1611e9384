import type { ReactNode } from "react"
import { isExpiringSoon } from "../../../src/domain/wb/account.ts"
import { useUser } from "../../access/session/session.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { useScope } from "../scope.ts"
import { TokenDialog } from "./change-dialogs.tsx"
import { accountTexts } from "./texts.ts"

/** On every tab, because the nightly import stops with the token and nobody watches it. */
export const ExpiryNotices = (): ReactNode => {
  const t = useTexts(accountTexts)
  const { time } = useFormats()
  const { isAdmin } = useUser()
  return useScope().accounts.map(
    (account) =>
      account.token_expires_at !== null &&
      (account.token_problem !== null || isExpiringSoon(account.token_expires_at, new Date())) && (
        <Notice
          key={account.id}
          tone={account.token_problem === null ? "warning" : "bad"}
          action={
            isAdmin && (
              <DialogButton
                variant="default"
                size="xs"
                dialog={(close) => <TokenDialog account={account} onClose={close} />}
              >
                {t("replaceToken")}
              </DialogButton>
            )
          }
        >
          {t(account.token_problem === null ? "expiring" : `${account.token_problem}Notice`, {
            name: account.name,
            time: time(account.token_expires_at)
          })}
        </Notice>
      )
  )
}
