import { useForm } from "@mantine/form"
import { useInputState } from "@mantine/hooks"
import { Effect } from "effect"
import type { ReactNode } from "react"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { api } from "../../api/client.ts"
import { TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { isStored } from "../../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { withoutQuestion } from "../../ui/twin-question.tsx"
import { useAccountSubject } from "../subjects.ts"
import { accountTexts } from "./texts.ts"
import { TokenField } from "./token-field.tsx"
import { useAccountTwins } from "./twins.ts"

interface Props {
  account: WbAccount
  onClose: () => void
}

const draftOf = ({ name }: WbAccount): { name: string } => ({ name })

export const RenameDialog = ({ account, onClose }: Props): ReactNode => {
  const t = useTexts(accountTexts)
  const common = useTexts(commonTexts)
  const form = useForm({ initialValues: draftOf(account) })
  const twins = useAccountTwins(form.values.name, account)
  const change = useRevisedChange(
    {
      subject: useAccountSubject(),
      seen: account,
      onStale: keepTyping(form, draftOf),
      isSaved: (current) => isStored(form.values, current)
    },
    (headers) =>
      Effect.andThen(twins.ask, api.wbAccounts.update({ headers, params: { id: account.id }, payload: form.values })),
    onClose
  )
  return (
    <FormDialog title={t("rename")} change={withoutQuestion(change)} onSubmit={change.mutate} onClose={onClose}>
      <TextInput label={common("name")} required data-autofocus {...form.getInputProps("name")} />
      {twins.field}
    </FormDialog>
  )
}

export const TokenDialog = ({ account, onClose }: Props): ReactNode => {
  const [token, setToken] = useInputState("")
  const change = useRevisedChange(
    { subject: useAccountSubject(), seen: account },
    (headers) => api.wbAccounts.update({ headers, params: { id: account.id }, payload: { token } }),
    onClose
  )
  return (
    <FormDialog title={account.name} change={change} onSubmit={change.mutate} onClose={onClose}>
      <TokenField required data-autofocus value={token} onChange={setToken} />
    </FormDialog>
  )
}
