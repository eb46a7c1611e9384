import { Button } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import type { SettlementAccounts } from "../../src/domain/group/settlement-accounts.ts"
import type { Chart } from "../../src/domain/legal-entity.ts"
import { api } from "../api/client.ts"
import { useChange, useRead } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { CodesInput } from "../ledger/codes-input.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { useUser } from "../session/session.ts"
import { DialogButton, FormDialog } from "../ui/dialog.tsx"
import { Facts } from "../ui/facts.tsx"
import { Section } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { intercompanyTexts } from "./texts.ts"

const listNames = ["trade", "loans", "excluded"] as const

const ListsDialog = ({ lists, onClose }: { lists: SettlementAccounts; onClose: () => void }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const ledger = useTexts(ledgerTexts)
  const params = { chart: lists.chart }
  const form = useForm({
    initialValues: { trade: [...lists.trade], loans: [...lists.loans], excluded: [...lists.excluded] }
  })
  const save = useChange(() => api.groupRules.setSettlementAccounts({ params, payload: form.values }), onClose)
  const restore = useChange(() => api.groupRules.resetSettlementAccounts({ params }), onClose)
  return (
    <FormDialog title={t("accounts")} change={save} onSubmit={() => save.mutate()} onClose={onClose}>
      {listNames.map((name) => (
        <CodesInput key={name} label={t(name)} {...form.getInputProps(name)} />
      ))}
      {!lists.is_default && (
        <Button
          variant="subtle"
          size="xs"
          px={6}
          mr="auto"
          loading={restore.isPending}
          onClick={() => restore.mutate()}
        >
          {ledger("restore")}
        </Button>
      )}
      <ProblemAlert error={restore.error} />
    </FormDialog>
  )
}

export const SettlementAccountLists = ({ chart }: { chart: Chart }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const common = useTexts(commonTexts)
  const { canEdit } = useUser()
  const query = useRead(["settlement-accounts", chart], api.groupRules.getSettlementAccounts({ params: { chart } }))
  return (
    <Loaded query={query}>
      {(lists) => (
        <Section
          title={t("accounts")}
          hint={t("accountsHint")}
          actions={
            canEdit &&
            lists.can_edit && (
              <DialogButton
                variant="default"
                size="xs"
                dialog={(close) => <ListsDialog lists={lists} onClose={close} />}
              >
                {common("edit")}
              </DialogButton>
            )
          }
        >
          <Facts facts={listNames.map((name) => [t(name), lists[name].join(", ") || "—"])} />
        </Section>
      )}
    </Loaded>
  )
}
