import { Button, Stack } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import { Navigate } from "react-router"
import type { FirstAdministrator } from "../../../src/domain/access/sign-in.ts"
import { api } from "../../api/client.ts"
import { TextInput } from "../../forms/fields.tsx"
import { Form } from "../../forms/form.tsx"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { EntryCard, PasswordField } from "./entry-card.tsx"
import { useEntry, useLinkToken, useSession } from "./session.ts"
import { sessionTexts } from "./texts.ts"

export const SetupPage = (): ReactNode => {
  const t = useTexts(sessionTexts)
  const token = useLinkToken()
  const session = useSession()
  const form = useForm({ initialValues: { name: "", email: "", password: "" } })
  const setUp = useEntry((payload: FirstAdministrator) => api.sessions.setUp({ payload }))

  if (session.data?.needs_setup === false) return <Navigate to="/" replace />
  if (token === null) return <EntryCard title={t("setupTitle")} hint={t("setupNeedsLink")} />
  return (
    <EntryCard title={t("setupTitle")} hint={t("setupHint")}>
      <Form error={setUp.error} onSubmit={() => setUp.mutate({ token, ...form.values })}>
        {(unsaid) => (
          <Stack gap="sm">
            <TextInput
              label={t("yourName")}
              autoComplete="name"
              required
              withAsterisk={false}
              autoFocus
              {...form.getInputProps("name")}
            />
            <TextInput
              label={t("email")}
              type="email"
              autoComplete="username"
              required
              withAsterisk={false}
              {...form.getInputProps("email")}
            />
            <PasswordField label={t("password")} isNew {...form.getInputProps("password")} />
            <ProblemAlert error={unsaid} />
            <Button type="submit" mt="xs" loading={setUp.isPending}>
              {t("createAdministrator")}
            </Button>
          </Stack>
        )}
      </Form>
    </EntryCard>
  )
}
