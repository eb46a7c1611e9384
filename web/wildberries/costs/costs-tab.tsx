import { IconTag } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { FIRST_REPORT_DAY } from "../../../src/domain/wb/calls.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useUser } from "../../session/session.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { ArticleSearch } from "../article-search.tsx"
import { DownloadButton } from "../download-button.tsx"
import { AccountFilter } from "../filters.tsx"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { CostDialog, CostListDialog } from "./cost-dialogs.tsx"
import { CostTable } from "./cost-table.tsx"
import { LackingCosts } from "./lacking-costs.tsx"
import { costTexts } from "./texts.ts"

export const CostsTab = (): ReactNode => {
  const t = useTexts(costTexts)
  const { canEdit } = useUser()
  const { account, period } = useScope()
  const { id } = account
  const costs = useRead(
    ["wb-costs", id],
    allPages((query) => api.costs.list({ params: { id }, query }))
  )
  // Only a portal file can be older than the API's first day, and then the user has come from its dates.
  const history = { date_from: period.from < FIRST_REPORT_DAY ? period.from : FIRST_REPORT_DAY, date_to: today() }
  const query = { ...history, account_id: id, without_cost: true, limit: 25 }
  const lacking = useRead(["wb-lacking-costs", query], api.profit.articles({ query }))

  const actions = (
    <>
      <AccountFilter />
      {canEdit && (
        <>
          <DownloadButton path={`/wb/accounts/${id}/costs/template`}>{t("template")}</DownloadButton>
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
      <Loaded query={lacking}>
        {(page) => page.total > 0 && <LackingCosts key={id} accountId={id} lacking={page} />}
      </Loaded>
      <Loaded query={costs}>
        {(items) =>
          items.length > 0 ? (
            <>
              <ArticleSearch />
              <CostTable accountId={id} costs={items} />
            </>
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
