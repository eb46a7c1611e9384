import { Table, Text } from "@mantine/core"
import { Predicate } from "effect"
import type { ReactNode } from "react"
import { sum, toMoney } from "../../../src/domain/money.ts"
import type { FeedDay } from "../../../src/domain/profit/daily.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { CountCell } from "../count-cell.tsx"
import { FigureCard, FigureCards } from "../figure-cards.tsx"
import { weekTexts } from "./texts.ts"

const counts = ["orders", "cancelled_orders", "units_sold", "units_returned"] as const
const amounts = ["orders_amount", "sales", "for_pay", "advertising_spend"] as const

export const isImported = (day: FeedDay): boolean => amounts.some((name) => day[name] !== null)

export const FeedTotals = ({
  days,
  currency
}: {
  days: ReadonlyArray<FeedDay>
  currency: string | null
}): ReactNode => {
  const t = useTexts(weekTexts)
  return (
    <FigureCards>
      {amounts.map((name) => {
        const known = days.map((day) => day[name]).filter(Predicate.isNotNull)
        return (
          <FigureCard
            key={name}
            name={t(name)}
            value={known.length > 0 ? toMoney(sum(known)) : null}
            currency={currency}
          >
            {known.length < days.length ? (
              <Text c="red" inherit>
                {t("someDaysMissing")}
              </Text>
            ) : (
              t("preliminary")
            )}
          </FigureCard>
        )
      })}
    </FigureCards>
  )
}

export const FeedTable = ({ days }: { days: ReadonlyArray<FeedDay> }): ReactNode => {
  const t = useTexts(weekTexts)
  const formats = useFormats()
  return (
    <DataTable label={t("title")} minWidth={960}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("day")}</Table.Th>
          {[...counts, ...amounts].map((name) => (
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
            {counts.map((name) => (
              <CountCell key={name} value={day[name]} />
            ))}
            {amounts.map((name) => (
              <AmountCell key={name} value={day[name]} />
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
