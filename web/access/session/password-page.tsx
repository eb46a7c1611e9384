import { Button, Paper, Stack } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import type { PasswordChange } from "../../../src/domain/access/sign-in.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { Form } from "../../forms/form.tsx"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { notifyDone } from "../../ui/notify.ts"
import { Page } from "../../ui/page.tsx"
import { PasswordField } from "./entry-card.tsx"
import { sessionTexts } from "./texts.ts"

export const PasswordPage = (): ReactNode => {
  const t = useTexts(sessionTexts)
  const form = useForm({ initialValues: { current_password: "", new_password: "" } })
  const change = useChange(
    (payload: PasswordChange) => api.users.changePassword({ payload }),
    () => {
      form.reset()
      notifyDone(t("passwordChanged"))
    }
  )
  return (
    <Page title={t("changePassword")} subtitle={t("changeHint")}>
      <Paper withBorder p="lg" maw={420}>
        <Form error={change.error} onSubmit={() => change.mutate(form.values)}>
          {(unsaid) => (
            <Stack gap="sm">
              <PasswordField label={t("currentPassword")} {...form.getInputProps("current_password")} />
              <PasswordField label={t("newPassword")} isNew {...form.getInputProps("new_password")} />
              <ProblemAlert error={unsaid} />
              <Button type="submit" mt="xs" loading={change.isPending}>
                {t("changePassword")}
              </Button>
            </Stack>
          )}
        </Form>
      </Paper>
    </Page>
  )
}
