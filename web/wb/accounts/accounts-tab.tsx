import { Group, SimpleGrid, Stack, Title } from "@mantine/core"
import type { ReactNode } from "react"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Facts } from "../../ui/facts.tsx"
import { Section } from "../../ui/page.tsx"
import { Removal, RowAction } from "../../ui/row-actions.tsx"
import { useScope } from "../scope.ts"
import { useAccountSubject } from "../subjects.ts"
import { RenameDialog, TokenDialog } from "./change-dialogs.tsx"
import { ConnectButton } from "./connect-dialog.tsx"
import { TokenLimitations } from "./limitations.tsx"
import { accountTexts } from "./texts.ts"

const AccountFacts = ({ account }: { account: WbAccount }): ReactNode => {
  const t = useTexts(accountTexts)
  const common = useTexts(commonTexts)
  const { time } = useFormats()
  const entity = [common("legalEntity"), useEntityName()(account.legal_entity_id)] as const
  const { seller_id, token_type, token_read_only, token_categories, token_expires_at, token_problem } = account
  if (token_type === null || token_expires_at === null) return <Facts facts={[entity, [t("token"), t("none")]]} />
  return (
    <Facts
      facts={[
        entity,
        [t("seller"), seller_id],
        [t("token"), `${t(token_type)}, ${t(token_read_only ? "readOnly" : "readWrite")}`],
        [t("categories"), token_categories.map((name) => t(name)).join(", ") || t("none")],
        token_problem === null
          ? [t("expires"), time(token_expires_at)]
          : [t("state"), t(`${token_problem}State`, { time: time(token_expires_at) })]
      ]}
    />
  )
}

const AdminActions = ({ account }: { account: WbAccount }): ReactNode => {
  const t = useTexts(accountTexts)
  const { id, name, token_type } = account
  const subject = useAccountSubject()
  return (
    <>
      <RowAction dialog={(close) => <TokenDialog account={account} onClose={close} />}>
        {t(token_type === null ? "addToken" : "replaceToken")}
      </RowAction>
      {token_type !== null && (
        <Removal
          label={t("removeToken")}
          title={t("removeTokenTitle", { name })}
          warning={t("removeTokenWarning")}
          subject={subject}
          seen={account}
          isSaved={(current) => current.token_type === null}
          request={(headers) => api.wbAccounts.update({ headers, params: { id }, payload: { token: null } })}
        />
      )}
      <Removal
        label={t("remove")}
        title={t("removeTitle", { name })}
        warning={t("removeWarning")}
        withContents
        subject={subject}
        seen={account}
        request={(headers) => api.wbAccounts.remove({ headers, params: { id } })}
      />
    </>
  )
}

const AccountCard = ({ account }: { account: WbAccount }): ReactNode => {
  const t = useTexts(accountTexts)
  const { canEdit, isAdmin } = useUser()
  return (
    <Stack component="article" aria-label={account.name} gap={6}>
      <Title order={3}>{account.name}</Title>
      <AccountFacts account={account} />
      <TokenLimitations account={account} />
      {canEdit && (
        <Group gap={2} mx={-8}>
          <RowAction dialog={(close) => <RenameDialog account={account} onClose={close} />}>{t("rename")}</RowAction>
          {isAdmin && <AdminActions account={account} />}
        </Group>
      )}
    </Stack>
  )
}

export const AccountsTab = (): ReactNode => {
  const t = useTexts(accountTexts)
  const { canEdit } = useUser()
  return (
    <Section title={t("title")} hint={t("hint")} actions={canEdit && <ConnectButton variant="default" />}>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg" mt="xs">
        {useScope().accounts.map((account) => (
          <AccountCard key={account.id} account={account} />
        ))}
      </SimpleGrid>
    </Section>
  )
}
