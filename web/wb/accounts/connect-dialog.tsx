import { Text, type ButtonProps } from "@mantine/core"
import { useForm } from "@mantine/form"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import type { LegalEntity } from "../../../src/domain/legal-entity.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useChange } from "../../api/queries.ts"
import { NativeSelect, TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { withoutQuestion } from "../../ui/twin-question.tsx"
import { accountTexts } from "./texts.ts"
import { TokenField } from "./token-field.tsx"
import { useAccountTwins } from "./twins.ts"

interface Props {
  entities: ReadonlyArray<LegalEntity>
  first: LegalEntity
  onClose: () => void
}

const ConnectDialog = ({ entities, first, onClose }: Props): ReactNode => {
  const t = useTexts(accountTexts)
  const common = useTexts(commonTexts)
  const { isAdmin } = useUser()
  const navigate = useNavigate()
  const form = useForm({ initialValues: { legal_entity_id: first.id, name: "", token: "" } })
  const { token, ...details } = form.values
  const twins = useAccountTwins(details.name)
  const change = useChange(
    () =>
      Effect.andThen(
        twins.ask,
        api.wbAccounts.create({ payload: { ...details, ...(token.trim() !== "" && { token }) } })
      ),
    ({ id }) => {
      onClose()
      // That tab says what the token can and cannot do.
      return navigate(`/wildberries/accounts?account=${id}`)
    }
  )
  return (
    <FormDialog
      title={t("connect")}
      submitLabel={t("connectSubmit")}
      change={withoutQuestion(change)}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <TextInput label={common("name")} required data-autofocus {...form.getInputProps("name")} />
      <NativeSelect
        label={common("legalEntity")}
        data={entities.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.getInputProps("legal_entity_id")}
      />
      {isAdmin && <TokenField {...form.getInputProps("token")} />}
      <Text size="sm">{t(isAdmin ? "tokenOptional" : "tokenByAdmin")}</Text>
      {twins.field}
    </FormDialog>
  )
}

export const ConnectButton = (props: ButtonProps): ReactNode => {
  const t = useTexts(accountTexts)
  const entities = useLegalEntities().data ?? []
  const [first] = entities
  return (
    first && (
      <DialogButton {...props} dialog={(close) => <ConnectDialog entities={entities} first={first} onClose={close} />}>
        {t("connect")}
      </DialogButton>
    )
  )
}
