import { Grid, Table } from "@mantine/core"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { Decimal } from "../../../src/domain/money.ts"
import { type ArticleDates, type ArticleProfit, NO_ARTICLE } from "../../../src/domain/wb/profit/articles.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { ArticleLink } from "../articles/article-link.tsx"
import { useScope } from "../scope.ts"
import { ComparisonWarning, ProfitChange, useComparedDates, useSummaryBefore } from "./change.tsx"
import { DriverTable } from "./driver-table.tsx"
import { FigureMark } from "./figure-mark.tsx"
import { hasData } from "./summary.ts"
import { changeTexts } from "./texts.ts"
import { Go } from "./warnings.tsx"

const MOVERS = 5

const sizeOfChange = ({ profit, compared }: ArticleProfit): Decimal =>
  profit === null || !compared?.profit ? new Decimal(0) : new Decimal(profit).minus(compared.profit).abs()

/** The largest rises and falls together. */
const readMovers = Effect.fnUntraced(function* (dates: ArticleDates) {
  const end = (order: "asc" | "desc") =>
    api.profit.articles({ query: { ...dates, sort: "profit_change", order, limit: MOVERS } })
  const [falls, rises] = [yield* end("asc"), yield* end("desc")]
  const items = [...new Map([...falls.items, ...rises.items].map((row) => [row.nm_id, row])).values()]
    .filter((row) => row.nm_id !== NO_ARTICLE && !sizeOfChange(row).isZero())
    .toSorted((a, b) => sizeOfChange(b).comparedTo(sizeOfChange(a)))
  return { ...falls, items: items.slice(0, MOVERS) }
})

const Comparison = ({ now, before }: { now: Summary; before: Summary }): ReactNode => {
  const t = useTexts(changeTexts)
  const dates = { ...useScope().range, ...useComparedDates() }
  const movers = useRead(["wb-movers", dates], readMovers(dates))
  return (
    <>
      <ComparisonWarning now={now} before={before} unsharedBefore={movers.data?.compared_unshared} />
      <Grid gap="sm">
        <Grid.Col span={{ base: 12, lg: 7 }}>
          <DriverTable now={now} before={before} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, lg: 5 }}>
          <Loaded query={movers}>
            {({ items, summary, unshared }) =>
              items.length > 0 && (
                <DataTable label={t("movers")}>
                  <Table.Thead>
                    <Table.Tr>
                      <Table.Th>{t("movers")}</Table.Th>
                      <AmountHeading>
                        {t("change")}
                        <FigureMark summary={summary} unshared={unshared} figure="profit" />
                      </AmountHeading>
                    </Table.Tr>
                  </Table.Thead>
                  <Table.Tbody>
                    {items.map((article) => (
                      <Table.Tr key={article.nm_id}>
                        <Table.Th scope="row">
                          <ArticleLink article={article} />
                        </Table.Th>
                        <Table.Td ta="right">
                          <ProfitChange now={article} before={article.compared} />
                        </Table.Td>
                      </Table.Tr>
                    ))}
                  </Table.Tbody>
                </DataTable>
              )
            }
          </Loaded>
        </Grid.Col>
      </Grid>
    </>
  )
}

/** The chosen dates against the period before: by what moved the profit, and by article. */
export const Changes = ({ summary }: { summary: Summary }): ReactNode => {
  const t = useTexts(changeTexts)
  const { days } = useFormats()
  const { linkTo } = useScope()
  const { compare_from, compare_to } = useComparedDates()
  const earlier = useSummaryBefore()
  const toAll = (
    <Go to={linkTo("articles", { compare: "yes", sort: "profit_change", order: "asc" })}>{t("allMovers")}</Go>
  )
  return (
    <Section
      title={t("title")}
      hint={t("against", { days: days(compare_from, compare_to) })}
      actions={earlier.data && hasData(earlier.data) && toAll}
    >
      <Loaded query={earlier}>
        {(before) =>
          hasData(before) ? (
            <Comparison now={summary} before={before} />
          ) : (
            <ComparisonWarning now={summary} before={before} />
          )
        }
      </Loaded>
    </Section>
  )
}
