import { Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { feedAmounts, feedCounts, feedTotal, type UnreportedDay } from "../../../src/domain/wb/profit/daily.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { CountCell } from "../count-cell.tsx"
import { FigureCard, FigureCards } from "../figure-cards.tsx"
import { weekTexts } from "./texts.ts"

export const FeedTotals = ({
  days,
  currency
}: {
  days: ReadonlyArray<UnreportedDay>
  currency: string | null
}): ReactNode => {
  const t = useTexts(weekTexts)
  return (
    <FigureCards>
      {feedAmounts.map((name) => {
        const { isWhole, known } = feedTotal(days, name)
        return (
          <FigureCard key={name} name={t(name)} value={known} currency={currency}>
            {isWhole ? (
              t("preliminary")
            ) : (
              <Text c="red" inherit>
                {t("someDaysMissing")}
              </Text>
            )}
          </FigureCard>
        )
      })}
    </FigureCards>
  )
}

export const FeedTable = ({ days }: { days: ReadonlyArray<UnreportedDay> }): ReactNode => {
  const t = useTexts(weekTexts)
  const formats = useFormats()
  return (
    <DataTable label={t("title")} minWidth={960}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("day")}</Table.Th>
          {[...feedCounts, ...feedAmounts].map((name) => (
            <AmountHeading key={name}>{t(name)}</AmountHeading>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {days.map((day) => (
          <Table.Tr key={day.date}>
            <Table.Th scope="row" className="figure">
              {formats.day(day.date)}
            </Table.Th>
            {feedCounts.map((name) => (
              <CountCell key={name} value={day[name]} />
            ))}
            {feedAmounts.map((name) => (
              <AmountCell key={name} value={day[name]} />
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
