import { zeroMoney } from "../../../domain/money.ts"
import { figureTable } from "../../../domain/wb/figures.ts"
import {
  type ArticleChoice,
  type ArticleProfit,
  groupNames,
  isFiltered,
  NO_ARTICLE
} from "../../../domain/wb/profit/articles.ts"
import {
  figuresLacking,
  sharedCostCaptions,
  type Unshared,
  unsharedCaptions
} from "../../../domain/wb/profit/unshared.ts"
import { type Column, type Sheet, tableSheet } from "../sheet.ts"
import { profitWords } from "./profit-words.ts"
import { figureColumns, notesOf, type Subject } from "./profit.ts"

interface ArticleSubject extends Subject {
  readonly choice: ArticleChoice
  readonly unshared: ReadonlyArray<Unshared>
}

type Columns = Array<Column<ArticleProfit>>

const nameColumns = ({ choice: { group_by }, language }: ArticleSubject, total: ArticleProfit): Columns => {
  const words = profitWords[language]
  const nameOf = (row: ArticleProfit, name: string) => (row.nm_id === NO_ARTICLE ? words.noArticle : name)
  if (group_by !== undefined) {
    return [
      {
        header: words[group_by],
        kind: "text",
        value: (row) => (row === total ? words.total : nameOf(row, row[groupNames[group_by]] || words.unnamed))
      },
      { header: words.articleCount, kind: "count", value: (row) => row.articles || null }
    ]
  }
  return [
    { header: words.nmId, kind: "text", value: (row) => (row === total ? words.total : row.nm_id) },
    { header: words.vendorCode, kind: "text", value: (row) => row.vendor_code },
    { header: words.name, kind: "text", value: (row) => nameOf(row, row.title) },
    { header: words.brand, kind: "text", value: (row) => row.brand_name },
    { header: words.category, kind: "text", value: (row) => row.subject_name }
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
        group: `${compared.date_from} – ${compared.date_to}`,
        header: figureTable[name].caption[language],
        kind: figureTable[name].unit,
        value: (row) => row.compared?.[name] ?? null
      }))

const unsharedNotes = ({ unshared, accounts, language }: ArticleSubject): Array<string> =>
  unshared.map(({ account_id, amount, date_from, date_to, figure, reason }) => {
    const where = [accounts.get(account_id) ?? [], `${date_from} – ${date_to}`].flat().join(", ")
    return `${sharedCostCaptions[figure][language]} (${where}), ${amount}, ${unsharedCaptions[reason][language]}`
  })

export const articleSheet = (subject: ArticleSubject, rows: ReadonlyArray<ArticleProfit>): Sheet => {
  const words = profitWords[subject.language]
  const comparisonNotes = subject.summary.compared?.complete === false ? [words.comparedColumnsWithGaps] : []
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
    name: words.articles,
    title: `Wildberries: ${words.articles.toLowerCase()}`,
    notes: [...notesOf(subject), ...unsharedNotes(subject), ...comparisonNotes, ...(hasTotal ? [] : [words.filtered])],
    rows: hasTotal ? [...rows, total] : rows,
    emphasis: (row) => (row === total ? "total" : undefined),
    frozenColumns: 2,
    columns: [
      ...nameColumns(subject, total),
      ...markedFigureColumns(subject),
      { header: words.spend, kind: "money", value: (row) => (row === total ? null : row.advertising_spend) },
      { header: words.abcProfit, kind: "text", value: (row) => row.abc_profit },
      { header: words.abcSales, kind: "text", value: (row) => row.abc_sales },
      ...comparedColumns(subject)
    ]
  })
}
