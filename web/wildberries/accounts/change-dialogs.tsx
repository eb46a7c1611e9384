import { TextInput } from "@mantine/core"
import { useInputState } from "@mantine/hooks"
import { Effect } from "effect"
import type { ReactNode } from "react"
import type { Account } from "../../../src/domain/wb/account.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { withoutQuestion } from "../../ui/twin-question.tsx"
import { accountTexts } from "./texts.ts"
import { TokenField } from "./token-field.tsx"
import { useAccountTwins } from "./twins.ts"

interface Props {
  account: Account
  onClose: () => void
}

export const RenameDialog = ({ account, onClose }: Props): ReactNode => {
  const t = useTexts(accountTexts)
  const common = useTexts(commonTexts)
  const [name, setName] = useInputState(account.name)
  const twins = useAccountTwins(name, account)
  const change = useChange(
    () => Effect.andThen(twins.ask, api.wbAccounts.update({ params: { id: account.id }, payload: { name } })),
    onClose
  )
  return (
    <FormDialog title={t("rename")} change={withoutQuestion(change)} onSubmit={change.mutate} onClose={onClose}>
      <TextInput label={common("name")} required data-autofocus value={name} onChange={setName} />
      {twins.field}
    </FormDialog>
  )
}

export const TokenDialog = ({ account, onClose }: Props): ReactNode => {
  const [token, setToken] = useInputState("")
  const change = useChange(() => api.wbAccounts.update({ params: { id: account.id }, payload: { token } }), onClose)
  return (
    <FormDialog title={account.name} change={change} onSubmit={change.mutate} onClose={onClose}>
      <TokenField required data-autofocus value={token} onChange={setToken} />
    </FormDialog>
  )
}
