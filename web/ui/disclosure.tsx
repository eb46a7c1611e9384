import { Box } from "@mantine/core"
import { useState, type ReactNode } from "react"

/** What it folds away is made only once it is opened, so that may be long or read from the service. */
export const Disclosure = ({ summary, children }: { summary: string; children: ReactNode }): ReactNode => {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <Box component="summary" py={3}>
        {summary}
      </Box>
      {isOpen && <Box mt={6}>{children}</Box>}
    </details>
  )
}
