import { Button } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import {
  storedLists,
  type SettlementAccounts,
  type SettlementLists
} from "../../../src/domain/consolidation/settlement-accounts.ts"
import type { Chart } from "../../../src/domain/legal-entity.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { CodesInput } from "../../ledger/codes-input.tsx"
import { ledgerTexts } from "../../ledger/texts.ts"
import { isStored } from "../../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { Facts } from "../../ui/facts.tsx"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { useChartName, useCharts } from "../account-rules/queries.ts"
import { listNames, useSettlementSubject } from "../subjects.ts"
import { intercompanyTexts } from "./texts.ts"

const draftOf = ({ trade, loans, excluded }: SettlementAccounts): SettlementLists => ({ trade, loans, excluded })

const ListsDialog = ({ lists, onClose }: { lists: SettlementAccounts; onClose: () => void }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const ledger = useTexts(ledgerTexts)
  const params = { chart: lists.chart }
  const form = useForm({ initialValues: draftOf(lists) })
  const change = useRevisedChange(
    {
      subject: useSettlementSubject(),
      seen: lists,
      onStale: keepTyping(form, draftOf),
      isSaved: (current, { input }: { input: "save" | "restore" }) =>
        input === "save" ? isStored(storedLists(form.values), current) : current.is_default
    },
    (headers, { input }: { input: "save" | "restore" }) =>
      input === "save"
        ? api.groupRules.setSettlementAccounts({ headers, params, payload: form.values })
        : api.groupRules.resetSettlementAccounts({ headers, params }),
    onClose
  )
  return (
    <FormDialog title={t("accounts")} change={change} onSubmit={() => change.mutate("save")} onClose={onClose}>
      {listNames.map((name) => (
        <CodesInput key={name} label={t(name)} {...form.getInputProps(name)} />
      ))}
      {!lists.is_default && (
        <Button
          variant="subtle"
          size="xs"
          px={6}
          mr="auto"
          disabled={change.isPending}
          onClick={() => change.mutate("restore")}
        >
          {ledger("restore")}
        </Button>
      )}
    </FormDialog>
  )
}

export const SettlementAccountLists = ({ chart }: { chart: Chart }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const chartName = useChartName()
  const isOneOfSeveral = useCharts().length > 1
  const common = useTexts(commonTexts)
  const { canEdit } = useUser()
  const query = useRead(["settlement-accounts", chart], api.groupRules.getSettlementAccounts({ params: { chart } }))
  return (
    <Loaded query={query}>
      {(lists) => (
        <Section
          title={isOneOfSeveral ? `${t("accounts")} · ${chartName(chart)}` : t("accounts")}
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
