import { Group, Paper, Stack, Text, Title } from "@mantine/core"
import { useDocumentTitle } from "@mantine/hooks"
import type { ReactNode } from "react"
import { PasswordInput, type PasswordInputProps } from "../../forms/fields.tsx"
import { HelpLink } from "../../help/help-link.tsx"
import { useTexts } from "../../language/texts.ts"
import { Brand, LanguageSwitch } from "../../shell/brand.tsx"
import { sessionTexts } from "./texts.ts"

/** The frame of the screens that come before signing in. */
export const EntryCard = ({
  title,
  hint,
  children
}: {
  title: string
  hint: string
  children?: ReactNode
}): ReactNode => {
  useDocumentTitle(title)
  return (
    <Stack component="main" maw={420} mx="auto" px="sm" pt="14vh" pb="xl">
      <Group justify="space-between">
        <Brand />
        <LanguageSwitch />
      </Group>
      <Paper withBorder p="xl">
        <Title order={1}>{title}</Title>
        <Text size="sm" c="dimmed" mt={4} mb={children ? "md" : 0}>
          {hint}
        </Text>
        {children}
      </Paper>
      <HelpLink w="fit-content" mx="auto" c="dimmed" />
    </Stack>
  )
}

export const PasswordField = ({ isNew, ...props }: PasswordInputProps & { isNew?: boolean }): ReactNode => {
  const t = useTexts(sessionTexts)
  return (
    <PasswordInput
      required
      withAsterisk={false}
      maxLength={200}
      visibilityToggleButtonProps={{ "aria-label": t("showPassword"), tabIndex: 0 }}
      autoComplete={isNew ? "new-password" : "current-password"}
      {...(isNew && { minLength: 10, description: t("passwordRule") })}
      {...props}
    />
  )
}
