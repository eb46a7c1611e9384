import { Button, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { User } from "../../../src/domain/access/user.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { ChangeRefusal } from "../../revisions/change-refusal.tsx"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton } from "../../ui/dialog.tsx"
import { Page } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction, rowButton } from "../../ui/row-actions.tsx"
import { Loaded } from "../../ui/states.tsx"
import { Status } from "../../ui/status.tsx"
import { useUser } from "../session/session.ts"
import { useUserSubject } from "../subjects.ts"
import { useUsers } from "./queries.ts"
import { userTexts } from "./texts.ts"
import { EditUserDialog, InviteDialog, NewLinkDialog } from "./user-dialogs.tsx"

const tones = { invited: "busy", active: "good", disabled: "neutral" } as const

const UserActions = ({ user }: { user: User }): ReactNode => {
  const t = useTexts(userTexts)
  const common = useTexts(commonTexts)
  const params = { id: user.id }
  const subject = useUserSubject()
  const enable = useRevisedChange({ subject, seen: user, isSaved: ({ status }) => status !== "disabled" }, (headers) =>
    api.users.update({ headers, params, payload: { disabled: false } })
  )
  return user.status === "disabled" ? (
    <>
      <ChangeRefusal change={enable} />
      <Button {...rowButton} loading={enable.isPending} onClick={() => enable.mutate()}>
        {t("enable")}
      </Button>
    </>
  ) : (
    <>
      <RowAction dialog={(close) => <EditUserDialog user={user} onClose={close} />}>{common("edit")}</RowAction>
      <RowAction dialog={(close) => <NewLinkDialog user={user} onClose={close} />}>{t("newLink")}</RowAction>
      <Button {...rowButton} component={Link} to={`/users/${user.id}/tokens`}>
        {t("tokens")}
      </Button>
      <Removal
        label={t("disable")}
        title={t("disableTitle", { name: user.name })}
        warning={t("disableWarning")}
        subject={subject}
        seen={user}
        request={(headers) => api.users.remove({ headers, params })}
      />
    </>
  )
}

const UserRow = ({ user }: { user: User }): ReactNode => {
  const t = useTexts(userTexts)
  const common = useTexts(commonTexts)
  const entityName = useEntityName()
  return (
    <Table.Tr>
      <Table.Td fw={500}>
        {user.name}
        <Text size="xs" c="dimmed">
          {user.email}
        </Text>
      </Table.Td>
      <Table.Td>
        {common(user.role)}
        <Text size="xs" c="dimmed" maw={380}>
          {user.role === "admin"
            ? t("allEntities")
            : user.legal_entity_ids.map(entityName).join(", ") || t("noEntities")}
        </Text>
      </Table.Td>
      <Table.Td>
        <Status tone={tones[user.status]}>{t(user.status)}</Status>
      </Table.Td>
      <ActionsCell>
        <UserActions user={user} />
      </ActionsCell>
    </Table.Tr>
  )
}

export const UsersPage = (): ReactNode => {
  const t = useTexts(userTexts)
  const common = useTexts(commonTexts)
  const { isAdmin } = useUser()
  const invite = isAdmin && (
    <DialogButton dialog={(close) => <InviteDialog onClose={close} />}>{t("invite")}</DialogButton>
  )
  return (
    <Page title={t("title")} subtitle={t("subtitle")} actions={invite}>
      <Loaded query={useUsers()}>
        {(users) => (
          <DataTable label={t("title")} stacked>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t("name")}</Table.Th>
                <Table.Th>{t("role")}</Table.Th>
                <Table.Th>{common("status")}</Table.Th>
                <ActionsHeading />
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {users.map((user) => (
                <UserRow key={user.id} user={user} />
              ))}
            </Table.Tbody>
          </DataTable>
        )}
      </Loaded>
    </Page>
  )
}
