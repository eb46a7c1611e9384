import { Checkbox, Stack, Text } from "@mantine/core"
import { useForm, type UseFormReturnType } from "@mantine/form"
import type { ReactNode } from "react"
import { Role } from "../../../src/domain/access/actor.ts"
import type { InvitedUser, NewUser, User } from "../../../src/domain/access/user.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { useChange } from "../../api/queries.ts"
import { CheckboxGroup, NativeSelect, TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { changedOnly, isStored } from "../../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { useUserSubject } from "../subjects.ts"
import { SecretDialog } from "./secret-dialog.tsx"
import { userTexts } from "./texts.ts"

type Details = Required<NewUser>

const detailsOf = ({ name, email, role, legal_entity_ids }: User): Details => ({ name, email, role, legal_entity_ids })

/** The service keeps a user's entities in an order of its own. */
const comparable = (details: Details): Details => ({
  ...details,
  legal_entity_ids: details.legal_entity_ids.toSorted()
})

const UserFields = ({ form }: { form: UseFormReturnType<Details> }): ReactNode => {
  const t = useTexts(userTexts)
  const common = useTexts(commonTexts)
  const entities = useLegalEntities().data ?? []
  const { role } = form.values
  return (
    <>
      <TextInput label={t("name")} required data-autofocus {...form.getInputProps("name")} />
      <TextInput label={t("email")} type="email" required {...form.getInputProps("email")} />
      <NativeSelect
        label={t("role")}
        description={t(`${role}Hint`)}
        data={Role.literals.map((value) => ({ value, label: common(value) }))}
        {...form.getInputProps("role")}
      />
      {role !== "admin" && entities.length > 0 && (
        <CheckboxGroup label={t("entities")} {...form.getInputProps("legal_entity_ids")}>
          <Stack gap={8} mt={6}>
            {entities.map(({ id, name }) => (
              <Checkbox key={id} value={id} label={name} />
            ))}
          </Stack>
        </CheckboxGroup>
      )}
    </>
  )
}

const InvitationLink = ({ user, onClose }: { user: typeof InvitedUser.Type; onClose: () => void }): ReactNode => {
  const t = useTexts(userTexts)
  return (
    <SecretDialog
      title={t("link")}
      hint={t("linkHint", { email: user.email })}
      secret={user.invite_url}
      onClose={onClose}
    />
  )
}

export const InviteDialog = ({ onClose }: { onClose: () => void }): ReactNode => {
  const t = useTexts(userTexts)
  const form = useForm<Details>({ initialValues: { name: "", email: "", role: "accountant", legal_entity_ids: [] } })
  const change = useChange(() => api.users.create({ payload: form.values }))
  if (change.data) return <InvitationLink user={change.data} onClose={onClose} />
  return (
    <FormDialog
      title={t("invite")}
      submitLabel={t("createLink")}
      change={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <UserFields form={form} />
    </FormDialog>
  )
}

export const EditUserDialog = ({ user, onClose }: { user: User; onClose: () => void }): ReactNode => {
  const t = useTexts(userTexts)
  const form = useForm<Details>({ initialValues: detailsOf(user) })
  const change = useRevisedChange(
    {
      subject: useUserSubject(),
      seen: user,
      onStale: keepTyping(form, detailsOf),
      isSaved: (current, { known = user }) =>
        isStored(changedOnly(comparable(detailsOf(known)), comparable(form.values)), comparable(detailsOf(current)))
    },
    (headers, { known = user }) =>
      api.users.update({ headers, params: { id: user.id }, payload: changedOnly(detailsOf(known), form.values) }),
    onClose
  )
  return (
    <FormDialog title={t("edit")} change={change} onSubmit={change.mutate} onClose={onClose}>
      <UserFields form={form} />
    </FormDialog>
  )
}

export const NewLinkDialog = ({ user: { id, name }, onClose }: { user: User; onClose: () => void }): ReactNode => {
  const t = useTexts(userTexts)
  const change = useChange(() => api.users.invite({ params: { id } }))
  if (change.data) return <InvitationLink user={change.data} onClose={onClose} />
  return (
    <FormDialog
      title={t("newLink")}
      submitLabel={t("createLink")}
      change={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <Text size="sm">{t("newLinkHint", { name })}</Text>
    </FormDialog>
  )
}
