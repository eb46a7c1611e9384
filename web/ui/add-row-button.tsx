import { Button } from "@mantine/core"
import { IconPlus } from "@tabler/icons-react"
import type { ReactNode } from "react"

export const AddRowButton = ({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode => (
  <Button variant="subtle" size="xs" px={6} leftSection={<IconPlus size={14} aria-hidden />} onClick={onClick}>
    {children}
  </Button>
)
