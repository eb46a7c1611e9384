import { Button, Stack } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { InvitationAcceptance } from "../../../src/domain/access/sign-in.ts"
import { sentences } from "../../../src/domain/language/sentences.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { Form } from "../../forms/form.tsx"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { problemOf } from "../../problems/problem.ts"
import { Loaded } from "../../ui/states.tsx"
import { EntryCard, PasswordField } from "./entry-card.tsx"
import { useEntry, useLinkToken } from "./session.ts"
import { sessionTexts } from "./texts.ts"

const SpentInvitation = (): ReactNode => {
  const t = useTexts(sessionTexts)
  const sentence = useTexts(sentences)
  return (
    <EntryCard title={t("invitationExpiredTitle")} hint={sentence("LINK_EXPIRED")}>
      <Button component={Link} to="/sign-in" fullWidth>
        {t("toSignIn")}
      </Button>
    </EntryCard>
  )
}

const Invitation = ({ token }: { token: string }): ReactNode => {
  const t = useTexts(sessionTexts)
  const form = useForm({ initialValues: { password: "" } })
  const accept = useEntry((payload: InvitationAcceptance) => api.sessions.acceptInvitation({ payload }))
  const invitation = useRead(["invitation", token], api.sessions.readInvitation({ payload: { token } }), {
    // Once the form is sent the link is spent, and asking again would only say so.
    enabled: accept.isIdle
  })

  const isSpent = [invitation.error, accept.error].some((error) => problemOf(error).code === "LINK_EXPIRED")
  if (isSpent) return <SpentInvitation />
  return (
    <EntryCard title={t("invitationTitle")} hint={invitation.data ? t("invitationHint", invitation.data) : ""}>
      <Loaded query={invitation}>
        {({ email }) => (
          <Form error={accept.error} onSubmit={() => accept.mutate({ token, ...form.values })}>
            {(unsaid) => (
              <Stack gap="sm">
                {/* A password manager saves the password under this. */}
                <input type="email" autoComplete="username" value={email} readOnly hidden />
                <PasswordField label={t("password")} isNew autoFocus {...form.getInputProps("password")} />
                <ProblemAlert error={unsaid} />
                <Button type="submit" mt="xs" loading={accept.isPending}>
                  {t("acceptInvitation")}
                </Button>
              </Stack>
            )}
          </Form>
        )}
      </Loaded>
    </EntryCard>
  )
}

export const InvitationPage = (): ReactNode => {
  const t = useTexts(sessionTexts)
  const token = useLinkToken()
  if (token === null) return <EntryCard title={t("invitationTitle")} hint={t("invitationNeedsLink")} />
  return <Invitation key={token} token={token} />
}
