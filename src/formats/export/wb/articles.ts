import { zeroMoney } from "../../../domain/money.ts"
import { figureTable } from "../../../domain/wb/figures.ts"
import {
  type ArticleChoice,
  type ArticleProfit,
  groupNames,
  isFiltered,
  NO_ARTICLE
} from "../../../domain/wb/profit/articles.ts"
import { figuresLacking, type Unshared, unsharedInWords } from "../../../domain/wb/profit/unshared.ts"
import { type Column, type Sheet, tableSheet } from "../sheet.ts"
import { exportWordings } from "../wording.ts"
import { figureColumns, notesOf, type Subject, textsIn } from "./profit.ts"

interface ArticleSubject extends Subject {
  readonly choice: ArticleChoice
  readonly unshared: ReadonlyArray<Unshared>
}

type Columns = Array<Column<ArticleProfit>>

const nameColumns = ({ choice: { group_by }, language }: ArticleSubject, total: ArticleProfit): Columns => {
  const t = textsIn(language)
  const nameOf = (row: ArticleProfit, name: string) => (row.nm_id === NO_ARTICLE ? t("noArticle") : name)
  if (group_by !== undefined) {
    return [
      {
        header: t(group_by),
        kind: "text",
        value: (row) => (row === total ? t("total") : nameOf(row, row[groupNames[group_by]] || t("unnamed")))
      },
      { header: t("articleCount"), kind: "count", value: (row) => row.articles || null }
    ]
  }
  return [
    { header: t("nmId"), kind: "text", value: (row) => (row === total ? t("total") : row.nm_id) },
    { header: t("vendorCode"), kind: "text", value: (row) => row.vendor_code },
    { header: t("name"), kind: "text", value: (row) => nameOf(row, row.title) },
    { header: t("brand"), kind: "text", value: (row) => row.brand_name },
    { header: t("category"), kind: "text", value: (row) => row.subject_name }
  ]
}

const markedFigureColumns = (subject: ArticleSubject): Columns => {
  const lacking = subject.unshared.flatMap(({ figure }) => figuresLacking(figure))
  const headers = new Set<string>(lacking.map((name) => figureTable[name].caption[subject.language]))
  return figureColumns<ArticleProfit>(subject).map((column) =>
    headers.has(column.header) ? { ...column, isInDoubt: true } : column
  )
}

const comparedColumns = ({ summary: { compared }, language }: ArticleSubject): Columns =>
  compared === undefined
    ? []
    : (["units_sold", "sales", "profit", "margin", "net_profit"] as const).map((name) => ({
        group: exportWordings[language].formats.days(compared.date_from, compared.date_to),
        header: figureTable[name].caption[language],
        kind: figureTable[name].unit,
        value: (row) => row.compared?.[name] ?? null
      }))

const unsharedNotes = ({ unshared, accounts, language }: ArticleSubject): Array<string> =>
  unshared.map((cost) =>
    unsharedInWords(exportWordings[language], cost, accounts.size > 1 ? accounts.get(cost.account_id) : undefined)
  )

export const articleSheet = (subject: ArticleSubject, rows: ReadonlyArray<ArticleProfit>): Sheet => {
  const t = textsIn(subject.language)
  const comparisonNotes = subject.summary.compared?.complete === false ? [t("comparedColumnsWithGaps")] : []
  const hasTotal = !isFiltered(subject.choice)
  const total: ArticleProfit = {
    ...subject.summary,
    nm_id: "",
    vendor_code: "",
    title: "",
    brand_name: "",
    subject_name: "",
    tech_size: "",
    articles: 0,
    advertising_spend: zeroMoney,
    abc_profit: null,
    abc_sales: null,
    profit_lacks: []
  }
  return tableSheet<ArticleProfit>({
    name: t("title"),
    title: `Wildberries: ${t("title").toLowerCase()}`,
    notes: [...notesOf(subject), ...unsharedNotes(subject), ...comparisonNotes, ...(hasTotal ? [] : [t("filtered")])],
    rows: hasTotal ? [...rows, total] : rows,
    emphasis: (row) => (row === total ? "total" : undefined),
    frozenColumns: 2,
    columns: [
      ...nameColumns(subject, total),
      ...markedFigureColumns(subject),
      { header: t("spend"), kind: "money", value: (row) => (row === total ? null : row.advertising_spend) },
      { header: t("abcProfit"), kind: "text", value: (row) => row.abc_profit },
      { header: t("abcSales"), kind: "text", value: (row) => row.abc_sales },
      ...comparedColumns(subject)
    ]
  })
}
