import { Button, Stack } from "@mantine/core"
import { useForm } from "@mantine/form"
import { useEffect, type ReactNode } from "react"
import type { PasswordSignIn } from "../../../src/domain/access/sign-in.ts"
import { api } from "../../api/client.ts"
import { TextInput } from "../../forms/fields.tsx"
import { Form } from "../../forms/form.tsx"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { EntryCard, PasswordField } from "./entry-card.tsx"
import { useEntry, useLinkToken } from "./session.ts"
import { sessionTexts } from "./texts.ts"

export const SignInPage = (): ReactNode => {
  const t = useTexts(sessionTexts)
  const form = useForm({ initialValues: { email: "", password: "" } })
  const byPassword = useEntry((payload: PasswordSignIn) => api.sessions.signIn({ payload }))
  const byLink = useEntry((token: string) => api.sessions.signInByLink({ payload: { token } }))

  const token = useLinkToken()
  const { mutate: followLink } = byLink
  useEffect(() => {
    if (token !== null) followLink(token)
  }, [token, followLink])

  return (
    <EntryCard title={t("signInTitle")} hint={t("signInHint")}>
      <Form error={byPassword.error ?? byLink.error} onSubmit={() => byPassword.mutate(form.values)}>
        {(unsaid) => (
          <Stack gap="sm">
            <TextInput
              label={t("email")}
              type="email"
              autoComplete="username"
              required
              withAsterisk={false}
              autoFocus
              {...form.getInputProps("email")}
            />
            <PasswordField label={t("password")} {...form.getInputProps("password")} />
            <ProblemAlert error={unsaid} />
            <Button type="submit" mt="xs" loading={byPassword.isPending || byLink.isPending}>
              {t("signIn")}
            </Button>
          </Stack>
        )}
      </Form>
    </EntryCard>
  )
}
