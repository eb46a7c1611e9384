import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import type { Figures } from "../../../src/domain/wb/figures.ts"
import type { ArticleProfit } from "../../../src/domain/wb/profit/articles.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountCell } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Status } from "../../ui/status.tsx"
import { ArticleName } from "../article-name.tsx"
import { FigureCell } from "../figure-cell.tsx"
import { figureTexts, wildberriesTexts } from "../texts.ts"
import { SortHeading, type Sorting } from "./sort-heading.tsx"
import { articleTexts } from "./texts.ts"

// Profit comes first, since a phone has room for one figure.
const columns = [
  "profit",
  "margin",
  "sales",
  "units_sold",
  "commission",
  "logistics",
  "payout",
  "cost_of_goods"
] as const

const ArticleRow = ({ article }: { article: ArticleProfit }): ReactNode => {
  const t = useTexts(articleTexts)
  return (
    <Table.Tr>
      <Table.Th scope="row" miw={190}>
        <ArticleName article={article} />
      </Table.Th>
      {columns.map((name) =>
        (name === "profit" || name === "cost_of_goods") && article.articles_without_cost > 0 ? (
          <Table.Td key={name} ta="right">
            <Status tone="warning">{t("noCost")}</Status>
          </Table.Td>
        ) : (
          <FigureCell key={name} name={name} figures={article} />
        )
      )}
      <AmountCell value={article.advertising_spend} />
    </Table.Tr>
  )
}

interface Props {
  articles: ReadonlyArray<ArticleProfit>
  sorting: Sorting
  /** Of all articles, and so absent while some are filtered out. */
  total: Figures | undefined
}

export const ArticleTable = ({ articles, sorting, total }: Props): ReactNode => {
  const t = useTexts(articleTexts)
  const common = useTexts(commonTexts)
  const shared = useTexts(wildberriesTexts)
  const figureName = useTexts(figureTexts)
  return (
    <DataTable label={t("title")} minWidth={1100}>
      <Table.Thead>
        <Table.Tr>
          <SortHeading name="title" sorting={sorting}>
            {shared("article")}
          </SortHeading>
          {columns.map((name) => (
            <SortHeading key={name} name={name} sorting={sorting}>
              {figureName(name)}
            </SortHeading>
          ))}
          <SortHeading name="advertising_spend" sorting={sorting}>
            {t("campaigns")}
          </SortHeading>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {articles.map((article) => (
          <ArticleRow key={article.nm_id} article={article} />
        ))}
      </Table.Tbody>
      {total && (
        <Table.Tfoot>
          <Table.Tr>
            <Table.Th scope="row">{common("total")}</Table.Th>
            {columns.map((name) => (
              <FigureCell key={name} name={name} figures={total} />
            ))}
            <Table.Td />
          </Table.Tr>
        </Table.Tfoot>
      )}
    </DataTable>
  )
}
