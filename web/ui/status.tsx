import { Badge } from "@mantine/core"
import type { ReactNode } from "react"
import { toneColors, type Tone } from "./tone.ts"

export const Status = ({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode => (
  <Badge
    component="span"
    color={toneColors[tone]}
    variant="light"
    radius="sm"
    tt="none"
    fw={550}
    fz="xs"
    lts={0}
    px={7}
    miw="max-content"
  >
    {children}
  </Badge>
)
