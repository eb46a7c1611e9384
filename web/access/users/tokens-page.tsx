import { Button, Table } from "@mantine/core"
import { useInputState } from "@mantine/hooks"
import { IconKey } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { UserId } from "../../../src/domain/ids.ts"
import { allPages, api } from "../../api/client.ts"
import { useChange, useRead } from "../../api/queries.ts"
import { TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { usePathId } from "../../ui/address.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { Page } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal } from "../../ui/row-actions.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { useUser } from "../session/session.ts"
import { tokenSubject } from "../subjects.ts"
import { SecretDialog } from "./secret-dialog.tsx"
import { tokenTexts, userTexts } from "./texts.ts"

const NewTokenDialog = ({ id, onClose }: { id: UserId; onClose: () => void }): ReactNode => {
  const t = useTexts(tokenTexts)
  const common = useTexts(commonTexts)
  const [name, setName] = useInputState("")
  const change = useChange(() => api.users.createToken({ params: { id }, payload: { name } }))
  if (change.data)
    return <SecretDialog title={t("token")} hint={t("tokenHint")} secret={change.data.token} onClose={onClose} />
  return (
    <FormDialog title={t("create")} change={change} onSubmit={change.mutate} onClose={onClose}>
      <TextInput
        path="name"
        label={common("name")}
        description={t("nameHint")}
        required
        data-autofocus
        value={name}
        onChange={setName}
      />
    </FormDialog>
  )
}

const TokenTable = ({ id }: { id: UserId }): ReactNode => {
  const t = useTexts(tokenTexts)
  const common = useTexts(commonTexts)
  const { time } = useFormats()
  const tokens = useRead(
    ["tokens", id],
    allPages((query) => api.users.listTokens({ params: { id }, query }))
  )
  return (
    <Loaded query={tokens}>
      {(items) =>
        items.length === 0 ? (
          <Empty icon={IconKey} title={t("empty")} hint={t("emptyHint")} />
        ) : (
          <DataTable label={t("title")} stacked>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{common("name")}</Table.Th>
                <Table.Th>{t("created")}</Table.Th>
                <ActionsHeading />
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {items.map((token) => (
                <Table.Tr key={token.id}>
                  <Table.Td fw={500}>{token.name}</Table.Td>
                  <Table.Td>{time(token.created_at)}</Table.Td>
                  <ActionsCell>
                    <Removal
                      label={t("revoke")}
                      title={t("revokeTitle", { name: token.name })}
                      warning={t("revokeWarning")}
                      subject={tokenSubject}
                      seen={token}
                      request={(headers) => api.users.revokeToken({ headers, params: { id, token_id: token.id } })}
                    />
                  </ActionsCell>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
        )
      }
    </Loaded>
  )
}

const Tokens = ({
  id,
  ...page
}: {
  id: UserId
  title: string
  parents?: Array<{ to: string; label: string }>
}): ReactNode => {
  const t = useTexts(tokenTexts)
  const actions = (
    <>
      <Button component="a" href="/docs" variant="default">
        {t("reference")}
      </Button>
      <DialogButton dialog={(close) => <NewTokenDialog id={id} onClose={close} />}>{t("create")}</DialogButton>
    </>
  )
  return (
    <Page {...page} subtitle={t("subtitle")} actions={actions}>
      <TokenTable id={id} />
    </Page>
  )
}

export const OwnTokensPage = (): ReactNode => {
  const t = useTexts(tokenTexts)
  return <Tokens id={useUser().id} title={t("title")} />
}

export const UserTokensPage = (): ReactNode => {
  const t = useTexts(tokenTexts)
  const parents = [{ to: "/users", label: useTexts(userTexts)("title") }]
  const id = usePathId("id", UserId)
  return (
    <Loaded query={useRead(["user", id], api.users.get({ params: { id } }))}>
      {({ name }) => <Tokens id={id} title={t("titleOf", { name })} parents={parents} />}
    </Loaded>
  )
}
