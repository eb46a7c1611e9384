import { Paper, SimpleGrid, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Amount } from "../ui/amount.tsx"

// Amounts stand on one line across the cards, also when a name takes two.
const inLineWithNeighbours = { display: "grid", gridRow: "span 3", gridTemplateRows: "subgrid", rowGap: 0 }

interface CardProps {
  name: string
  value: string | null
  currency: string | null
  mark?: ReactNode
  /** What to know about the figure before trusting it. */
  children: ReactNode
}

export const FigureCard = ({ name, value, currency, mark, children }: CardProps): ReactNode => (
  <Paper withBorder px={{ base: "sm", sm: "md" }} py="sm" role="group" aria-label={name} style={inLineWithNeighbours}>
    <Text size="sm" c="dimmed">
      {name}
      {mark}
    </Text>
    <Text fz={{ base: 17, sm: 24 }} fw={620} lh={1.4}>
      <Amount value={value} />{" "}
      <Text span size="xs" c="dimmed" fw={400}>
        {value !== null && currency}
      </Text>
    </Text>
    <Text component="div" size="xs" c="dimmed">
      {children}
    </Text>
  </Paper>
)

export const FigureCards = ({ children }: { children: ReactNode }): ReactNode => (
  <SimpleGrid cols={{ base: 2, lg: 4 }} spacing="sm">
    {children}
  </SimpleGrid>
)
