import { Button, Stack } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import type { InvitationAcceptance } from "../../src/domain/access/sign-in.ts"
import { api } from "../api/client.ts"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { EntryCard, PasswordField } from "./entry-card.tsx"
import { useEntry, useLinkToken } from "./session.ts"
import { sessionTexts } from "./texts.ts"

export const InvitationPage = (): ReactNode => {
  const t = useTexts(sessionTexts)
  const token = useLinkToken()
  const form = useForm({ initialValues: { password: "" } })
  const accept = useEntry((payload: InvitationAcceptance) => api.sessions.acceptInvitation({ payload }))

  if (token === null) return <EntryCard title={t("invitationTitle")} hint={t("invitationNeedsLink")} />
  return (
    <EntryCard title={t("invitationTitle")} hint={t("invitationHint")}>
      <form onSubmit={form.onSubmit(({ password }) => accept.mutate({ token, password }))}>
        <Stack gap="sm">
          <PasswordField label={t("password")} isNew autoFocus {...form.getInputProps("password")} />
          <ProblemAlert error={accept.error} />
          <Button type="submit" mt="xs" loading={accept.isPending}>
            {t("acceptInvitation")}
          </Button>
        </Stack>
      </form>
    </EntryCard>
  )
}
