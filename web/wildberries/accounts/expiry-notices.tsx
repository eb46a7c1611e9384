import type { ReactNode } from "react"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useUser } from "../../session/session.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { useScope } from "../scope.ts"
import { TokenDialog } from "./change-dialogs.tsx"
import { accountTexts } from "./texts.ts"
import { expiresWithin, hasExpired } from "./token.ts"

/** On every tab, because the nightly import stops with the token and nobody watches it. */
export const ExpiryNotices = (): ReactNode => {
  const t = useTexts(accountTexts)
  const { time } = useFormats()
  const { isAdmin } = useUser()
  return useScope().accounts.map(
    (account) =>
      account.token_expires_at !== null &&
      expiresWithin(account, "14 days") && (
        <Notice
          key={account.id}
          tone={hasExpired(account) ? "bad" : "warning"}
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
          {t(hasExpired(account) ? "expired" : "expiring", {
            name: account.name,
            time: time(account.token_expires_at)
          })}
        </Notice>
      )
  )
}
