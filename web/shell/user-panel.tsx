import { ActionIcon, Box, Group, Stack, Text } from "@mantine/core"
import { IconKey, IconLogout } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useUser } from "../access/session/session.ts"
import { api } from "../api/client.ts"
import { departTo, useChange } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { LanguageSwitch } from "./brand.tsx"
import { shellTexts } from "./texts.ts"

export const UserPanel = (): ReactNode => {
  const t = useTexts(shellTexts)
  const common = useTexts(commonTexts)
  const user = useUser()
  const signOut = useChange(() => api.sessions.signOut(), departTo("/sign-in"))
  return (
    <Stack gap="sm">
      <ProblemAlert error={signOut.error} />
      <Group gap={2} wrap="nowrap" pl={6}>
        <Box flex={1} miw={0}>
          <Text size="sm" fw={550} lh={1.25} lineClamp={2} title={user.name} style={{ overflowWrap: "anywhere" }}>
            {user.name}
          </Text>
          <Text size="xs" c="dimmed">
            {common(user.role)}
          </Text>
        </Box>
        <ActionIcon component={Link} to="/password" variant="subtle" color="gray" title={t("password")}>
          <IconKey size={18} stroke={1.7} aria-hidden />
        </ActionIcon>
        <ActionIcon variant="subtle" color="gray" title={t("signOut")} onClick={() => signOut.mutate()}>
          <IconLogout size={18} stroke={1.7} aria-hidden />
        </ActionIcon>
      </Group>
      <LanguageSwitch />
    </Stack>
  )
}
