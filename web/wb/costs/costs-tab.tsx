import { Anchor, Checkbox } from "@mantine/core"
import { IconTag } from "@tabler/icons-react"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import type { UnitCost } from "../../../src/domain/wb/costs/costs.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { ArticleSearch } from "../article-search.tsx"
import { DownloadButton } from "../download-button.tsx"
import { AccountFilter } from "../filters.tsx"
import { profitTexts } from "../profit/texts.ts"
import { useScope } from "../scope.ts"
import { CostDialog, CostListDialog } from "./cost-dialogs.tsx"
import { CostTable } from "./cost-table.tsx"
import { LackingCosts } from "./lacking-costs.tsx"
import { useLackingCosts } from "./queries.ts"
import { costTexts } from "./texts.ts"

/** The profit of all accounts together may be waiting for a cost in one that is not on the screen. */
const LackingElsewhere = ({ account }: { account: WbAccount }): ReactNode => {
  const t = useTexts(profitTexts)
  const { linkTo } = useScope()
  const count = useLackingCosts(account.id).data?.total ?? 0
  return (
    count > 0 && (
      <Notice tone="warning">
        <Anchor component={Link} to={linkTo("costs", { account: account.id })} inherit underline="always">
          {account.name}
        </Anchor>
        . {t("withoutCost", { count })}.
      </Notice>
    )
  )
}

const StoredCosts = ({ account, costs }: { account: WbAccount; costs: ReadonlyArray<UnitCost> }): ReactNode => {
  const t = useTexts(costTexts)
  const [isOnlyWaiting, setOnlyWaiting] = useState(false)
  const waiting = costs.filter(({ is_waiting }) => is_waiting)
  const filter = (
    <Checkbox
      label={t("onlyWaiting")}
      checked={isOnlyWaiting}
      onChange={({ target }) => setOnlyWaiting(target.checked)}
    />
  )
  return (
    <>
      {waiting.length > 0 && (
        <Notice tone="neutral" action={filter}>
          {t("waitingCount", { count: waiting.length })}
        </Notice>
      )}
      <ArticleSearch />
      <CostTable accountId={account.id} costs={isOnlyWaiting && waiting.length > 0 ? waiting : costs} />
    </>
  )
}

export const CostsTab = (): ReactNode => {
  const t = useTexts(costTexts)
  const { canEdit } = useUser()
  const { account, accounts } = useScope()
  const { id } = account
  const costs = useRead(
    ["wb-costs", id],
    allPages((query) => api.costs.list({ params: { id }, query }))
  )
  const lacking = useLackingCosts(id)

  const actions = (
    <>
      <AccountFilter />
      {canEdit && (
        <>
          <DownloadButton path={`/wb/accounts/${id}/costs/template`}>{t("template")}</DownloadButton>
          <DownloadButton path={`/wb/accounts/${id}/costs/template`} query={{ all: true }}>
            {t("allCosts")}
          </DownloadButton>
          <DialogButton variant="default" dialog={(close) => <CostListDialog accountId={id} onClose={close} />}>
            {t("upload")}
          </DialogButton>
          <DialogButton variant="default" dialog={(close) => <CostDialog accountId={id} onClose={close} />}>
            {t("add")}
          </DialogButton>
        </>
      )}
    </>
  )
  return (
    <Section title={t("title")} hint={t("hint")} actions={actions}>
      {accounts.map((other) => other.id !== id && <LackingElsewhere key={other.id} account={other} />)}
      <Loaded query={lacking}>
        {(page) => page.total > 0 && <LackingCosts key={id} accountId={id} lacking={page} />}
      </Loaded>
      <Loaded query={costs}>
        {(items) =>
          items.length > 0 ? (
            <StoredCosts key={id} account={account} costs={items} />
          ) : (
            lacking.data?.total === 0 && (
              <Empty icon={IconTag} title={t("empty")} hint={t(canEdit ? "emptyHint" : "emptyForViewer")} />
            )
          )
        }
      </Loaded>
    </Section>
  )
}
