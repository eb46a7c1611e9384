import { Anchor, Box, Breadcrumbs, Group, Stack, Text, Title } from "@mantine/core"
import { useDocumentTitle } from "@mantine/hooks"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"

interface PageProps {
  title: string
  /** Stands beside the title. */
  status?: ReactNode
  subtitle?: ReactNode
  parents?: ReadonlyArray<{ to: string; label: string }>
  actions?: ReactNode
  children: ReactNode
}

export const Page = ({ title, status, subtitle, parents, actions, children }: PageProps): ReactNode => {
  const t = useTexts(commonTexts)
  useDocumentTitle(`${title} · Svod`)
  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-end" gap="sm">
        <Box flex="1 1 20rem" miw={0}>
          {parents && (
            <nav aria-label={t("breadcrumbs")}>
              <Breadcrumbs separatorMargin={6} mb={4}>
                {parents.map(({ to, label }) => (
                  <Anchor key={to} component={Link} to={to} size="sm" c="dimmed" maw="80vw" lh={1.5} truncate>
                    {label}
                  </Anchor>
                ))}
              </Breadcrumbs>
            </nav>
          )}
          <Group gap="xs">
            <Title order={1}>{title}</Title>
            {status}
          </Group>
          {subtitle && (
            <Text component="div" size="sm" c="dimmed" mt={2}>
              {subtitle}
            </Text>
          )}
        </Box>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  )
}

interface SectionProps {
  title: string
  hint?: string
  actions?: ReactNode
  children: ReactNode
}

export const Section = ({ title, hint, actions, children }: SectionProps): ReactNode => (
  <Stack component="section" gap="xs" mt={4}>
    <Group justify="space-between" align="flex-end" gap="xs">
      <Box flex="1 1 14rem">
        <Title order={2}>{title}</Title>
        {hint && (
          <Text size="sm" c="dimmed" maw={820}>
            {hint}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
    {children}
  </Stack>
)
