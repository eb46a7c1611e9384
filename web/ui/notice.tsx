import { Alert, Box, Group } from "@mantine/core"
import { IconAlertCircle, IconAlertTriangle, IconCircleCheck, IconClock, IconInfoCircle } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { toneColors, type Tone } from "./tone.ts"

const icons = {
  neutral: IconInfoCircle,
  busy: IconClock,
  good: IconCircleCheck,
  warning: IconAlertTriangle,
  bad: IconAlertCircle
}

interface Props {
  tone: Tone
  title?: string
  action?: ReactNode
  children: ReactNode
}

export const Notice = ({ tone, title, action, children }: Props): ReactNode => {
  const Icon = icons[tone]
  return (
    <Alert
      color={toneColors[tone]}
      icon={<Icon aria-hidden />}
      title={title}
      role={tone === "bad" ? "alert" : "status"}
      p="sm"
    >
      <Group justify="space-between" gap="xs">
        <Box flex="1 1 14rem" miw={0}>
          {children}
        </Box>
        {action}
      </Group>
    </Alert>
  )
}
