import type { Article } from "./articles.ts"
import { dayNumber, roll } from "./dice.ts"
import { acceptanceRow, storageRow } from "./rows.ts"
import { type Row, textOf } from "./seller.ts"

// The rows behind a report's storage and acceptance lines. They add up to the line, as Wildberries' own do.

const MOST_STOCKED = 1000
const SUPPLY_ARTICLES = 4

/** Whole parts of `total` by weight, with what is left over on the last. */
const split = (total: number, articles: ReadonlyArray<Article>, weightOf: (article: Article) => number) => {
  const allWeight = articles.reduce((sum, article) => sum + weightOf(article), 0)
  let left = total
  return articles.map((article, index) => {
    const part = index === articles.length - 1 ? left : Math.floor((total * weightOf(article)) / allWeight)
    left -= part
    return { article, part }
  })
}

const kopecksOf = (amount: unknown): number => Math.round(Number(amount) * 100)

/** The first article lies in two equal boxes, and has a discount in a row of its own. */
export const storageBehind = (seed: number, line: Row, articles: ReadonlyArray<Article>): Array<Row> => {
  const date = textOf(line["rrDate"])
  const weightOf = ({ nmId, price }: Article): number => price * (0.5 + roll(seed, nmId))
  return split(kopecksOf(line["paidStorage"]), articles.slice(0, MOST_STOCKED), weightOf).flatMap(
    ({ article: { nmId, subjectName, vendorCode }, part }, index) => {
      const row = (kopecks: number, fields: Row = {}): Row =>
        storageRow({
          date,
          nmId,
          vendorCode,
          subject: subjectName,
          barcode: `2040${nmId}`,
          warehousePrice: kopecks / 100,
          ...fields
        })
      if (index > 0) return [row(part)]
      const box = Math.ceil(part * 0.55)
      return [row(box), row(box), row(part - 2 * box, { calcType: "скидка на остаток склада" })]
    }
  )
}

export const acceptanceBehind = (seed: number, line: Row, articles: ReadonlyArray<Article>): Array<Row> => {
  const shkCreateDate = textOf(line["rrDate"])
  const first = Math.floor(roll(seed, dayNumber(shkCreateDate)) * Math.max(1, articles.length - SUPPLY_ARTICLES + 1))
  const countOf = ({ nmId }: Article): number => 10 + Math.floor(roll(seed, dayNumber(shkCreateDate), nmId) * 90)
  return split(kopecksOf(line["paidAcceptance"]), articles.slice(first, first + SUPPLY_ARTICLES), countOf).map(
    ({ article, part }) =>
      acceptanceRow({
        shkCreateDate,
        incomeId: line["giId"],
        nmID: article.nmId,
        subjectName: article.subjectName,
        count: countOf(article),
        total: part / 100
      })
  )
}
