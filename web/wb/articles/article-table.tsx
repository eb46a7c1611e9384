import { Anchor, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { hasText } from "../../../src/domain/language/text.ts"
import type { FigureName, Figures } from "../../../src/domain/wb/figures.ts"
import {
  type ArticleGrouping,
  type ArticleProfit,
  groupNames,
  NO_ARTICLE
} from "../../../src/domain/wb/profit/articles.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Amount, AmountCell, AmountHeading, isZero } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Status } from "../../ui/status.tsx"
import { ArticleName } from "../article-name.tsx"
import { FigureCell } from "../figure-cell.tsx"
import { ProfitChange } from "../profit/change.tsx"
import { allAdvertising } from "../profit/drivers.ts"
import { type Doubts, FigureMark } from "../profit/figure-mark.tsx"
import { useFigureTitle } from "../profit/figure-title.ts"
import { changeTexts } from "../profit/texts.ts"
import { useScope } from "../scope.ts"
import { figureTexts, wildberriesTexts } from "../texts.ts"
import { ArticleLink } from "./article-link.tsx"
import { SortHeading, type Sorting } from "./sort-heading.tsx"
import { articleTexts } from "./texts.ts"
import { awaitsShare } from "./unshared.tsx"
import { WhyLosing } from "./why-losing.tsx"

/** Those between profit and advertising. A comparison needs room, and a list that is sorted by another figure shows it. */
const columnsFor = (sort: Sorting["sort"] | undefined, compares: boolean): ReadonlyArray<FigureName> => {
  const units = compares ? [] : (["units_sold", "buyout_rate"] as const)
  const usual: ReadonlyArray<FigureName> = ["margin", "sales", ...units, "cost_of_goods", "logistics", "storage"]
  const isShown = [...usual, "profit", "profit_with_known_costs", "advertising_share"].some((name) => name === sort)
  return sort === undefined || isShown || !hasText(figureTexts, sort) ? usual : [sort, ...usual]
}

const RowName = ({ row, grouping }: { row: ArticleProfit; grouping: ArticleGrouping | undefined }): ReactNode => {
  const t = useTexts(articleTexts)
  const { linkTo } = useScope()
  if (row.nm_id === NO_ARTICLE) return <ArticleName article={row} />
  if (grouping === undefined) return <ArticleLink article={row} />
  const name = row[groupNames[grouping]]
  return (
    <div style={{ overflowWrap: "anywhere" }}>
      {name && grouping !== "size" ? (
        <Anchor component={Link} to={linkTo("articles", { [grouping]: name })} inherit>
          {name}
        </Anchor>
      ) : (
        name || t("unnamed")
      )}
      <Text size="xs" c="dimmed">
        {t("articleCount", { count: row.articles })}
      </Text>
    </div>
  )
}

interface CellsProps {
  figures: Figures
  columns: ReadonlyArray<FigureName>
  /** Of the period before, if the table compares. */
  before: Figures | undefined
  /** The costs of which the row may yet get a share. */
  unshared?: Doubts["unshared"]
}

const Cells = ({ figures, columns, before, unshared }: CellsProps): ReactNode => {
  const t = useTexts(articleTexts)
  const { share } = useFormats()
  const advertising = allAdvertising(figures)
  const cell = (name: FigureName): ReactNode =>
    (name === "profit" || name === "cost_of_goods") && figures.articles_without_cost > 0 ? (
      <Table.Td key={name} ta="right">
        <Status tone="warning">{t("noCost")}</Status>
      </Table.Td>
    ) : awaitsShare(figures, name, unshared) ? (
      <AmountCell key={name} value={null} />
    ) : (
      <FigureCell key={name} name={name} figures={figures} />
    )
  return (
    <>
      {/* Profit comes first, since a phone has room for one figure. */}
      {cell("profit")}
      {before && (
        <Table.Td ta="right" className="figure">
          <ProfitChange now={figures} before={before} />
        </Table.Td>
      )}
      {columns.map(cell)}
      <Table.Td ta="right">
        <Amount value={isZero(advertising) && awaitsShare(figures, "advertising", unshared) ? null : advertising} />
        {figures.advertising_share !== null && !isZero(advertising) && (
          <Text size="xs" c="dimmed" className="figure">
            {share(advertising, figures.sales)}
          </Text>
        )}
      </Table.Td>
    </>
  )
}

interface Props extends Doubts {
  label: string
  rows: ReadonlyArray<ArticleProfit>
  grouping: ArticleGrouping | undefined
  /** Without it, the headings do not sort. */
  sorting?: Sorting
  /** The summary is the total only while no row is filtered out. */
  hasTotal: boolean
}

export const ArticleTable = ({ label, rows, grouping, sorting, hasTotal, ...doubts }: Props): ReactNode => {
  const t = useTexts(articleTexts)
  const common = useTexts(commonTexts)
  const shared = useTexts(wildberriesTexts)
  const changes = useTexts(changeTexts)
  const titleOf = useFigureTitle()
  const { summary } = doubts
  const compares = sorting !== undefined && summary.compared !== undefined
  const columns = columnsFor(sorting?.sort, compares)

  const heading = (name: Sorting["sort"], text: string, mark?: ReactNode): ReactNode =>
    sorting ? (
      <SortHeading key={name} name={name} sorting={sorting} mark={mark}>
        {text}
      </SortHeading>
    ) : (
      <AmountHeading key={name} {...(name === "tech_size" && { ta: "left" })}>
        {text}
        {mark}
      </AmountHeading>
    )
  const figureHeading = (name: FigureName): ReactNode =>
    heading(name, titleOf(name), <FigureMark {...doubts} figure={name} />)
  return (
    <DataTable label={label} minWidth={1050}>
      <Table.Thead>
        <Table.Tr>
          {grouping ? heading(groupNames[grouping], t(grouping)) : heading("title", shared("article"))}
          {figureHeading("profit")}
          {compares && heading("profit_change", changes("change"))}
          {columns.map(figureHeading)}
          {heading("advertising_share", t("advertising"), <FigureMark {...doubts} figure="advertising_share" />)}
          <AmountHeading>{t("abc")}</AmountHeading>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={`${row.nm_id} ${grouping && row[groupNames[grouping]]}`}>
            <Table.Th scope="row" miw={190}>
              <RowName row={row} grouping={grouping} />
              {row.nm_id !== NO_ARTICLE && <WhyLosing figures={row} />}
            </Table.Th>
            <Cells
              figures={row}
              columns={columns}
              before={compares ? row.compared : undefined}
              unshared={row.nm_id === NO_ARTICLE ? [] : doubts.unshared}
            />
            <Table.Td ta="right" className="figure">
              {row.abc_sales && (
                <span title={t("abcClasses", { profit: row.abc_profit ?? "—", sales: row.abc_sales })}>
                  {row.abc_profit ?? "—"} / {row.abc_sales}
                </span>
              )}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
      {hasTotal && (
        <Table.Tfoot>
          <Table.Tr>
            <Table.Th scope="row">{common("total")}</Table.Th>
            <Cells figures={summary} columns={columns} before={summary.compared} />
            <Table.Td />
          </Table.Tr>
        </Table.Tfoot>
      )}
    </DataTable>
  )
}
