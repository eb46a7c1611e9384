import { IconBuildingStore } from "@tabler/icons-react"
import { Array as Arr } from "effect"
import type { ReactNode } from "react"
import { Outlet } from "react-router"
import { useUser } from "../access/session/session.ts"
import { useTexts } from "../language/texts.ts"
import { WithEntities } from "../legal-entities/with-entities.tsx"
import { DialogHost } from "../ui/dialog-host.tsx"
import { useLastFound } from "../ui/last-found.ts"
import { LinkTabs } from "../ui/link-tabs.tsx"
import { Page } from "../ui/page.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { ConnectButton } from "./accounts/connect-dialog.tsx"
import { ExpiryNotices } from "./accounts/expiry-notices.tsx"
import { useWbAccounts } from "./accounts/queries.ts"
import { accountTexts } from "./accounts/texts.ts"
import { AddressedDialog } from "./addressed-dialog.tsx"
import { ImportActivity } from "./imports/activity.tsx"
import { ImportButtons } from "./imports/buttons.tsx"
import { ConnectedAccounts, useScope } from "./scope.ts"
import { wildberriesTexts } from "./texts.ts"

const tabs = ["profit", "articles", "week", "reports", "imports", "costs", "expenses", "tax", "accounts"] as const

const Sections = (): ReactNode => {
  const t = useTexts(wildberriesTexts)
  const { linkTo } = useScope()
  return (
    <Page title="Wildberries" status={<ImportActivity />} actions={<ImportButtons />}>
      <LinkTabs
        tabs={tabs.map((tab) => ({
          to: linkTo(tab === "profit" ? "" : tab),
          label: t(tab),
          hasPages: tab === "articles"
        }))}
      />
      <ExpiryNotices />
      <Outlet />
      <AddressedDialog />
    </Page>
  )
}

const NoAccounts = (): ReactNode => {
  const t = useTexts(accountTexts)
  const { canEdit } = useUser()
  return (
    <Page title="Wildberries">
      <WithEntities hint={t("entityFirst")}>
        {() => (
          <Empty
            icon={IconBuildingStore}
            title={t("empty")}
            hint={t(canEdit ? "emptyHint" : "emptyForViewer")}
            action={canEdit && <ConnectButton />}
          />
        )}
      </WithEntities>
    </Page>
  )
}

export const WildberriesPage = (): ReactNode => {
  const accounts = useWbAccounts()
  const connected = accounts.data && Arr.isReadonlyArrayNonEmpty(accounts.data) ? accounts.data : undefined
  return (
    <ConnectedAccounts value={useLastFound(connected)}>
      <DialogHost>
        <Loaded query={accounts}>{() => (connected ? <Sections /> : <NoAccounts />)}</Loaded>
      </DialogHost>
    </ConnectedAccounts>
  )
}
